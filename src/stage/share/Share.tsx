import { useEffect, useState, type ReactElement } from 'react';
import { writeAddress } from '../../state/address.ts';
import { writeWithoutSlide } from '../../state/link.ts';
import { viewName } from '../../state/registry.ts';
import type { Settings } from '../../state/settings.ts';
import type { Figure } from '../../state/figure.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { lazyPart } from '../../ui/lazyPart.tsx';
import { LocalOnly } from '../../ui/LocalOnly.tsx';
import { QrCode } from '../../ui/QrCode.tsx';
import { useFigureState, useFigure } from '../useFigure.ts';
import './share.css';

const Download = lazyPart('downloading', () => import('./Download.tsx'));

function linkTo(figure: Figure): string {
  const { settings } = figure.getState();
  // A teacher's slides are known only to this browser, so the room gets the figure in the lesson.
  const isOwnSlide = settings.class === 'draft' || settings.class === 'opened';
  const address = isOwnSlide
    ? writeWithoutSlide({ ...settings, view: 'lesson' })
    : writeAddress(figure);
  return new URL(address, location.href).href;
}

function writeEmbedCode(settings: Settings): string {
  const query = writeWithoutSlide({ ...settings, view: 'embed', show: viewName(settings) });
  const source = new URL(query, location.href).href.replaceAll('&', '&amp;');
  return `<iframe src="${source}" title="Diamond-square, step by step" width="100%" height="600" allow="clipboard-write"></iframe>`;
}

export default function Share(): ReactElement {
  const figure = useFigure();
  // A link, like a picture, is of one step.
  useEffect(() => figure.pause(), [figure]);
  const link = useFigureState(() => linkTo(figure));
  const embedCode = useFigureState(({ settings }) => writeEmbedCode(settings));
  const showsOwnFile = useFigureState(
    ({ shown, settings }) => settings.file !== null && shown.terrains[0]?.kind === 'imported',
  );
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <div className="share">
      <div className="share-address">
        <p className="share-link">{link}</p>
        <CopyButton text={() => link}>Copy link</CopyButton>
      </div>
      <QrCode text={link} />
      <LocalOnly />
      {showsOwnFile && (
        <p>
          <b>This link does not hold your map.</b> It opens Inspect empty, so send the file too.
        </p>
      )}
      <details className="share-fold" onToggle={(event) => setUnfolded(event.currentTarget.open)}>
        <summary>Download</summary>
        {isUnfolded && <Download />}
      </details>
      <details className="share-fold">
        <summary>Embed</summary>
        <p>For a course page: this figure alone, as it is now.</p>
        <p className="share-code">{embedCode}</p>
        <CopyButton text={() => embedCode}>Copy embed code</CopyButton>
      </details>
    </div>
  );
}
