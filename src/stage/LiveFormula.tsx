import { type ReactElement } from 'react';
import type { Editor } from '../panels/editor.ts';
import { CornerFormula } from '../panels/formula/CornerFormula.tsx';
import { StepFormula } from '../panels/formula/StepFormula.tsx';
import { Summary } from '../panels/formula/Summary.tsx';
import { listScales, type Terrain } from '../state/terrain.ts';
import type { HeightAxis, Snapshot } from '../terrain/snapshot.ts';
import { figurePart } from '../ui/lazyPart.tsx';
import { useDetail } from './parts.ts';
import { useFigure } from './useFigure.ts';

const LiveOctaveFormula = figurePart(
  'the noise’s formula',
  () => import('./LiveOctaveFormula.tsx'),
);

interface Props {
  terrain: Terrain;
  snapshot: Snapshot;
  axis: HeightAxis;
  editor?: Editor;
}

/** The formula that suits a terrain and its step. */
export function LiveFormula({ terrain, snapshot, axis, editor }: Props): ReactElement {
  const detail = useDetail();
  const { stepProgress } = useFigure();
  if (terrain.kind === 'octaves') return <LiveOctaveFormula spec={terrain.spec} />;
  const spec = terrain.kind === 'generated' ? terrain.spec : undefined;
  const { step } = snapshot;
  if (snapshot.isOverview)
    return (
      <Summary params={spec?.params} scales={listScales(terrain)} detail={detail} editor={editor} />
    );
  if (!step) return <CornerFormula field={terrain.field} axis={axis} editor={editor} />;
  return (
    <StepFormula
      snapshot={{ ...snapshot, step }}
      params={spec?.params}
      isWhole={spec?.numbers === 'whole'}
      {...{ axis, detail, editor, stepProgress }}
    />
  );
}
