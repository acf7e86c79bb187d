import type { ReactElement } from 'react';
import { BlendFormula, RampFormula } from '../panels/formula/CellFormula.tsx';
import { OctaveFormula } from '../panels/formula/OctaveFormula.tsx';
import type { OctavesSpec } from '../state/specs.ts';
import { Control } from './controls/Control.tsx';
import { useSetting, useFigure } from './useFigure.ts';
import { useWorkedNoise } from './useWorkedNoise.ts';
import './octaves.css';

/** A noise's height at the reader's point. Perlin's is worked in three parts, one at a time. */
export default function LiveOctaveFormula({ spec }: { spec: OctavesSpec }): ReactElement {
  const { params, count, isAlone } = spec;
  const { octaves, point, cell } = useWorkedNoise(spec);
  const { stepProgress } = useFigure();
  const working = useSetting('working');
  return (
    <div className="octave-working">
      <div>
        {cell && working !== 'sum' ? (
          working === 'ramps' ? (
            <RampFormula cell={cell} />
          ) : (
            <BlendFormula cell={cell} />
          )
        ) : (
          <OctaveFormula
            roughness={params.roughness}
            {...{ octaves, count, isAlone, point, stepProgress }}
          />
        )}
      </div>
      {cell && <Control name="working" />}
    </div>
  );
}
