import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { Shown } from '../state/figure.ts';
import type { Terrain } from '../state/terrain.ts';
import { GridPanel } from './GridPanel.tsx';
import { LiveSurface } from './LiveSurface.tsx';
import { Panel } from './Panel.tsx';
import { SIDES, type Side } from './sides.ts';
import { useSetting, useFigure } from './useFigure.ts';
import { useEditor } from './useEditor.ts';

type SurfaceProps = ComponentProps<typeof LiveSurface>;

function SidePicture(props: SurfaceProps & { side: Side; terrain: Terrain }): ReactElement {
  const { side, terrain, ...surface } = props;
  const { snapshot, axis } = surface;
  const { pick } = useFigure();
  const editor = useEditor(terrain);
  // Parents are picked on the grid.
  const showsGrid = useSetting('panel') === 'grid' || snapshot.reveal === 'place';
  return showsGrid ? (
    <GridPanel name={`Grid, ${side}`} {...{ terrain, snapshot, axis, editor }} />
  ) : (
    <Panel place="surface" name={`Surface, ${side}`}>
      <LiveSurface {...surface} editor={editor} onPick={pick} />
    </Panel>
  );
}

interface Props extends Omit<SurfaceProps, 'snapshot' | 'cut'> {
  shown: Shown;
  /** The row to trace on each side. */
  cuts?: number[];
  captions: ReactNode[];
}

/** Two terrains side by side, from above or in 3D, where they turn together. */
export function SidePictures({ shown, cuts, captions, ...surface }: Props): ReactElement {
  return (
    <>
      {SIDES.map((side, at) => (
        <div key={side} className="side">
          <SidePicture
            {...{ ...surface, side }}
            terrain={shown.terrains[at]}
            snapshot={shown.snapshots[at]}
            cut={cuts?.[at]}
          />
          <p className="side-caption">{captions[at]}</p>
        </div>
      ))}
    </>
  );
}
