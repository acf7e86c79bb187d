import type { ReactElement } from 'react';
import type { Editor } from '../panels/editor.ts';
import { Grid } from '../panels/grid/Grid.tsx';
import type { Terrain } from '../state/terrain.ts';
import type { Point } from '../terrain/heightfield.ts';
import type { HeightAxis, Snapshot } from '../terrain/snapshot.ts';
import { figurePart } from '../ui/lazyPart.tsx';
import { Panel } from './Panel.tsx';
import { useFigureState, useFigure } from './useFigure.ts';

const OctaveMaps = figurePart('the octaves', () => import('./OctaveMaps.tsx'));

interface Props {
  name?: string;
  terrain: Terrain;
  snapshot: Snapshot;
  axis: HeightAxis;
  editor?: Editor;
  marks?: readonly Point[];
}

export function GridPanel({
  name = 'Grid',
  terrain,
  snapshot,
  axis,
  editor,
  marks,
}: Props): ReactElement {
  const { stepProgress, pick, toggleGuess } = useFigure();
  const guess = useFigureState((state) => state.guess);
  if (terrain.kind === 'octaves') {
    return (
      <Panel place="grid" name={name}>
        <OctaveMaps terrain={terrain} axis={axis} />
      </Panel>
    );
  }
  const isAsking = snapshot.reveal === 'place';
  return (
    <Panel place="grid" name={name}>
      <Grid
        snapshot={snapshot}
        axis={axis}
        stepProgress={stepProgress}
        marks={isAsking ? guess : marks}
        editor={isAsking ? undefined : editor}
        onPick={isAsking ? toggleGuess : pick}
      />
    </Panel>
  );
}
