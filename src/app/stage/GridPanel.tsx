import type { ReactElement } from 'react';
import { Grid } from '../../panels/grid/Grid.tsx';
import { latticeSide, MOST_DISCS } from '../../panels/grid/layout.ts';
import { lazyPart } from '../../panels/lazyPart.tsx';
import { story } from '../../state/clock.ts';
import { pick } from '../../state/stepping.ts';
import type { Terrain } from '../../state/terrains.ts';
import type { Point } from '../../terrain/heightfield.ts';
import type { HeightScale, Moment } from '../../terrain/moment.ts';
import { stepCount } from '../../terrain/schedule.ts';
import { toggleGuess, useGuess } from '../practice/guess.ts';
import { Panel } from './Panel.tsx';
import type { PanelName } from './panelNames.ts';

const OctaveMaps = lazyPart('the octaves', () => import('./OctaveMaps.tsx'));

interface Props {
  name?: PanelName;
  terrain: Terrain;
  moment: Moment;
  scale: HeightScale;
  marks?: readonly Point[];
}

export function GridPanel({ name = 'Grid', terrain, moment, scale, marks }: Props): ReactElement {
  const guess = useGuess();
  if (terrain.octave) {
    return (
      <Panel name={name}>
        <OctaveMaps terrain={terrain} scale={scale} />
      </Panel>
    );
  }
  const { size } = moment.field;
  const spacing = (size - 1) / (latticeSide(moment) - 1);
  // On a finished map from a file, the last step's inset would only cover the evidence.
  const isEvidence =
    !terrain.recipe &&
    size > MOST_DISCS &&
    moment.step?.index === stepCount(size) - 1 &&
    moment.reveal === 'height';
  const isAsking = moment.reveal === 'place';
  return (
    <Panel
      name={name}
      caption={
        <span>
          {size} × {size}
          {spacing > 1 && <span className="roomy">, showing one row and column in {spacing}</span>}
        </span>
      }
    >
      <Grid
        moment={isEvidence ? { ...moment, step: null } : moment}
        scale={scale}
        story={story}
        marks={isAsking ? guess : marks}
        onPick={isAsking ? toggleGuess : pick}
      />
    </Panel>
  );
}
