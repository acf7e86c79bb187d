import { useLayoutEffect, type RefObject } from 'react';
import { ease } from '../terrain/swell.ts';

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
  const between = (from: number, to: number): number => ease((progress - from) / (to - from));
  // The point rests at its average for long enough to be read.
  return { parents: between(0, 0.2), average: between(0.15, 0.35), offset: between(0.65, 1) };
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

/** Names the move under way in the root's `data-moment`, without rendering. At rest there is none. */
export function useStepMoment(root: RefObject<HTMLElement | null>, progress?: StepProgress): void {
  useLayoutEffect(() => {
    const element = root.current!;
    const show = (now: number): void => {
      const moves = movesAt(now);
      const moment = MOVES.findLast((move) => moves[move] > 0) ?? 'parents';
      if (now >= 1) element.removeAttribute('data-moment');
      else if (element.dataset.moment !== moment) element.setAttribute('data-moment', moment);
    };
    show(progress?.getState() ?? 1);
    return progress?.subscribe(show);
  }, [root, progress]);
}
