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

/** One task of the page's main thread, in milliseconds. */
export interface Task {
  /** The thread's own CPU time, which leaves out waiting for other processes and for WebGL. */
  cpu: number;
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
  const inOrder = events
    .filter(({ pid, tid }) => pid === main.pid && tid === main.tid)
    .sort((one, other) => one.ts - other.ts || (other.dur ?? 0) - (one.dur ?? 0));
  for (const { name, ts, dur = 0, tdur = 0, args } of inOrder) {
    if (name === 'RunTask' && ts >= taskEnd) {
      tasks.push({ cpu: tdur / 1000, elapsed: dur / 1000, labels: new Set() });
      taskEnd = ts + dur;
    } else if (ts <= taskEnd) tasks.at(-1)?.labels.add(args?.data?.message ?? name);
  }
  if (!tasks.some(({ cpu }) => cpu > 0)) throw new Error('The trace has no thread CPU times.');
  return tasks;
}
