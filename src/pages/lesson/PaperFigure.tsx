import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { FigureBoundary } from '../../stage/FigureBoundary.tsx';
import { FigureProvider, useFigure } from '../../stage/useFigure.ts';
import { ViewOnStage } from '../../stage/ViewOnStage.tsx';
import { createFigure } from '../../state/figure.ts';
import { OnPaper } from '../../ui/useBox.ts';

let isPrinting = false;

function watchPrinting(onChange: () => void): () => void {
  const listening = new AbortController();
  function report({ type }: Event): void {
    isPrinting = type === 'beforeprint';
    flushSync(onChange);
  }
  for (const type of ['beforeprint', 'afterprint'])
    addEventListener(type, report, { signal: listening.signal });
  return () => listening.abort();
}

export function useIsPrinting(): boolean {
  return useSyncExternalStore(
    watchPrinting,
    () => isPrinting,
    () => false,
  );
}

function Copy(): ReactElement {
  const figure = useFigure();
  const [copy] = useState(() => {
    const made = createFigure(figure.getState().settings, false);
    made.wakeAtOnce();
    return made;
  });
  return (
    <div className="stage paper-figure">
      <FigureProvider value={copy}>
        <OnPaper value>
          <FigureBoundary>
            <ViewOnStage />
          </FigureBoundary>
        </OnPaper>
      </FigureProvider>
    </div>
  );
}

/** A section's figure as the reader left it, at the size of paper. It exists only while printing. */
export function PaperFigure(): ReactElement | null {
  return useIsPrinting() ? <Copy /> : null;
}
