import { useMemo, useState, type ReactElement } from 'react';
import { GridPanel } from '../../stage/GridPanel.tsx';
import { LiveFormula } from '../../stage/LiveFormula.tsx';
import { Panel } from '../../stage/Panel.tsx';
import { useHeightAxis } from '../../stage/useHeightAxis.ts';
import type { Shown } from '../../state/figure.ts';
import { isSamePoint, type Point } from '../../terrain/heightfield.ts';
import type { Cause, Fault } from '../../terrain/homework/assignment.ts';
import { cornerPoints, isPlaced } from '../../terrain/schedule.ts';
import { formatCount } from '../../text/numbers.ts';
import { formatPoint } from '../../text/stepNumbers.ts';
import { ChooseFiles } from '../../ui/ChooseFiles.tsx';
import { FileHeader } from '../../ui/FileView.tsx';
import { handInFiles, showPage, showPoint } from './actions.ts';
import type { MarkedMap } from './markFiles.ts';
import { TABLE } from './state.ts';
import { TwoSums } from './TwoSums.tsx';

const TITLES: Record<Cause, string> = {
  corners: 'A wrong corner',
  parents: 'The wrong parents',
  weights: 'A wrong average',
  scale: 'The wrong scale',
  offset: 'A wrong offset',
  order: 'Set out of order',
  unset: 'Never set',
  rounding: 'Heights cut or changed',
  unknown: 'A wrong height',
};
/** More marks than this would hide the map, and slow each step. */
const MOST_MARKS = 1100;

interface Props {
  name: string;
  map: MarkedMap;
  shown: Shown;
  hasTable: boolean;
  /** Then the next map is likely to be pasted too. */
  isPasted: boolean;
}

export function MarkedMapView({ name, map, shown, hasTable, isPasted }: Props): ReactElement {
  const { marking, terrain } = map;
  const { faults, message, note = message, isTransposed } = marking;
  const [snapshot] = shown.snapshots;
  const { placed, step } = snapshot;
  const axis = useHeightAxis(shown.terrains);
  const [choice, choose] = useState<Fault>();
  const chosen = faults.find((fault) => fault === choice) ?? faults.at(0);
  // The corners are all in place at step 0, and the finished map has no step either.
  const isOnStage = ({ points, rightSum }: Fault): boolean =>
    rightSum ? isSamePoint(points[0], step) : placed === 0;
  const explained = [chosen, ...faults].find((fault) => fault && isOnStage(fault));
  const current = explained ?? chosen;
  const marks = useMemo(
    () =>
      current?.points
        .slice(0, MOST_MARKS)
        .filter((mark) => isPlaced(terrain.field.size, mark, placed)),
    [current, terrain, placed],
  );
  const summed = explained ?? (snapshot.isOverview ? current : undefined);
  const { size, heights } = terrain.field;
  const unset = (step ? [step, ...step.parents] : cornerPoints(size)).find(({ x, y }) =>
    Number.isNaN(heights[y * size + x]),
  );
  const contradictsNarration =
    Boolean(explained ?? unset) || (snapshot.isOverview && heights.includes(NaN));
  const goTo = (fault: Fault, label: string, point?: Point): ReactElement => (
    <button
      type="button"
      className="homework-link"
      onClick={() => {
        choose(fault);
        showPoint(point);
      }}
    >
      {label}
    </button>
  );
  // Points with no cause may be any number of bugs, or the same one again.
  const isCounted = faults.every(({ cause }) => cause !== 'unknown');
  const count = ['Correct', 'One thing to fix'][faults.length] ?? `${faults.length} things to fix`;
  const text = isCounted ? count : 'Not correct yet';

  return (
    <div className="file-report marked" data-contradicts={contradictsNarration || undefined}>
      <FileHeader
        name={name}
        verdict={{ tone: faults.length > 0 ? 'bad' : 'good', text }}
        cue={map}
      >
        {isPasted ? (
          <button type="button" className="homework-link" onClick={() => showPage(null)}>
            Check another
          </button>
        ) : (
          <ChooseFiles className="homework-link" takesMany onFiles={handInFiles}>
            Check another
          </ChooseFiles>
        )}
        <button
          type="button"
          className="homework-link"
          onClick={() => showPage(hasTable ? TABLE : null)}
        >
          {hasTable ? 'All files' : 'The assignment'}
        </button>
      </FileHeader>
      <section className="marked-faults" aria-label="Report" tabIndex={0}>
        {faults.map((fault, at) => (
          <p key={at} aria-current={fault === current || undefined}>
            <b>{`${TITLES[fault.cause]}.`}</b>{' '}
            <span>{fault.message.replaceAll(/(?<=\(−?\d+,) /g, '\u00a0')}</span>
            <span className="row homework-buttons">
              {goTo(fault, 'Show this step', fault.points[0])}
              {fault.points.length > 1 &&
                goTo(fault, `Show all ${formatCount(fault.points.length)} points`)}
            </span>
          </p>
        ))}
        {note && <p>{note}</p>}
        {faults.length > 0 && (
          <p className="quiet">
            {[
              'Each point is judged from your own parents, so an error that is only handed down is not counted.',
              isTransposed ? ' The grid shows x across.' : '',
              current!.points.length > MOST_MARKS
                ? ` The grid marks the first ${formatCount(MOST_MARKS)}.`
                : '',
            ].join('')}
          </p>
        )}
      </section>
      <GridPanel terrain={terrain} snapshot={snapshot} axis={axis} marks={marks} />
      <Panel place="formula" name="Formula">
        {summed && (summed.cause !== 'order' || summed.studentSum || !step) ? (
          <TwoSums fault={summed} />
        ) : unset ? (
          <p className="marked-no-sum">
            {`Your map has no number at ${formatPoint(unset)}, so there is no sum to show.`}
          </p>
        ) : (
          <LiveFormula terrain={terrain} snapshot={snapshot} axis={axis} />
        )}
      </Panel>
    </div>
  );
}
