import { least } from 'd3-array';
import type { MouseEvent, ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Editor } from '../../panels/editor.ts';
import { layOutLine } from '../../panels/stack/lineLayout.ts';
import { LineStack } from '../../panels/stack/LineStack.tsx';
import { movesAt } from '../../panels/stepAnimation.ts';
import { useFigure } from '../../stage/useFigure.ts';
import type { Range } from '../../terrain/heightfield.ts';
import { swellLine } from '../../terrain/line.ts';
import type { Step } from '../../terrain/step.ts';
import { useBox } from '../../ui/useBox.ts';
import { Handles } from './Handles.tsx';
import { SplitMarks } from './SplitMarks.tsx';

interface Props {
  steps: Step[];
  /** How many are placed. */
  count: number;
  /** The one that the formula explains. */
  step: Step;
  /** No step has just been taken or picked, so nothing is animated. */
  isResting: boolean;
  /** How many were placed before a move by iterations. */
  swellsFrom?: number;
  hasScales: boolean;
  axis: Range;
  editor: Editor;
}

export function LinePicture(props: Props): ReactElement {
  const { steps, count, step, isResting, swellsFrom = count, hasScales, axis, editor } = props;
  const { stepProgress, swellProgress, pick } = useFigure();
  const [ref, box] = useBox<HTMLDivElement>();
  const layout = layOutLine(box, steps, axis, hasScales);
  const moves = movesAt(useStore(stepProgress, (progress) => (isResting ? 1 : progress)));
  // The newest point carries the line with it as it moves. An older one has points that lean on it.
  const offset = step.offset * (step === steps[count - 1] ? moves.offset : 1);
  const moving = { ...step, offset, height: step.average + offset };
  const drawn = steps.map((other) => (other === step ? moving : other));
  const placed = drawn.slice(0, count);
  const progress = useStore(swellProgress);
  const swelling =
    progress < 1 && swellsFrom !== count && swellLine(steps, swellsFrom, count, progress);

  function pickNearest({ clientX, currentTarget }: MouseEvent): void {
    const at = clientX - currentTarget.getBoundingClientRect().left;
    const nearest = least(placed, ({ x }) => Math.abs(layout.x(x) - at));
    if (nearest && nearest !== moving) pick(nearest);
  }

  return (
    <div
      ref={ref}
      className="line-stack"
      data-plain={!hasScales || undefined}
      data-finished={(isResting && count > 0) || undefined}
    >
      <LineStack
        layout={layout}
        {...(swelling || { steps: drawn, count })}
        current={swelling ? steps[swelling.count - 1] : moving}
        onClick={pickNearest}
      >
        {!swelling && (
          <SplitMarks
            layout={layout}
            step={step}
            height={moving.height}
            moves={moves}
            isPlaced={count > 0}
          />
        )}
      </LineStack>
      {!swelling && (
        <Handles
          {...{ layout, placed, axis, editor }}
          ends={steps[0].parents}
          step={moving}
          appeared={moves.average}
        />
      )}
    </div>
  );
}
