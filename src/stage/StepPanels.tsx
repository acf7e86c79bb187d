import { use, type ReactElement } from 'react';
import type { Shown } from '../state/figure.ts';
import type { Drawings } from '../state/registry.ts';
import type { Terrain } from '../state/terrain.ts';
import type { Point } from '../terrain/heightfield.ts';
import type { HeightAxis } from '../terrain/snapshot.ts';
import { figurePart } from '../ui/lazyPart.tsx';
import { GridPanel } from './GridPanel.tsx';
import { LiveFormula } from './LiveFormula.tsx';
import { LiveSurface } from './LiveSurface.tsx';
import { Panel } from './Panel.tsx';
import { StageParts } from './parts.ts';
import { useSetting, useFigure } from './useFigure.ts';
import { useEditor } from './useEditor.ts';
import { chooseRelief, hasSea, useHeightAxis } from './useHeightAxis.ts';

const LiveCode = figurePart('the listing', () => import('./LiveCode.tsx'));

/** One terrain in grid, surface, formula and code. */
export function StepPanels({
  shown,
  marks,
}: {
  shown: Shown;
  marks?: readonly Point[];
}): ReactElement {
  const [terrain] = shown.terrains;
  const [snapshot] = shown.snapshots;
  const axis = useHeightAxis(shown.terrains);
  const panel = useSetting('panel');
  const { pick } = useFigure();
  const editor = useEditor(terrain);
  const parts = use(StageParts);
  const hasGrid = parts.includes('grid') || panel !== 'surface';
  // A picked point needs its sum, wherever it was picked.
  const hasFormula = useSetting('point') !== null || parts.includes('formula');
  return (
    <div
      className="view-grid steps"
      data-enlarged={panel}
      data-bare={(!hasFormula && panel !== 'code') || undefined}
      data-noise={(hasGrid && terrain.kind === 'octaves') || undefined}
    >
      {hasGrid && (
        <GridPanel
          editor={editor}
          terrain={terrain}
          snapshot={snapshot}
          axis={axis}
          marks={marks}
        />
      )}
      <Panel place="surface" name="Surface">
        <LiveSurface
          snapshot={snapshot}
          axis={axis}
          marks={marks}
          editor={editor}
          onPick={pick}
          {...chooseLook(terrain, axis)}
        />
      </Panel>
      {hasFormula && (
        <Panel place="formula" name="Formula">
          <LiveFormula editor={editor} terrain={terrain} snapshot={snapshot} axis={axis} />
        </Panel>
      )}
      {panel === 'code' && (
        <Panel inText place="code" name="Code">
          <LiveCode terrain={terrain} snapshot={snapshot} />
        </Panel>
      )}
    </div>
  );
}

/** The same parts, for Download. */
export function useDrawings({ terrains, snapshots }: Shown): Drawings {
  const [terrain] = terrains;
  const [snapshot] = snapshots;
  const axis = useHeightAxis(terrains);
  return {
    formula: <LiveFormula {...{ terrain, snapshot, axis }} />,
    surface: <LiveSurface {...{ snapshot, axis }} {...chooseLook(terrain, axis)} />,
    isSurfaceMain: useSetting('panel') === 'surface',
  };
}

function chooseLook(terrain: Terrain, axis: HeightAxis): { relief?: number; water: boolean } {
  return {
    relief: terrain.kind === 'imported' ? undefined : chooseRelief(axis),
    water: hasSea(terrain),
  };
}
