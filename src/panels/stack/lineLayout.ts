import { cumsum, range, sum } from 'd3-array';
import { measureRange, type Range } from '../../terrain/heightfield.ts';
import { iterationCount } from '../../terrain/schedule.ts';
import type { Step } from '../../terrain/step.ts';
import type { Box } from '../../ui/useBox.ts';

/** Where the line and its stack lie in their box, in pixels. */
export interface LineLayout extends Box {
  x: (along: number) => number;
  y: (height: number) => number;
  /** Where the land under the line ends. */
  ground: number;
  /** The middle of each iteration's row. There are none until the scale has been taught. */
  rows: number[];
  /** The room that the first row has each side of its middle. */
  halfRow: number;
}

/** The line's share of the height. The stack has the rest. */
const LINE_SHARE = 0.58;
/** In em. */
const MARGINS = { left: 2.1, right: 3.9, top: 0.9, underLine: 0.9, heading: 1.6, bottom: 0.3 };
const LOWEST_ROW = 0.95;

/** The line alone needs room for the numbers over and under its points. */
const PLAIN_MARGINS = { ...MARGINS, left: 2.2, right: 2.2, top: 2.4, underLine: 2.2 };

/** All that the picture must hold: every point and, with `hasScales`, its ± bar. */
export function measureLine(steps: Step[], hasScales: boolean): Range {
  return measureRange([
    ...steps[0].parents.map(({ height }) => height),
    // So that the picture holds still when the first midpoint is dragged down and let go.
    steps[0].average + steps[0].scale,
    ...steps.flatMap(({ height, average, scale }) =>
      hasScales ? [height, average - scale, average + scale] : height,
    ),
  ]);
}

export function layOutLine(
  box: Box,
  steps: Step[],
  { low, high }: Range,
  hasScales: boolean,
): LineLayout {
  const { width, height, em } = box;
  const size = steps.length + 2;
  const margins = hasScales ? MARGINS : PLAIN_MARGINS;
  const [left, right] = [margins.left * em, width - margins.right * em];
  const ground = hasScales ? LINE_SHARE * height : height;
  const [top, bottom] = [margins.top * em, ground - margins.underLine * em];

  const stackTop = ground + MARGINS.heading * em;
  const room = height - MARGINS.bottom * em - stackTop;
  const count = hasScales ? iterationCount(size) : 0;
  const lowest = Math.min(LOWEST_ROW * em, room / count);
  // The rows halve, and so hold still, unless a scale that shrinks more slowly needs the room.
  const shares = range(count).map((row) =>
    Math.max(2 ** -row, steps[2 ** row - 1].scale / steps[0].scale || 0),
  );
  const heights = shares.map((share) => lowest + ((room - count * lowest) * share) / sum(shares));
  return {
    ...box,
    x: (along) => left + ((right - left) * along) / (size - 1),
    y: (value) => bottom - ((bottom - top) * (value - low)) / (high - low),
    ground,
    rows: Array.from(cumsum(heights), (end, row) => stackTop + end - heights[row] / 2),
    halfRow: heights[0] / 2 - 1,
  };
}
