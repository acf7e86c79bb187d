import { median } from 'd3-array';

export function millisecondsOf(task: () => unknown): number {
  const start = performance.now();
  task();
  return performance.now() - start;
}

const TURNS = 5;

/**
 * The median time of each task, in milliseconds, over about `calls` calls that each get their number.
 * Tasks take turns, so that other load on the machine slows all alike. A turn is many calls long, so
 * that each task pays for collecting its own garbage. The first turn only warms up.
 */
export function medians(calls: number, ...tasks: ((call: number) => unknown)[]): number[] {
  const perTurn = Math.ceil(calls / TURNS);
  const times = tasks.map((): number[] => []);
  for (let turn = 0; turn < TURNS; turn++) {
    tasks.forEach((task, which) => {
      for (let call = turn * perTurn; call < (turn + 1) * perTurn; call++) {
        times[which].push(millisecondsOf(() => task(call)));
      }
    });
  }
  return times.map((all) => median(all.slice(perTurn)) ?? NaN);
}

export function threeDigits(value: number): number {
  return Number(value.toPrecision(3));
}
