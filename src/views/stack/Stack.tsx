import { useMemo, type ReactElement } from 'react';
import { Board } from '../../panels/formula/Board.tsx';
import { workScale } from '../../panels/formula/scaleRule.ts';
import { MapStack } from '../../panels/stack/MapStack.tsx';
import { Control, ViewControls } from '../../stage/controls/Control.tsx';
import { Panel } from '../../stage/Panel.tsx';
import { useEditor } from '../../stage/useEditor.ts';
import type { Shown } from '../../state/figure.ts';
import type { Drawings } from '../../state/registry.ts';
import { listScales, type GeneratedTerrain } from '../../state/terrain.ts';
import { splitByIteration } from '../../terrain/contributions.ts';
import { iterationsWithin } from '../../terrain/schedule.ts';
import { decimalsFor } from '../../text/numbers.ts';
import { written } from '../../text/stepNumbers.ts';
import { SummedSurface } from './SummedSurface.tsx';
import './stackView.css';

export function useDrawings(shown: Shown): Drawings {
  const terrain = shown.terrains[0] as GeneratedTerrain;
  const [snapshot] = shown.snapshots;
  const iteration = Math.max(1, iterationsWithin(snapshot.placed));
  const scale = listScales(terrain)[iteration - 1];
  const { equation } = workScale({
    rule: terrain.spec.params,
    at: { iteration, scale: written(scale, decimalsFor(scale)) },
    editor: useEditor(terrain),
  });
  return {
    formula: <Board working={{ equations: [equation] }} />,
    surface: <SummedSurface terrain={terrain} snapshot={snapshot} />,
    isSurfaceMain: true,
  };
}

export default function Stack({ shown }: { shown: Shown }): ReactElement {
  const terrain = shown.terrains[0] as GeneratedTerrain;
  const { params } = terrain.spec;
  const count = iterationsWithin(shown.snapshots[0].placed);
  const scales = listScales(terrain);
  const { contributions } = useMemo(
    () => splitByIteration(params, terrain.field),
    [params, terrain.field],
  );
  const { surface, formula } = useDrawings(shown);
  return (
    <div className="view-grid stack-view">
      <Panel place="surface" name="Surface">
        {surface}
      </Panel>
      <Panel inText place="contributions" name="Contributions">
        <MapStack {...{ contributions, scales, count }} />
      </Panel>
      <ViewControls>
        <Control name="roughness" />
      </ViewControls>
      <Panel place="formula" name="Formula">
        {formula}
      </Panel>
    </div>
  );
}
