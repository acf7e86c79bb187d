import { useState, type ReactElement } from 'react';
import { CopyButton } from '../../panels/CopyButton.tsx';
import { lazyPart } from '../../panels/lazyPart.tsx';
import { addressOf } from '../../state/address.ts';
import { useAppState } from '../useAppState.ts';
import { QrCode } from './QrCode.tsx';
import '../export/fold.css';

const Download = lazyPart('downloading', () => import('../export/Download.tsx'));

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export default function Share(): ReactElement {
  // Redrawing a QR code for every frame of playback would be wasted: nobody could scan it.
  const address = useAppState((state) =>
    addressOf(state.playing ? { ...state, settings: { ...state.settings, step: 0 } } : state),
  );
  const link = new URL(address, location.href).href;
  const isLocal = location.protocol === 'file:' || LOOPBACK.includes(location.hostname);
  const showsOwnFile = useAppState(
    ({ shown, settings }) =>
      shown.exhibit === 'inspect' && shown.terrains.length > 0 && settings.example === null,
  );
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <div className="share">
      <QrCode text={link} />
      <p className="share-link">{link}</p>
      {isLocal && (
        <p>
          This address works on this computer only. To reach phones, put the page on a web host.
        </p>
      )}
      {showsOwnFile && (
        <p>
          <b>This link does not hold your map.</b> It opens Inspect empty, so send the file too.
        </p>
      )}
      <CopyButton text={() => link}>Copy link</CopyButton>
      <details className="share-fold" onToggle={(event) => setUnfolded(event.currentTarget.open)}>
        <summary>Download</summary>
        {isUnfolded && <Download />}
      </details>
    </div>
  );
}
