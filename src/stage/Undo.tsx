import type { ReactElement } from 'react';
import { isChanged } from '../state/layers.ts';
import { viewIn } from '../state/registry.ts';
import { useFigure, useFigureState } from './useFigure.ts';

/** The ways back, once there is anything to go back from. */
export function Undo(): ReactElement {
  const { undo, reset } = useFigure();
  const canUndo = useFigureState(({ undos }) => undos.length > 0);
  const canReset = useFigureState(({ layers }) => layers.isLinked || isChanged(layers));
  // A view of the reader's own files has its own way back.
  const isOffered = useFigureState(({ settings }) => !viewIn(settings).takesFiles);
  return (
    <div className="undo">
      {isOffered && (canUndo || canReset) && (
        <>
          <button type="button" className="bare" aria-disabled={!canUndo} onClick={undo}>
            Undo
          </button>
          <button type="button" className="bare" aria-disabled={!canReset} onClick={reset}>
            Reset
          </button>
        </>
      )}
    </div>
  );
}
