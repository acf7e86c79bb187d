import { memo, use, type ReactElement } from 'react';
import { byIteration, LineChart } from '../../panels/charts/LineChart.tsx';
import { ScaleBars } from '../../panels/formula/ScaleBars.tsx';
import { offerRoughness, shrink } from '../../panels/formula/scaleRule.ts';
import { typeset } from '../../panels/formula/terms.tsx';
import { number } from '../../panels/formula/working.ts';
import { Control } from '../../stage/controls/Control.tsx';
import { Panel } from '../../stage/Panel.tsx';
import { StageParts } from '../../stage/parts.ts';
import { SIDES } from '../../stage/sides.ts';
import { useFigure, useSetting } from '../../stage/useFigure.ts';
import { listScales, type Terrain } from '../../state/terrain.ts';
import { formatNumber, formatRough } from '../../text/numbers.ts';
import { readWritten, relation, written } from '../../text/stepNumbers.ts';
import { Switch } from '../../ui/Switch.tsx';

const ROUGHNESS_SETTINGS = ['roughness', 'roughness2'] as const;
export const MIDDLE_ROW = 0.5;

/** 2^−r, as a number and in words. */
function Kept({ setting }: { setting: (typeof ROUGHNESS_SETTINGS)[number] }): ReactElement {
  const roughness = useSetting(setting);
  const { edit, hold } = useFigure();
  const handle = offerRoughness(roughness, {
    setRoughness: (value) => edit({ [setting]: value }),
    setDragging: (isDragging) => hold(isDragging ? 'slider' : null),
  });
  const [r, kept] = [written(roughness, 6), written(2 ** -roughness, 2)];
  return (
    <p className="kept">
      <span className="maths" translate="no">
        {typeset([shrink(number(r.text, 'scale', handle)), relation(r, kept), kept.text])}
      </span>{' '}
      <span>
        so the <span data-role="scale">scale</span> keeps{' '}
        <b translate="no">{`${formatNumber(100 * readWritten(kept), 1)}%`}</b>
      </span>
    </p>
  );
}

interface Props {
  left: Terrain;
  right: Terrain;
  iteration: number | undefined;
}

/** A prediction asks for the current scale, so a picture stops short of it. */
function useKnown(last: number, iteration: number | undefined): number {
  const isAsked = ![null, 'height'].includes(useSetting('ask'));
  return isAsked && iteration ? iteration - 1 : last;
}

export function ScaleChart({ left, right, iteration }: Props): ReactElement {
  const scales = [left, right].map(listScales);
  const last = scales[0].length;
  const known = useKnown(last, iteration);
  const falls = scales.map(
    (side) => `from ${formatRough(side[0])} to ${formatRough(side[known - 1] ?? 0)}`,
  );
  return (
    <LineChart
      description={
        known === 0
          ? 'No scale is known yet.'
          : `By iteration ${known} the scale falls ${falls[0]} on the left, and ${falls[1]} on the right.`
      }
      series={scales.map((side) => byIteration(side.slice(0, known)))}
      xRange={{ low: 1, high: last }}
      current={iteration || undefined}
      log={useSetting('axis') === 'log'}
      discrete
    />
  );
}

/** Why the sides differ: under each, its roughness, what its scale keeps, and how that shrinks. */
export const Scales = memo(function Scales({ left, right, iteration }: Props): ReactElement {
  const { change } = useFigure();
  const hasControls = use(StageParts).includes('controls');
  const isCut = useSetting('slice') !== null;
  const isLog = useSetting('axis') === 'log';
  const scales = [left, right].map(listScales);
  const known = useKnown(scales[0].length, iteration);
  return (
    <Panel place="scale" name="Scale by iteration" inText>
      <div
        className="scales"
        data-controls={hasControls || undefined}
        data-cut={isCut || undefined}
      >
        {SIDES.map((side, at) => (
          <div key={side} role="group" aria-label={`The ${side} terrain`}>
            <div className="scales-rule">
              <Control name={ROUGHNESS_SETTINGS[at]} />
              <Kept setting={ROUGHNESS_SETTINGS[at]} />
            </div>
            {!isLog && (
              <ScaleBars
                scales={scales[at]}
                known={known}
                largest={Math.max(...scales.flat())}
                current={iteration}
              />
            )}
          </div>
        ))}
        {isLog && (
          <div className="scales-chart">
            <ScaleChart {...{ left, right, iteration }} />
          </div>
        )}
        <div className="scales-foot">
          <span>{`The scale in each iteration${isLog ? ', on a log axis' : ''}`}</span>
          {hasControls && (
            <Switch isOn={isCut} onChange={(isOn) => change({ slice: isOn ? MIDDLE_ROW : null })}>
              Cross-section
            </Switch>
          )}
        </div>
      </div>
    </Panel>
  );
});
