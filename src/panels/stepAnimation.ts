import { useLayoutEffect, type RefObject } from 'react';
import { clamp } from '../terrain/clamp.ts';

/** How far the current step's animation has come, from 0 to 1. It rests at 1. */
export interface StepProgress {
  getState: () => number;
  subscribe: (listener: (progress: number) => void) => () => void;
}

/** The parents light up, the point appears, the offset moves it. */
const MOVES = ['parents', 'average', 'offset'] as const;

/** Each from 0 to 1 in turn. */
export type StepMoves = Record<(typeof MOVES)[number], number>;

export function movesAt(progress: number): StepMoves {
  const ease = (from: number, to: number): number => {
    const linear = clamp((progress - from) / (to - from), 0, 1);
    return linear * linear * (3 - 2 * linear);
  };
  return { parents: ease(0, 0.3), average: ease(0.25, 0.5), offset: ease(0.55, 1) };
}

/**
 * Keeps the CSS variables --parents, --average and --offset in step with the animation, without
 * rendering. Each goes only on the descendants that `movers` selects for it, and is not inherited
 * (see stepAnimation.css), so that a frame restyles little.
 */
export function useStepAnimation(
  root: RefObject<HTMLElement | null>,
  progress: StepProgress | undefined,
  movers: Record<keyof StepMoves, string>,
): void {
  useLayoutEffect(() => {
    const moved = MOVES.map((move) => ({
      move,
      elements: root.current?.querySelectorAll<HTMLElement>(movers[move]),
    }));
    let shown: Partial<StepMoves> = {};
    const animate = (now: number): void => {
      const amounts = movesAt(now);
      for (const { move, elements } of moved) {
        if (amounts[move] === shown[move]) continue;
        elements?.forEach(({ style }) => style.setProperty(`--${move}`, String(amounts[move])));
      }
      shown = amounts;
    };
    animate(progress?.getState() ?? 1);
    return progress?.subscribe(animate);
  });
}
