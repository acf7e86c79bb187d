import { useMemo, type ReactElement } from 'react';
import { LineChart } from '../../panels/charts/LineChart.tsx';
import { Panel } from '../../stage/Panel.tsx';
import { generate } from '../../terrain/generate.ts';
import type { Point } from '../../terrain/heightfield.ts';
import { measureDifferences } from '../../terrain/measure/differences.ts';
import { fitExponent, predictHurst } from '../../terrain/measure/powerLaw.ts';
import { MAX_ROUGHNESS, type FullParams } from '../../terrain/parameters.ts';
import { formatFixed } from '../../text/numbers.ts';

/** Closest together where the curve bends. */
const ROUGHNESSES = [0, 0.3, 0.7, 1, 1.25, 1.5, 2, MAX_ROUGHNESS];
const THEORY = [0, 1, MAX_ROUGHNESS].map((x) => ({ x, y: predictHurst(x) }));

function sweepRoughness(shape: Pick<FullParams, 'size' | 'seed' | 'edges' | 'method'>): Point[] {
  return ROUGHNESSES.map((roughness) => {
    const field = generate({ ...shape, roughness, amplitude: 1 });
    return { x: roughness, y: fitExponent(measureDifferences(field)) as number };
  });
}

export function SlopeChart({
  params,
  slope,
}: {
  params: FullParams;
  slope: number | null;
}): ReactElement {
  const { size, seed, edges, method, roughness } = params;
  // The curve is the seed's alone, so that nothing which can be dragged measures it again.
  const sweep = useMemo(
    () => sweepRoughness({ size, seed, edges, method }),
    [size, seed, edges, method],
  );
  return (
    <Panel inText place="slope" name="Slope by roughness" caption="That slope, at each r">
      <LineChart
        description={`For this seed: ${sweep.map(({ x, y }) => `${formatFixed(y, 2)} at roughness ${x}`).join(', ')}.`}
        series={[sweep]}
        yRange={{ low: 0, high: 1.2 }}
        xLabel="roughness r"
        guides={[{ label: 'theory', points: THEORY, isTheory: true }]}
        ringed={slope === null ? undefined : { x: roughness, y: slope }}
      />
    </Panel>
  );
}
