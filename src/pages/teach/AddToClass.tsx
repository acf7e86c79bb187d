import { use, useState, type MouseEvent, type ReactElement } from 'react';
import { StageParts, type StagePart } from '../../stage/parts.ts';
import { useFigure } from '../../stage/useFigure.ts';
import { ViewLink } from '../../stage/ViewLink.tsx';
import { readLink, writeLink } from '../../state/link.ts';
import { DEFAULTS, type Settings } from '../../state/settings.ts';
import { keepFigure } from './classFile.ts';
import { addSlide } from './edits.ts';
import { shelf } from './shelf.ts';
import './teach.css';

/** Makes a slide of a figure, and says how that went. */
function addFigure(settings: Settings, parts: readonly StagePart[]): string {
  if (settings.file !== null) return 'A slide holds settings, so it cannot hold your own file.';
  const { given } = readLink(writeLink({ ...settings, speed: DEFAULTS.speed }));
  const isAdded = addSlide({ caption: '', preset: keepFigure(given), parts });
  const { draft, problem, isUnsaved, unreadable } = shelf.getState();
  if (!isAdded) return problem ?? '';
  const added = `Added as slide ${draft.slides.length}${isUnsaved ? ', but only until this page closes' : ''}.`;
  return unreadable ? `${added} An earlier class could not be read, and its text is kept.` : added;
}

export default function AddToClass(): ReactElement {
  const figure = useFigure();
  const parts = use(StageParts);
  const [outcome, setOutcome] = useState('');
  function add({ detail: clicks }: MouseEvent): void {
    if (clicks <= 1) setOutcome(addFigure(figure.getState().settings, parts));
  }
  return (
    <>
      <button type="button" onClick={add}>
        Add to my class
      </button>
      <p className="added-slide" role="status">
        {outcome && (
          <span key={outcome}>
            {outcome} Your class is under <ViewLink view="teach">Teach</ViewLink>.
          </span>
        )}
      </p>
    </>
  );
}
