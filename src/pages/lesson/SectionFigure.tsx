import { use, type ReactElement } from 'react';
import { ShortSum } from '../../panels/formula/ShortSum.tsx';
import { PanelTabs } from '../../stage/controls/PanelTabs.tsx';
import { SettingsMenu } from '../../stage/controls/SettingsMenu.tsx';
import { FigureBoundary } from '../../stage/FigureBoundary.tsx';
import { Narration, useIsGrowing, useIsAsking } from '../../stage/Narration.tsx';
import { StageParts } from '../../stage/parts.ts';
import { ShareMenu } from '../../stage/share/ShareMenu.tsx';
import { describePosition } from '../../stage/transport/position.ts';
import { MoveButton, Transport, useIsStepped } from '../../stage/transport/Transport.tsx';
import { Undo } from '../../stage/Undo.tsx';
import { useFigure, useFigureState, useSetting } from '../../stage/useFigure.ts';
import { ViewLink } from '../../stage/ViewLink.tsx';
import { ViewOnStage } from '../../stage/ViewOnStage.tsx';
import { writeLink } from '../../state/link.ts';
import { movesByIteration } from '../../state/playback.ts';
import { viewName } from '../../state/registry.ts';
import { DEFAULTS } from '../../state/settings.ts';
import { hasTimeline } from '../../state/stepping.ts';
import { boundaries } from '../../state/stops.ts';

/** All that a calm figure leaves out. */
function MenuRows({ hasTransport }: { hasTransport: boolean }): ReactElement {
  const settings = useFigureState((state) => state.settings);
  const view = viewName(settings);
  return (
    <>
      <div className="row menu-row">
        <ViewLink view={view} query={writeLink({ ...settings, view, show: DEFAULTS.show })}>
          Open on its own
        </ViewLink>
        <ShareMenu />
      </div>
      <div className="row menu-row">
        <PanelTabs />
      </div>
      {!hasTransport && hasTimeline(settings) && <Transport />}
    </>
  );
}

/** Where there is room for one picture only. */
function PictureSwitch(): ReactElement | null {
  const { change } = useFigure();
  const panel = useSetting('panel');
  // A pair of pictures fills the corners, so its switch stays in the menu.
  const isOne = useFigureState(({ settings }) => viewName(settings) === 'steps');
  if (!isOne || !use(StageParts).includes('grid')) return null;
  const [other, label] =
    panel === 'surface' ? (['all', 'Grid'] as const) : (['surface', '3D'] as const);
  return (
    <button type="button" className="bare" onClick={() => change({ panel: other })}>
      {label}
    </button>
  );
}

function OneLine(): ReactElement {
  const snapshots = useFigureState(({ shown }) => shown.snapshots);
  const position = useFigureState(describePosition);
  const stopsAtPoints = !useFigureState(movesByIteration);
  const { stepProgress } = useFigure();
  const isPicked = useSetting('point') !== null;
  const speaksOfSums = use(StageParts).some((part) => part === 'formula' || part === 'code');
  const [snapshot, other] = snapshots;
  const step = (speaksOfSums || isPicked) && !other && stopsAtPoints && snapshot?.step;
  return (
    <div className="one-line" data-waits={useIsGrowing() || undefined}>
      {step ? (
        <ShortSum snapshot={{ ...snapshot, step }} stepProgress={stepProgress} />
      ) : (
        <span>{position}</span>
      )}
    </div>
  );
}

/** A figure in the lesson. Its controls come first for the keyboard, a few Tabs from the text. */
export function SectionFigure({ isCompact }: { isCompact: boolean }): ReactElement {
  const isStepped = useIsStepped();
  // A picked point's formula may stand far down the text, so its sum comes under the picture.
  const isExplained = useFigureState(
    ({ settings, shown }) => settings.point !== null && Boolean(shown.snapshots[0]?.step),
  );
  const isAsking = useIsAsking();
  const hasFormula = use(StageParts).includes('formula');
  // Where the text counts whole iterations, no one point is marked at the end of one.
  const isAtRest = useFigureState(
    ({ settings: { step, point, panel }, gridSize }) =>
      !point && panel === 'grid' && boundaries(gridSize, 'iteration').includes(step ?? NaN),
  );
  return (
    <div className="stage" data-asking={isAsking || undefined}>
      <FigureBoundary>
        {(isStepped || isExplained) && isCompact && (
          <div className="figure-bar">
            <OneLine />
            <MoveButton direction={-1} stride="point" />
            <MoveButton direction={1} stride="point" />
          </div>
        )}
        {isStepped && !isCompact && <Transport />}
        {isStepped && <Narration />}
        <div className="figure-tools">
          <Undo />
          {isCompact && <PictureSwitch />}
          <SettingsMenu icon="more">
            <MenuRows hasTransport={isStepped && !isCompact} />
          </SettingsMenu>
        </div>
        <ViewOnStage isOverview={!hasFormula && isAtRest} />
      </FigureBoundary>
    </div>
  );
}
