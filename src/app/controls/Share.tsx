import { useState, type ReactElement } from 'react';
import { CopyButton } from '../../panels/CopyButton.tsx';
import { lazyPart } from '../../panels/lazyPart.tsx';
import { addressOf } from '../../state/address.ts';
import type { State } from '../../state/store.ts';
import { CUES, cueIndexOf } from '../present/cues.ts';
import { useAppState } from '../useAppState.ts';
import { QrCode } from './QrCode.tsx';
import '../export/fold.css';

const Download = lazyPart('downloading', () => import('../export/Download.tsx'));

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

function linkTo(state: State): string {
  const { settings } = state;
  // The class's last beat hands the room the lesson, not the teacher's slide.
  const handsOver = settings.view === 'present' && CUES[cueIndexOf(settings)].shares;
  return new URL(handsOver ? '?view=lesson' : addressOf(state), location.href).href;
}

export default function Share(): ReactElement {
  // Redrawing a QR code for every frame of playback would be wasted: nobody could scan it.
  const link = useAppState((state) =>
    linkTo(state.playing ? { ...state, settings: { ...state.settings, step: 0 } } : state),
  );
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
