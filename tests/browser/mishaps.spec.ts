import { diamondSquare } from '../../src/terrain/index.ts';
import { expect, test, watchContexts } from './fixtures.ts';
import { button, expectInAddress, open, region } from './helpers.ts';
import { expectPanels, expectStep, narration, PARAMS, settled, timeline } from './panels.ts';

const STEPS = [...diamondSquare(PARAMS)];

for (const [chunk, link, arrives] of [
  ['Compare', '?view=compare', '.compare'],
  ['Present', '?view=present', '.script'],
  ['Inspect', '?view=inspect', '.welcome'],
  ['Worksheet', '?view=worksheet', '.qr-code'],
  ['buildTerrain.worker', '?view=steps&size=1025', '.scale-bars li:nth-child(10)'],
  ['inspectSource.worker', '?view=inspect&example=2', '.inspected'],
]) {
  test(`a failed ${chunk} chunk says so, and can be retried`, async ({ page, expectError }) => {
    expectError(/ERR_FAILED|could not be loaded|Minified React error #419/);
    const code = new RegExp(`/${chunk}-[^/]*\\.js`);
    await page.route(code, (route) => route.abort());
    await open(page, link);
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await page.unroute(code);
    await button(page, 'Try again').click();
    await expect(page.locator(arrives).first()).toBeAttached();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

for (const [view, worker, arrives] of [
  ['inspect', 'inspectSource.worker', '.inspected'],
  ['homework', 'markFiles.worker', '[aria-label=Report]'],
]) {
  test(`${worker} is gone after a redeploy, and Reload keeps the settings`, async ({
    page,
    expectError,
  }) => {
    expectError(/404/);
    const code = new RegExp(`/${worker}-[^/]*\\.js`);
    const buffer = Buffer.from(Array(9).fill('1,5,2,8,3,9,4,7,6').join('\n'));
    const handIn = () =>
      page.locator('[type=file]').setInputFiles({ name: 'map.csv', mimeType: 'text/csv', buffer });
    await page.route(code, (route) => route.fulfill({ status: 404 }));
    await open(page, `?view=${view}&seed=77`);
    await handIn();
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await page.unroute(code);
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload the page').click()]);
    await expectInAddress(page, { view, seed: 77 });
    await handIn();
    await expect(page.locator(arrives)).toBeVisible();
  });
}

test('without a network, trying again keeps the page', async ({ page, context, expectError }) => {
  expectError(/ERR_INTERNET_DISCONNECTED|could not be loaded/);
  await open(page, '?view=steps&size=5&step=3');
  await context.setOffline(true);
  await button(page, 'Share').click();
  const looked = page.waitForEvent('requestfailed', (request) => request.url().includes('?'));
  await button(page, 'Try again').click();
  await looked;
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expectStep(page, 3);
});

test('a main script that is gone says so, and Reload opens the link', async ({
  page,
  expectError,
}) => {
  expectError(/404/);
  await page.route(/index-.*\.js/, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto('./?view=present');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await button(page, 'Reload the page').click();
  await expect(page.locator('.script')).toBeAttached();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

for (const [feature, removal] of [
  ['popovers', 'delete HTMLElement.prototype.popover'],
  ['light-dark()', 'CSS.supports = () => false'],
]) {
  test(`a browser without ${feature} is told which ones work`, async ({ page }) => {
    await page.addInitScript(removal);
    await open(page);
    await expect(page.getByRole('alert')).toContainText('Firefox 125 or Safari 17.5');
    await button(page, 'Read it anyway').click();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('a worker that crashes says so, keeps the last picture, and can be retried', async ({
  page,
  expectError,
}) => {
  expectError(/out of memory/);
  await page.addInitScript(() => {
    const crash = URL.createObjectURL(
      new Blob(['onmessage = () => { throw Error("out of memory") }']),
    );
    let started = 0;
    window.Worker = new Proxy(Worker, {
      construct: (Real, [url]) => new Real(started++ === 0 ? crash : url),
    });
  });
  await open(page, '?view=steps&size=5&step=3');
  await button(page, 'Settings').click();
  await page.getByRole('dialog').getByLabel('Size').selectOption('1025');
  await expect(page.getByRole('alert')).toContainText('stopped unexpectedly');
  await expectPanels(page, STEPS[2], ['grid']);
  await button(page, 'Try again').click();
  await expect(page.locator('.narration-position')).toContainText('of 1,050,621');
});

test('a key held down takes every step, within the address’s rate limit', async ({ page }) => {
  await page.addInitScript(() => {
    const times: number[] = [];
    history.replaceState = new Proxy(history.replaceState.bind(history), {
      apply: (write, self, args) => (
        times.push(performance.now()),
        Reflect.apply(write, self, args)
      ),
    });
    Object.assign(window, { times });
  });
  await open(page, '?view=steps&size=33&step=0');
  for (let repeat = 0; repeat < 300; repeat++) await page.keyboard.down('ArrowRight');
  await expectStep(page, 300);
  await expectInAddress(page, { step: 300 });
  const times = await page.evaluate<number[]>('times');
  const busiest = Math.max(
    ...times.map((from) => times.filter((time) => time >= from && time <= from + 30_000).length),
  );
  expect(busiest).toBeLessThanOrEqual(100);
});

test('playback carries on from where a hidden tab left it', async ({ page }) => {
  await page.clock.install();
  await open(page, '?view=steps&size=5&step=0');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, 'Play').click();
  await page.clock.runFor(100);
  // A hidden tab gets no frames, and then one that is very late.
  await page.clock.fastForward(600_000);
  expect(Number(await timeline(page).getAttribute('aria-valuenow'))).toBeLessThanOrEqual(2);
  await page.clock.runFor(30_000);
  await expectStep(page, 21);
  await expect(button(page, 'Play')).toBeVisible();
});

test('a noise beside diamond-square steps by point, and gains an octave each iteration', async ({
  page,
}) => {
  await open(page, '?view=compare&size=65&method2=simplex&step=5');
  await expect(region(page, 'Formula')).toContainText('in iteration 1');
  await button(page, 'Next step').click();
  await settled(page);
  await expect(region(page, 'Formula')).toContainText('in iteration 2');
  await expect(narration(page)).toContainText(/\(16,\s16\)/);
});

test.describe('with WebGL', () => {
  test.use({ webgl: true });

  test('a lost context recovers, and shows the step taken meanwhile', async ({ page }) => {
    await page.addInitScript(watchContexts);
    await open(page, '?view=steps&size=5&step=1');
    const canvas = region(page, 'Surface').locator('canvas[data-drawn]');
    const lost = await canvas.elementHandle();
    await page.evaluate('loseContext()');
    await button(page, 'Next step').click();
    await expect.poll(() => lost!.evaluate((element) => element.isConnected)).toBe(false);
    await expect(canvas).toBeAttached();
    expect(await page.evaluate('contexts.map((gl) => gl.isContextLost())')).toEqual([true, false]);
    await expectPanels(page, STEPS[1], ['surface']);
  });
});
