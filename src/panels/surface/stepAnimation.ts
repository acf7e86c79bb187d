import { sideAfter } from '../../terrain/schedule.ts';
import { shows, type Snapshot } from '../../terrain/snapshot.ts';
import type { Step } from '../../terrain/step.ts';
import { movesAt } from '../stepAnimation.ts';
import { countShown, findLattice, heightBefore, MAX_DOTTED_SIDE } from './lattice.ts';

/** Whether the step is acted out. On a finer lattice its point only gets a pin. */
export function isAnimated(snapshot: Snapshot): boolean {
  const { latticeSide } = findLattice(snapshot.field.size, countShown(snapshot));
  const { step } = snapshot;
  return step !== null && Math.max(latticeSide, sideAfter(step.iteration)) <= MAX_DOTTED_SIDE;
}

/** The point goes from the old surface to the average, then by its offset, as far as may show. */
export function heightAtProgress(
  { field, reveal }: Snapshot,
  step: Step,
  progress: number,
): number {
  const moves = movesAt(progress);
  const before = heightBefore(field, step);
  const average = shows(reveal, 'average') ? step.average : before;
  const height = shows(reveal, 'height') ? step.height : average;
  return before + moves.average * (average - before) + moves.offset * (height - average);
}

/** Only the newest point carries the mesh with it. Null for any other step. */
export function movingHeight(snapshot: Snapshot, progress: number): number | null {
  const { step } = snapshot;
  const carriesMesh =
    !snapshot.swell && step?.index === countShown(snapshot) - 1 && isAnimated(snapshot);
  return carriesMesh ? heightAtProgress(snapshot, step, progress) : null;
}
