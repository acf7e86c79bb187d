import { use, useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { ReliefMap } from '../../panels/map/ReliefMap.tsx';
import { Control } from '../../stage/controls/Control.tsx';
import { LiveSurface } from '../../stage/LiveSurface.tsx';
import { Panel } from '../../stage/Panel.tsx';
import { StageParts } from '../../stage/parts.ts';
import { useSetting, useFigure } from '../../stage/useFigure.ts';
import { useHeightAxis } from '../../stage/useHeightAxis.ts';
import type { Shown } from '../../state/figure.ts';
import type { Drawings } from '../../state/registry.ts';
import { MAX_ZOOM, type Pair } from '../../state/settings.ts';
import { PICTURE_SIZE } from '../../state/specs.ts';
import type { ZoomedTerrain } from '../../state/terrain.ts';
import { clamp } from '../../terrain/clamp.ts';
import type { HeightAxis } from '../../terrain/snapshot.ts';
import { formatCount, formatRough } from '../../text/numbers.ts';
import { findDepth, planDive, sightWindow, type WindowSight } from './dive.ts';
import { SpotPicker } from './SpotPicker.tsx';
import './zoom.css';

function times(factor: number): string {
  return `${factor >= 10 ? formatCount(Math.round(factor)) : formatRough(factor)}×`;
}

/** Whatever the picture would mislead about. */
function describe({ depth, squeeze, isSunk }: WindowSight): string {
  if (squeeze > 1.01) return `Flattened ${times(squeeze)} to fit.`;
  if (depth === 0) return '';
  return isSunk ? 'All sea floor.' : 'Colours are stretched to this window.';
}

export function useDrawings({ terrains, snapshots }: Shown, at: number): Drawings {
  const wholeAxis = useHeightAxis([terrains[1]]);
  const { axis, relief, water } = sightWindow(terrains[0] as ZoomedTerrain, wholeAxis);
  const node = (
    <div className="map-holder">
      <div className="map">
        <ReliefMap field={terrains[at].field} axis={at === 0 ? axis : wholeAxis} />
      </div>
    </div>
  );
  return {
    picture: { label: ['Window', 'Whole map'][at], node },
    surface: at === 0 && <LiveSurface snapshot={snapshots[0]} {...{ axis, relief, water }} />,
  };
}

interface WindowProps {
  shown: Shown;
  rest: WindowSight;
  wholeAxis: HeightAxis;
}

/** The 3D view and its magnification, which are all that a frame of a dive renders. */
function WindowSurface({ shown, rest, wholeAxis }: WindowProps): ReactElement {
  const near = shown.terrains[0] as ZoomedTerrain;
  const at = useSetting('at');
  const progress = useStore(useFigure().swellProgress);
  const from = progress < 1 ? shown.divesFrom : undefined;
  const dive = useMemo(
    () => (from === undefined ? null : planDive(from, near, at, wholeAxis)),
    [from, near, at, wholeAxis],
  );
  const { field, depth, axis, relief, water, crop, blend } = dive?.(progress) ?? rest;
  const snapshot = useMemo(() => ({ ...shown.snapshots[0], field }), [shown, field]);

  return (
    <>
      <LiveSurface {...{ snapshot, axis, relief, water, crop, blend }} />
      <p className="picture-count" role="status" aria-busy={dive !== null} data-answer>
        <span>Magnified </span>
        <b translate="no">{times(2 ** Math.round(depth))}</b>
        <small data-warns={rest.squeeze > 1.01 || rest.isSunk || undefined}>
          {dive ? '' : describe(rest)}
        </small>
      </p>
    </>
  );
}

export default function Zoom({ shown }: { shown: Shown }): ReactElement {
  const [near, whole] = shown.terrains as [ZoomedTerrain, Shown['terrains'][0]];
  const { level, origin } = near.spec;
  const { change, edit, animateChange, swellProgress } = useFigure();
  const hasControls = use(StageParts).includes('controls');
  const at = useSetting('at');
  const wholeAxis = useHeightAxis([whole]);
  const rest = useMemo(() => sightWindow(near, wholeAxis), [near, wholeAxis]);

  const { divesFrom } = shown;
  const levelNow = useStore(swellProgress, (progress) =>
    divesFrom === undefined ? level : Math.round(findDepth(divesFrom, level, progress).depth),
  );

  const diveTo = (wanted: number): void =>
    animateChange(() => edit({ zoom: clamp(wanted, 0, MAX_ZOOM) }));
  const magnification = 2 ** level;
  const corner = [origin.x, origin.y].map((first) => first / (PICTURE_SIZE - 1) / magnification);
  const inWindow = at.map(
    (fraction, along) => (fraction - corner[along]) * magnification,
  ) as unknown as Pair;
  // Two digits finer than the window is as exact as a pointer can be.
  const aim = (spot: number[], zoom: number): void =>
    change({
      at: spot.map((fraction) =>
        Number(fraction.toFixed(3 + Math.ceil(zoom * Math.log10(2)))),
      ) as unknown as Pair,
    });

  return (
    <div className="view-grid zoom" data-inset={!hasControls || undefined}>
      <Panel place="surface" name="Surface">
        <WindowSurface {...{ shown, rest, wholeAxis }} />
      </Panel>
      {hasControls && (
        <Panel place="window" name="Window" caption="The window: pick a spot">
          <SpotPicker
            label="Spot in the window"
            spot={inWindow}
            width={0.5}
            onPick={(spot) =>
              aim(
                spot.map((fraction, along) => corner[along] + fraction / magnification),
                level,
              )
            }
          >
            <ReliefMap field={near.field} axis={rest.axis} />
          </SpotPicker>
        </Panel>
      )}
      <Panel place="whole" name="Whole map" caption="The whole map">
        <SpotPicker
          label="Spot on the whole map"
          spot={at}
          width={2 ** -levelNow}
          onPick={(spot) => aim(spot, 0)}
        >
          <ReliefMap field={whole.field} axis={wholeAxis} />
        </SpotPicker>
      </Panel>
      <div className="view-controls">
        <div className="control">
          <button type="button" aria-disabled={level === 0} onClick={() => diveTo(level - 1)}>
            Back out
          </button>
          <input
            type="range"
            aria-label="Magnification"
            data-answer
            aria-valuetext={times(2 ** levelNow)}
            max={MAX_ZOOM}
            value={levelNow}
            onChange={(event) => edit({ zoom: event.target.valueAsNumber })}
          />
          <button
            type="button"
            className="primary"
            aria-disabled={level === MAX_ZOOM}
            onClick={() => diveTo(level + 1)}
          >
            Go closer
          </button>
        </div>
        {hasControls && <Control name="roughness" />}
      </div>
    </div>
  );
}
