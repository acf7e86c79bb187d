import { use, type ReactElement } from 'react';
import { pick } from '../state/stepping.ts';
import type { Shown } from '../state/store.ts';
import type { Point } from '../terrain/heightfield.ts';
import { lazyPart } from '../ui/lazyPart.tsx';
import { GridPanel } from './GridPanel.tsx';
import { LiveFormula } from './LiveFormula.tsx';
import { LiveSurface } from './LiveSurface.tsx';
import { Panel } from './Panel.tsx';
import { StageParts } from './parts.ts';
import { useSetting } from './useAppState.ts';
import { useEditor } from './useEditor.ts';
import { chooseRelief, hasSea, useHeightAxis } from './useHeightAxis.ts';

const LiveCode = lazyPart('the listing', () => import('./LiveCode.tsx'));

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
  const editor = useEditor(terrain);
  const parts = use(StageParts);
  const hasGrid = parts.includes('grid');
  // A picked point needs its sum, wherever it was picked.
  const hasFormula = useSetting('point') !== null || parts.includes('formula');
  const isImported = terrain.kind === 'imported';
  return (
    <div
      className="view-grid steps"
      data-enlarged={panel}
      data-bare={!hasFormula || undefined}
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
      <Panel name="Surface">
        <LiveSurface
          snapshot={snapshot}
          axis={axis}
          marks={marks}
          editor={editor}
          onPick={pick}
          relief={isImported ? undefined : chooseRelief(axis)}
          water={hasSea(terrain)}
        />
      </Panel>
      {hasFormula && (
        <Panel name="Formula">
          <LiveFormula editor={editor} terrain={terrain} snapshot={snapshot} axis={axis} />
        </Panel>
      )}
      {panel === 'code' && (
        <Panel name="Code">
          <LiveCode terrain={terrain} snapshot={snapshot} />
        </Panel>
      )}
    </div>
  );
}
