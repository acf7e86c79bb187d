import { useState, type ReactElement } from 'react';
import type { Point } from '../../terrain/heightfield.ts';
import type { FullParams } from '../../terrain/parameters.ts';
import type { HeightAxis, Snapshot } from '../../terrain/snapshot.ts';
import type { Step } from '../../terrain/step.ts';
import { stepNumbers } from '../../text/stepNumbers.ts';
import { isMovable, type Editor } from '../editor.ts';
import { POINT_LETTER, roleOfParent } from '../roles.ts';
import type { StepProgress } from '../stepAnimation.ts';
import { Board } from './Board.tsx';
import type { Detail } from './detail.ts';
import { NUMBER_LINE_HEIGHT, NumberLine } from './NumberLine.tsx';
import { workStep } from './stepWorking.ts';

interface Props {
  snapshot: Snapshot & { step: Step };
  axis: HeightAxis;
  /** Absent for an imported map, whose offsets are measured. */
  params?: FullParams;
  /** The offsets were rounded to whole numbers, so they are given as on a worksheet. */
  isWhole?: boolean;
  detail?: Detail;
  /** A line has words of its own, and is itself the picture of the sum. */
  isOnLine?: boolean;
  editor?: Editor;
  stepProgress?: StepProgress;
}

/** One step: its rule, its numbers under their symbols, and the same sum on a number line. */
export function StepFormula(props: Props): ReactElement {
  const { snapshot, axis, params, isWhole, detail = 'roughness', isOnLine, stepProgress } = props;
  const { step, reveal, field } = snapshot;
  const numbers = stepNumbers(step);
  const editor = reveal === 'height' ? props.editor : undefined;
  const editorAt = (point: Point): Editor | undefined =>
    isMovable(field.size, point) ? editor : undefined;

  // A draw that is being moved sets its offset by hand, and must not vanish under the pointer.
  const [heldDraw, holdDraw] = useState<number | null>(null);
  const isDrawn = !step.isSetByHand || (heldDraw === step.index && step.scale > 0);
  // The equations as data, which Board sets on the page.
  const working = workStep({
    step,
    numbers,
    reveal,
    detail,
    axis,
    params,
    isOnLine,
    editor,
    hasDraw: detail !== 'offset' && !isWhole && isDrawn,
    pointEditor: editorAt(step),
    onMoveDraw: () => holdDraw(step.index),
  });

  function grip(parent?: number): ((height: number) => void) | undefined {
    const point = parent === undefined ? step : step.parents[parent];
    const own = editorAt(point);
    return own && ((height) => own.setHeight(point, height));
  }

  return (
    <Board working={working} stepProgress={stepProgress} pictureHeight={NUMBER_LINE_HEIGHT}>
      {!isOnLine && (
        <NumberLine
          sum={{
            points: step.parents.map((parent) => ({ ...parent, role: roleOfParent(parent.name) })),
            start: { label: 'average', value: step.average, text: numbers.average.text },
            band: { label: params ? 'scale' : 'largest', value: step.scale },
            move: { label: 'offset', value: step.offset, text: numbers.offset.text },
            letter: POINT_LETTER[step.phase],
          }}
          hidesBand={detail === 'offset'}
          {...{ reveal, stepProgress, grip }}
          onDragging={editor?.setDragging}
        />
      )}
    </Board>
  );
}
