import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { ReliefMap } from '../../panels/map/ReliefMap.tsx';
import { BoxedCoast } from '../../panels/map/BoxedCoast.tsx';
import { WalkChart } from '../../panels/charts/WalkChart.tsx';
import { layOutLine, measureLine } from '../../panels/stack/lineLayout.ts';
import { LineStack } from '../../panels/stack/LineStack.tsx';
import { MapStack } from '../../panels/stack/MapStack.tsx';
import { buildGenerated } from '../../state/buildTerrain.ts';
import { completePreset, DEFAULTS, type Preset } from '../../state/settings.ts';
import { fitHeightAxis } from '../../state/snapshots.ts';
import { specsFor, subdividedPicture, type GeneratedSpec } from '../../state/specs.ts';
import { listScales, type GeneratedTerrain } from '../../state/terrain.ts';
import { splitByIteration } from '../../terrain/contributions.ts';
import { generate } from '../../terrain/generate.ts';
import { listLineSteps } from '../../terrain/line.ts';
import { coverCoast, findHalfwaySea } from '../../terrain/measure/boxes.ts';
import { flipWalks } from '../../terrain/measure/walks.ts';
import { formatCount } from '../../text/numbers.ts';
import { OnPaper } from './OnPaper.tsx';

// Stills that stand in for the stage in print.

type Props = Preset & { children: ReactNode };

const PAPER = { width: 600, height: 380, em: 14 };

function buildPreset(preset: Preset): GeneratedTerrain {
  return buildGenerated(specsFor(completePreset(preset))[0] as GeneratedSpec);
}

export function LineFigure({ children, ...preset }: Props): ReactElement {
  const { spec, field } = buildPreset(preset);
  const steps = listLineSteps(spec.params, field);
  const layout = layOutLine(PAPER, field.size, measureLine(steps));
  return (
    <figure>
      <LineStack layout={layout} steps={steps} count={steps.length} />
      <figcaption>{children}</figcaption>
    </figure>
  );
}

export function StackFigure({ children, ...preset }: Props): ReactElement {
  const terrain = buildPreset(preset);
  const { spec, field, range } = terrain;
  const scales = listScales(terrain);
  const { contributions } = splitByIteration(spec.params, field);
  return (
    <figure>
      <ReliefMap field={field} axis={fitHeightAxis([range], 0)} />
      <MapStack contributions={contributions} scales={scales} count={scales.length} />
      <figcaption>{children}</figcaption>
    </figure>
  );
}

export function WalksFigure({ children }: { children: ReactNode }): ReactElement {
  return (
    <figure>
      <div className="paper-walks">
        <WalkChart walks={flipWalks(DEFAULTS.seed)} flips={DEFAULTS.flips} />
      </div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}

export function BoxesFigure({
  roughness,
  widths,
}: {
  roughness: number;
  widths: number[];
}): ReactElement {
  const field = generate(subdividedPicture({ ...DEFAULTS, roughness }));
  const sea = findHalfwaySea(field);
  return (
    <div className="figures">
      {coverCoast(field, sea, widths).map((boxes) => (
        <figure key={boxes.width}>
          <div className="figure-grid">
            <BoxedCoast field={field} sea={sea} boxes={boxes} />
          </div>
          <figcaption>
            {formatCount(boxes.count)} boxes of width {boxes.width}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

/** Printing does not wait for code to load, so this fetches it once the page is up. */
export function NoiseOnPaper(): ReactElement {
  const [loaded, setLoaded] = useState<typeof import('./WorkedCell.tsx') | null>(null);
  useEffect(() => {
    // Without it the page still prints, less this figure.
    import('./WorkedCell.tsx').then(setLoaded, () => {});
  }, []);
  return <OnPaper>{loaded && <loaded.WorkedCell />}</OnPaper>;
}
