import type { Page } from '@playwright/test';

/** Runs in the page. Frames go on, but they all tell the time `clock.now`. */
export function holdClock() {
  const ask = requestAnimationFrame.bind(window);
  const clock = { now: 0, begun: 0, shown: 0, ask };
  window.requestAnimationFrame = (callback) => ask(() => callback(clock.now));
  const counted = [
    [WebGL2RenderingContext.prototype, 'clear', 'begun'],
    [ImageBitmapRenderingContext.prototype, 'transferFromImageBitmap', 'shown'],
  ] as const;
  for (const [prototype, method, count] of counted) {
    const counting = new Proxy(Reflect.get(prototype, method), {
      apply(real, self, args) {
        if (args[0]) clock[count]++;
        return Reflect.apply(real, self, args);
      },
    });
    Reflect.set(prototype, method, counting);
  }
  Object.assign(window, { clock });
}

/** Moves the clock on, and waits until every 3D picture that follows from it is on the page. */
export async function advanceClock(page: Page, seconds: number) {
  await page.evaluate(`(async () => {
    clock.now += ${1000 * seconds};
    for (let quiet = 0; quiet < 5; quiet = clock.begun === clock.shown ? quiet + 1 : 0)
      await new Promise(clock.ask);
  })()`);
}
