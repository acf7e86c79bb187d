import { useState, type ReactElement } from 'react';
import type { Detail } from '../panels/formula/detail.ts';
import type { Point } from '../terrain/heightfield.ts';
import type { TerrainParams } from '../terrain/parameters.ts';
import type { Snapshot } from '../terrain/snapshot.ts';
import { judgeAverage, judgeParents, judgeRange } from '../text/feedback/predictions.ts';
import type { AnswerVerdict } from '../text/feedback/verdict.ts';
import { about, stepNumbers } from '../text/stepNumbers.ts';
import { AnswerBox } from '../ui/AnswerBox.tsx';
import { CheckButton } from '../ui/CheckButton.tsx';
import { Feedback } from '../ui/Feedback.tsx';
import { useDetail } from './parts.ts';
import { useFigureState } from './useFigure.ts';
import './prediction.css';

interface Question {
  hint: string;
  /** Absent where there is nothing to type. */
  box?: { label: string; placeholder: string };
  /** Absent where there is nothing to answer. */
  judge?: (text: string) => AnswerVerdict;
}

function questionAt(
  snapshot: Snapshot,
  picked: Point[],
  detail: Detail,
  params?: TerrainParams,
): Question {
  const { step, field, reveal } = snapshot;
  if (step && reveal === 'place') {
    return {
      hint:
        picked.length > 0
          ? `${picked.length} picked. Pick one again to drop it.`
          : 'Pick them on the grid, or take the next step to see.',
      judge: () => judgeParents(picked, step, field.size),
    };
  }
  if (step && reveal === 'parents') {
    return {
      hint: 'Work it out, or take the next step to see.',
      box: { label: 'Your average', placeholder: 'average' },
      judge: (text) => judgeAverage(text, step, field),
    };
  }
  if (!params) return { hint: 'This terrain was measured, so no rule gives its offsets.' };
  if (detail === 'offset') return { hint: 'Nothing is left to work out. Only the offset decides.' };
  if (step && reveal === 'average') {
    const rule = detail === 'roughness' ? params : undefined;
    return {
      hint: rule
        ? `Amplitude ${rule.amplitude}, roughness ${rule.roughness}, iteration ${step.iteration}.`
        : `The scale is ${about(stepNumbers(step).scale)}, and the draw is from −1 to 1.`,
      box: { label: 'Your range', placeholder: 'low to high' },
      judge: (text) => judgeRange(text, step, rule),
    };
  }
  if (step?.isSetByHand) return { hint: 'This offset was set by hand, so it may lie anywhere.' };
  return { hint: 'Nothing is left to work out. Only the draw decides.' };
}

function Row({ snapshot, params }: { snapshot: Snapshot; params?: TerrainParams }): ReactElement {
  const picked = useFigureState((state) => state.guess);
  const [text, setText] = useState('');
  const [checked, setChecked] = useState<{ text: string; picked: Point[] } | null>(null);
  const { hint, box, judge } = questionAt(snapshot, picked, useDetail(), params);
  const isCurrent = checked?.text === text && checked.picked === picked;
  return (
    <form className="prediction" aria-label="Prediction">
      {box && (
        <AnswerBox
          aria-label={box.label}
          placeholder={box.placeholder}
          value={text}
          onChange={setText}
        />
      )}
      {judge && <CheckButton onCheck={() => setChecked({ text, picked })} />}
      <Feedback verdict={isCurrent && judge ? judge(text) : null}>{hint}</Feedback>
    </form>
  );
}

/** A place to answer the narration's question. Answering is optional, and reveals nothing. */
export default function Prediction({ snapshot }: { snapshot: Snapshot }): ReactElement {
  const params = useFigureState(({ shown }) => {
    const terrain = shown.terrains[shown.snapshots.indexOf(snapshot)];
    return terrain?.kind === 'generated' ? terrain.spec.params : undefined;
  });
  const question = JSON.stringify([params, snapshot.placed, snapshot.reveal]);
  return <Row key={question} snapshot={snapshot} params={params} />;
}
