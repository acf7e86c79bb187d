import { useState, type ComponentProps, type ReactElement } from 'react';
import { createOrbit, SharedOrbit } from '../panels/surface/orbit.ts';
import { pick } from '../state/stepping.ts';
import type { Shown } from '../state/store.ts';
import type { Terrain } from '../state/terrain.ts';
import { GridPanel } from './GridPanel.tsx';
import { LiveSurface } from './LiveSurface.tsx';
import { Panel } from './Panel.tsx';
import { SIDES, type Side } from './sides.ts';
import { useSetting } from './useAppState.ts';
import { useEditor } from './useEditor.ts';

type SurfaceProps = ComponentProps<typeof LiveSurface>;

function SidePicture(props: SurfaceProps & { side: Side; terrain: Terrain }): ReactElement {
  const { side, terrain, ...surface } = props;
  const { snapshot, axis } = surface;
  const editor = useEditor(terrain);
  // Parents are picked on the grid.
  const showsGrid = useSetting('panel') === 'grid' || snapshot.reveal === 'place';
  return showsGrid ? (
    <GridPanel name={`Grid, ${side}`} {...{ terrain, snapshot, axis, editor }} />
  ) : (
    <Panel name={`Surface, ${side}`}>
      <LiveSurface {...surface} editor={editor} onPick={pick} />
    </Panel>
  );
}

interface Props extends Omit<SurfaceProps, 'snapshot' | 'cut'> {
  shown: Shown;
  /** The row to trace on each side. */
  cuts?: number[];
}

/** Two terrains side by side, from above or in 3D, where they turn together. */
export function SidePictures({ shown, cuts, ...surface }: Props): ReactElement {
  const [orbit] = useState(createOrbit);
  return (
    <SharedOrbit value={orbit}>
      {SIDES.map((side, at) => (
        <SidePicture
          key={side}
          {...{ ...surface, side }}
          terrain={shown.terrains[at]}
          snapshot={shown.snapshots[at]}
          cut={cuts?.[at]}
        />
      ))}
    </SharedOrbit>
  );
}
