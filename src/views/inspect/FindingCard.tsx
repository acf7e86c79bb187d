import type { ReactElement } from 'react';
import { SECTIONS } from '../../../content/sections.ts';
import type { Finding } from '../../terrain/inspect/inspection.ts';
import { Switch } from '../../ui/Switch.tsx';
import { ViewLink } from '../../stage/ViewLink.tsx';
import { FAULTS } from './faults.ts';

interface Props {
  finding: Finding;
  /** Those that place its evidence, in order. */
  steps: number[];
  /** The step being explained. */
  current: number;
  isMarked: boolean;
  onMark: (isOn: boolean) => void;
  onJump: (step: number) => void;
}

export function FindingCard(props: Props): ReactElement {
  const { finding, steps, current, isMarked, onMark, onJump } = props;
  const { section } = FAULTS[finding.kind];
  const visited = steps.indexOf(current);
  return (
    <article className="finding">
      <h3>{finding.title}</h3>
      <p>{finding.evidence}</p>
      {finding.points.length > 0 && (
        <div className="row report-buttons">
          <Switch isOn={isMarked} onChange={onMark}>
            Marks
          </Switch>
          {steps.length > 0 && (
            <button type="button" onClick={() => onJump(steps[(visited + 1) % steps.length])}>
              {visited < 0 ? 'Go to a marked step' : 'Go to the next mark'}
            </button>
          )}
          {visited >= 0 && <span>{`${visited + 1} of ${steps.length}`}</span>}
        </div>
      )}
      <p>
        <b>Likely cause.</b> <span>{finding.cause}</span>
      </p>
      <p>
        In the lesson:{' '}
        <ViewLink view="lesson" section={section}>
          {SECTIONS.find(({ id }) => id === section)?.title}
        </ViewLink>
      </p>
    </article>
  );
}
