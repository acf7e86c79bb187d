import { use, useMemo, type ReactElement } from 'react';
import type { Editor } from '../../panels/editor.ts';
import { StepFormula } from '../../panels/formula/StepFormula.tsx';
import { measureLine } from '../../panels/stack/lineLayout.ts';
import { Control, ViewControls } from '../../stage/controls/Control.tsx';
import { Panel } from '../../stage/Panel.tsx';
import { useDetail, StageParts } from '../../stage/parts.ts';
import { useEditor } from '../../stage/useEditor.ts';
import { useHeightAxis } from '../../stage/useHeightAxis.ts';
import type { Shown } from '../../state/figure.ts';
import type { Drawings } from '../../state/registry.ts';
import type { GeneratedTerrain } from '../../state/terrain.ts';
import { listLineSteps } from '../../terrain/line.ts';
import { LinePicture } from './LinePicture.tsx';
import './line.css';

export function useDrawings(shown: Shown): Drawings {
  const terrain = shown.terrains[0] as GeneratedTerrain;
  const [snapshot] = shown.snapshots;
  const { spec, field, draws } = terrain;
  const steps = useMemo(
    () => listLineSteps({ ...spec.params, draws }, field),
    [spec, field, draws],
  );
  const hasScales = use(StageParts).includes('scales');
  const axis = useHeightAxis([{ ...terrain, range: measureLine(steps, hasScales) }]);
  const editor = useEditor(terrain) as Editor;
  const detail = useDetail();
  const countOnLine = (placed: number): number =>
    steps.filter(({ index }) => index < placed).length;
  const count = countOnLine(snapshot.placed);
  // With no step to explain, the newest point stands for them all.
  const step =
    steps.find(({ index }) => index === snapshot.step?.index) ?? steps[Math.max(0, count - 1)];
  return {
    picture: {
      label: 'Line',
      node: (
        <LinePicture
          {...{ steps, count, step, hasScales, axis, editor }}
          isResting={!snapshot.step}
          swellsFrom={snapshot.swell && countOnLine(snapshot.swell.from)}
        />
      ),
    },
    formula: (
      <StepFormula
        snapshot={{ ...snapshot, step, reveal: count > 0 ? 'height' : 'range' }}
        params={spec.params}
        detail={detail}
        isOnLine
        {...{ axis, editor }}
      />
    ),
  };
}

export default function Line({ shown }: { shown: Shown }): ReactElement {
  const { picture, formula } = useDrawings(shown);
  return (
    <div className="view-grid line-view">
      <Panel place="line" name="Line">
        {picture?.node}
      </Panel>
      <ViewControls>
        <Control name="roughness" />
      </ViewControls>
      <Panel place="formula" name="Formula" isOnLine>
        {formula}
      </Panel>
    </div>
  );
}
