import { useEffect, useLayoutEffect, useMemo, type CSSProperties, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { PrefersBare } from '../../panels/formula/Board.tsx';
import { FigureBoundary } from '../../stage/FigureBoundary.tsx';
import { Narration, useIsAsking } from '../../stage/Narration.tsx';
import { STAGE_PARTS, StageParts, type StagePart } from '../../stage/parts.ts';
import { useFigureState, useSetting } from '../../stage/useFigure.ts';
import { ViewLink } from '../../stage/ViewLink.tsx';
import { ViewOnStage } from '../../stage/ViewOnStage.tsx';
import { loadEveryWorker } from '../../state/jobs.ts';
import { namesIn } from '../../state/settings.ts';
import { isFinished } from '../../state/specs.ts';
import { hasTimeline } from '../../state/stepping.ts';
import { fetchFigureParts, loadEveryPart } from '../../ui/lazyPart.tsx';
import { listScript, shelf } from '../teach/shelf.ts';
import { Caption } from './Caption.tsx';
import { isBlank } from './keys.ts';
import { findSlide, type PlacedSlide } from './lecture.ts';
import { Invitation, Lines } from './SlideBodies.tsx';
import { BottomBar, TopBar, useIsAwake } from './SlideControls.tsx';
import { followScript, hasReshaped, hasStepped } from './slideFigure.ts';
import './figures.css';
import './present.css';

/** A lecture hall's network may not last the hour. */
async function loadWholeClass(): Promise<void> {
  await fetchFigureParts();
  await loadEveryPart();
  await loadEveryWorker();
  await Promise.allSettled([
    import('./clicker.ts'),
    ...[...document.fonts].map((font) => font.load()),
  ]);
}

function Blank(): ReactElement | false {
  return (
    useStore(isBlank) && (
      <button
        type="button"
        className="blank"
        aria-label="Show the class again"
        // The top layer is the only place above an open menu.
        popover="manual"
        ref={(cover) => cover?.showPopover()}
        onClick={() => isBlank.setState(false)}
      />
    )
  );
}

function Slide({ slides, slide }: { slides: PlacedSlide[]; slide: PlacedSlide }): ReactElement {
  const isAwake = useIsAwake();
  const isStepped = useFigureState(({ layers }) => hasStepped(layers, slide));
  const isOther = useFigureState(({ layers }) => namesIn(layers.phrase).length > 0);
  const canNarrate = useFigureState(({ settings }) => !slide.lines && hasTimeline(settings));
  const isOnePoint = useFigureState(
    ({ settings }) =>
      settings.ask !== null || settings.point !== null || settings.panel === 'formula',
  );
  const needsFormula = isStepped || isOnePoint;
  // With its controls, Zoom gives a third of its room to a second map.
  const hasControls = useSetting('show') !== 'zoom';
  const parts = useMemo<readonly StagePart[]>(() => {
    if (isOther || !slide.parts) return STAGE_PARTS;
    const added: Partial<Record<StagePart, boolean>> = {
      formula: needsFormula,
      controls: hasControls,
    };
    return STAGE_PARTS.filter((part) => added[part] || slide.parts?.includes(part));
  }, [isOther, hasControls, needsFormula, slide.parts]);
  const position = slides.indexOf(slide) + 1;
  const isReshaped = useFigureState(
    ({ layers }) => !slide.lines && !slide.shares && hasReshaped(layers),
  );
  // The caption speaks of the prepared figure. Any other has its step's narration, or the scene's title.
  const isCaptioned = !isOther && !isReshaped && !(isStepped && canNarrate);
  // A title may name the grid's size.
  const suitsTitle = useFigureState(
    (state) => isFinished(state) && !state.settings.point && !('size' in state.layers.changes),
  );
  const isNarrated = !isCaptioned && canNarrate && (isOther || !suitsTitle || !slide.scene);
  const isSumInRow = useFigureState(
    ({ shown, settings }) =>
      settings.panel !== 'formula' && shown.snapshots.some(({ step }) => step),
  );
  const isAsking = useIsAsking();
  const isDense = useSetting('size') > 9;

  return (
    <main
      className="present"
      data-awake={isAwake || undefined}
      data-hides-answer={(slide.hidesAnswer && !isOther) || undefined}
      data-sum-in-row={isSumInRow || undefined}
      data-dense={isDense || undefined}
      data-parts={parts.join(' ')}
    >
      <StageParts value={parts}>
        <TopBar slides={slides} slide={slide} />
        <div
          className="stage slide"
          data-text={slide.lines && ''}
          data-asking={isAsking || undefined}
        >
          <header className="script" data-narrated={isNarrated || undefined}>
            <h1 aria-live="polite" data-long={slide.caption.length > 110 || undefined}>
              {isCaptioned ? (
                <Caption text={slide.caption} />
              ) : (
                !isNarrated && <span>{slide.scene}</span>
              )}
            </h1>
            {canNarrate && <Narration />}
          </header>
          <div className="slide-body">
            {slide.lines ? (
              <Lines lines={slide.lines} isCode={slide.isCode} />
            ) : (
              <FigureBoundary key={slide.place.scene}>
                <PrefersBare value={isSumInRow}>
                  <ViewOnStage isOverview={!parts.includes('formula')} />
                </PrefersBare>
              </FigureBoundary>
            )}
            {slide.shares && <Invitation slide={slide} />}
          </div>
        </div>
        <BottomBar slides={slides} slide={slide} />
      </StageParts>
      <div
        className="slide-progress"
        style={{ '--done': position / slides.length } as CSSProperties}
      />
      <Blank />
    </main>
  );
}

export default function Present(): ReactElement | null {
  const source = useSetting('class');
  const slides = useStore(shelf, (state) => listScript(state, source));
  const slide = useFigureState(({ settings }) => findSlide(slides, settings));
  const preset = useFigureState(({ layers }) => layers.preset);
  const isUnread = useFigureState(({ layers }) => layers.isLinked);
  useLayoutEffect(followScript, [slides, preset]);
  useEffect(() => void loadWholeClass(), []);

  if (isUnread) return null;
  if (slide) return <Slide slides={slides} slide={slide} />;
  return (
    <main className="stand-in">
      <p role="alert">
        <span>
          {source === 'draft'
            ? 'Your class in this browser is empty. Add slides, or open a class’s link or file, under'
            : 'This address plays a class that is kept in another browser or tab. Ask for its link or its file, and open that under'}
        </span>{' '}
        <ViewLink view="teach">Teach</ViewLink>.
      </p>
    </main>
  );
}
