// Finds the main-thread tasks that answer each input.
import type { Page } from '@playwright/test';
import { tasksDuring, type Task } from './trace.ts';

export const INPUTS = 40;
/** Long enough for the picture of whatever set the scene. */
const SETTLING_MS = 1000;

/**
 * Runs in the page. Labels the task that takes an input, the second frame after it, and every task
 * spent on the 3D picture that follows: drawing it, asking whether it is done, and showing it.
 */
export function labelAnswers(): void {
  const say = (label: string): void => {
    console.timeStamp(label);
    console.debug(label);
  };
  let picture: 'awaited' | 'begun' | 'shown' | 'done' = 'done';
  let isFenced = false;
  const onInput = (): void => {
    console.timeStamp('input');
    picture = 'awaited';
    requestAnimationFrame(() => requestAnimationFrame(() => say('answered')));
  };
  for (const type of ['keydown', 'pointermove']) addEventListener(type, onInput, { capture: true });

  const after = (prototype: object, name: string, note: () => void): void => {
    const noted = new Proxy(Reflect.get(prototype, name), {
      apply(method, self, args) {
        note();
        if (picture === 'begun' || picture === 'shown') console.timeStamp('picture');
        return Reflect.apply(method, self, args);
      },
    });
    Reflect.set(prototype, name, noted);
  };
  // A slow GPU's picture is shown after its fence, and a quick one's before.
  const finish = (): void => {
    if (picture !== 'shown') return;
    requestAnimationFrame(() => {
      if (picture !== 'shown' || isFenced) return;
      picture = 'done';
      say('picture');
    });
  };
  const gl = WebGL2RenderingContext.prototype;
  after(gl, 'clear', () => picture === 'awaited' && (picture = 'begun'));
  after(gl, 'fenceSync', () => (isFenced = true));
  after(gl, 'getSyncParameter', () => {});
  after(gl, 'deleteSync', () => {
    isFenced = false;
    finish();
  });
  after(ImageBitmapRenderingContext.prototype, 'transferFromImageBitmap', () => {
    if (picture === 'begun') picture = 'shown';
    finish();
  });
}

export type Work = {
  /** From the input until the second frame after it begins. */
  frame: Task[];
  /** What the 3D picture costs after that. */
  picture: Task[];
  /** Elapsed milliseconds from the input to the end of its first painting. */
  wait: number;
}[];

const heard = (page: Page, label: string): Promise<unknown> =>
  page.waitForEvent('console', (line) => line.text() === label);

export const answered = (page: Page, input: () => Promise<unknown>): Promise<unknown> =>
  Promise.all([heard(page, 'answered'), input()]);

/** Each input waits for its 3D picture, so that no two share the cost of one. */
export async function workOf(page: Page, input: (turn: number) => Promise<unknown>): Promise<Work> {
  await page.waitForTimeout(SETTLING_MS);
  const has3d = (await page.locator('canvas[data-drawn]').count()) > 0;
  const tasks = await tasksDuring(page, async () => {
    for (let turn = 0; turn < INPUTS; turn++) {
      await Promise.all([has3d && heard(page, 'picture'), answered(page, () => input(turn))]);
    }
  });
  const work: Work = [];
  let isAnswering = false;
  for (const task of tasks) {
    const { labels, start, elapsed } = task;
    if (labels.has('answered')) isAnswering = false;
    if (labels.has('input')) isAnswering = work.push({ frame: [], picture: [], wait: NaN }) > 0;
    const answer = work.at(-1);
    if (!answer) continue;
    if (isAnswering) answer.frame.push(task);
    else if (labels.has('picture')) answer.picture.push(task);
    if (isAnswering && labels.has('Paint')) answer.wait ||= start + elapsed - answer.frame[0].start;
  }
  // An input that changed nothing would flatter the figure.
  const painted = work.filter(({ wait }) => wait > 0).length;
  if (work.length !== INPUTS || painted < 0.9 * INPUTS)
    throw new Error(`Of ${INPUTS} inputs, ${work.length} arrived and ${painted} were painted.`);
  return work;
}
