import { useDeferredValue, useMemo, useRef, useState, type ReactElement } from 'react';
import { StepPanels } from '../../stage/StepPanels.tsx';
import { useFigure } from '../../stage/useFigure.ts';
import { ViewLink } from '../../stage/ViewLink.tsx';
import type { Shown } from '../../state/figure.ts';
import { closeMap, openFiles } from './actions.ts';
import { ChooseFiles } from '../../ui/ChooseFiles.tsx';
import { FileHeader } from '../../ui/FileView.tsx';
import { locateEvidence } from './evidence.ts';
import { FindingCard } from './FindingCard.tsx';
import { findReason, writeHeadline } from './headline.ts';
import { Measurements } from './Measurements.tsx';
import { Quiz } from './Quiz.tsx';
import type { InspectedMap } from './state.ts';

/** An open map: its steps, and beside them the report. */
export function MapView({ map, shown }: { map: InspectedMap; shown: Shown }): ReactElement {
  const { seek } = useFigure();
  const { inspection, terrain, example, guess } = map;
  const [{ placed, step }] = shown.snapshots;
  const isAsking = example !== null && !guess;
  const key = `${example} ${map.seed} ${map.file} ${isAsking}`;
  // The panels and the report are first laid out in separate tasks, to keep each short.
  const hasPanels = useDeferredValue(true, false);
  const figure = useRef<HTMLDivElement>(null);

  // Each map opens with the marks of its first finding.
  const [choice, setChoice] = useState<{ key: string; finding: number | null }>();
  const marked = isAsking ? null : choice?.key === key ? choice.finding : 0;
  const evidence = useMemo(
    () =>
      inspection.findings.map(({ points }) =>
        locateEvidence(points, inspection.size, terrain.field.size),
      ),
    [inspection, terrain],
  );
  const marks = useMemo(
    () => (marked === null ? [] : evidence[marked]?.marks.filter((mark) => mark.step <= placed)),
    [evidence, marked, placed],
  );
  const reason = findReason(inspection);
  const notes = [...map.notices, ...(isAsking ? [] : inspection.caveats)].filter(
    (note) => note !== reason,
  );

  return (
    <div className="file-report inspected">
      <FileHeader name={map.name} verdict={writeHeadline(map)} cue={key}>
        <ChooseFiles className="bare" onFiles={openFiles}>
          Open a file
        </ChooseFiles>
        <button type="button" className="bare" onClick={closeMap}>
          Close
        </button>
      </FileHeader>
      <div ref={figure} className="inspected-steps">
        {hasPanels && <StepPanels shown={shown} marks={marks} />}
      </div>
      <section key={key} className="report" aria-label="Report" tabIndex={0}>
        {reason && <p>{reason}</p>}
        {!isAsking &&
          inspection.findings.map((finding, at) => (
            <FindingCard
              key={finding.title}
              finding={finding}
              steps={evidence[at].steps}
              current={step ? step.index + 1 : 0}
              isMarked={marked === at}
              onMark={(isOn) => setChoice({ key, finding: isOn ? at : null })}
              onJump={(to) => {
                setChoice({ key, finding: at });
                seek(to);
                figure.current?.scrollIntoView({ block: 'nearest' });
              }}
            />
          ))}
        {example !== null && <Quiz map={map} example={example} />}
        {(notes.length > 0 || map.hasCones) && (
          <ul className="report-notes" aria-label="Notes">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
            {map.hasCones && (
              <li>
                The cones on this terrain are no bug. Averaging four parents makes one at each early
                point, and they stand out when the land is smooth:{' '}
                <ViewLink view="lesson" section="artefacts">
                  see why
                </ViewLink>
                .
              </li>
            )}
          </ul>
        )}
        <Measurements inspection={inspection} cropped={map.cropped} iteration={step?.iteration} />
        {example === null && (
          <p className="quiet">This map stays in this tab. A link cannot hold it.</p>
        )}
      </section>
    </div>
  );
}
