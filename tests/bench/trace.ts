import type { Page } from '@playwright/test';
import { browser } from './site.ts';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args: { data?: { message?: string } };
}

export type Part = 'script' | 'layout' | 'paint';

const PART_OF_EVENT: Record<string, Part | undefined> = {
  FunctionCall: 'script',
  RunMicrotasks: 'script',
  UpdateLayoutTree: 'layout',
  Layout: 'layout',
  PrePaint: 'paint',
  Paint: 'paint',
  Layerize: 'paint',
  Commit: 'paint',
};

/** One task of the page's main thread, in milliseconds. The parts are shares of `cpu`. */
export interface Task extends Record<Part, number> {
  /** The thread's own CPU time, which leaves out waiting for other processes and for WebGL. */
  cpu: number;
  start: number;
  elapsed: number;
  /** The page's `console.timeStamp` labels, and the names of the trace events within the task. */
  labels: Set<string>;
}

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
const MAIN_THREAD = 'main thread';

/** Every task that the page's main thread runs during `action`, in order. */
export async function tasksDuring(page: Page, action: () => Promise<unknown>): Promise<Task[]> {
  await browser.startTracing(page, { categories: CATEGORIES });
  await action();
  await page.evaluate((label) => console.timeStamp(label), MAIN_THREAD);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const main = events.find(({ args }) => args?.data?.message === MAIN_THREAD);
  if (!main) throw new Error('The trace lacks the main thread.');

  const tasks: Task[] = [];
  let taskEnd = -Infinity;
  let partEnd = -Infinity;
  const inOrder = events
    .filter(({ pid, tid }) => pid === main.pid && tid === main.tid)
    .sort((one, other) => one.ts - other.ts || (other.dur ?? 0) - (one.dur ?? 0));
  for (const { name, ts, dur = 0, tdur = 0, args } of inOrder) {
    if (name === 'RunTask' && ts >= taskEnd) {
      const parts = { script: 0, layout: 0, paint: 0 };
      tasks.push({
        cpu: tdur / 1000,
        start: ts / 1000,
        elapsed: dur / 1000,
        labels: new Set(),
        ...parts,
      });
      taskEnd = ts + dur;
    } else if (ts <= taskEnd) {
      const task = tasks[tasks.length - 1];
      task.labels.add(args?.data?.message ?? name);
      const part = PART_OF_EVENT[name];
      if (!part || ts < partEnd) continue;
      task[part] += tdur / 1000;
      partEnd = ts + dur;
    }
  }
  if (!tasks.some(({ cpu }) => cpu > 0)) throw new Error('The trace has no thread CPU times.');
  return tasks;
}
