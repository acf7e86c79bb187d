import { median } from 'd3-array';

export function millisecondsOf(task: () => unknown): number {
  const start = performance.now();
  task();
  return performance.now() - start;
}

/**
 * The median time of each task, in milliseconds. Tasks take turns, so that other load on the
 * machine slows all alike. Each gets the round's number, and the first fifth of rounds only warm up.
 */
export function medians(rounds: number, ...tasks: ((round: number) => unknown)[]): number[] {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    tasks.forEach((task, which) => times[which].push(millisecondsOf(() => task(round))));
  }
  return times.map((all) => median(all.slice(Math.floor(rounds / 5))) ?? NaN);
}

export function threeDigits(value: number): number {
  return Number(value.toPrecision(3));
}
