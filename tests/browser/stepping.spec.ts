import { diamondSquare, generate } from '../../src/terrain/index.ts';
import { expect, test } from './fixtures.ts';
import { button, expectInAddress, open, region } from './helpers.ts';
import { expectPanels, expectStep, narration, timeline, PARAMS } from './panels.ts';

const STEPS = [...diamondSquare(PARAMS)];

test('grid, formula and narration agree with the engine, forwards and backwards', async ({
  page,
}) => {
  await open(page, '?view=steps&size=5&step=0');
  const placed = region(page, 'Grid').locator('[data-point]');
  await expect(placed).toHaveCount(4);
  for (const step of STEPS) {
    await button(page, 'Next step').click();
    await expectPanels(page, step, ['grid', 'formula', 'narration']);
    await expect(placed).toHaveCount(5 + step.index);
  }
  for (const step of STEPS.slice(0, -1).reverse()) {
    await button(page, 'Previous step').click();
    await expectPanels(page, step, ['grid', 'formula', 'narration']);
    await expect(placed).toHaveCount(5 + step.index);
  }
});

test('the code agrees with the engine, forwards and backwards', async ({ page }) => {
  await open(page, '?view=steps&size=5&step=0&panel=code');
  for (const step of STEPS) {
    await page.keyboard.press('ArrowRight');
    await expectPanels(page, step, ['code', 'narration']);
  }
  for (const step of STEPS.slice(0, -1).reverse()) {
    await page.keyboard.press('ArrowLeft');
    await expectPanels(page, step, ['code', 'narration']);
  }
});

test('tapping a placed point shows how it was made', async ({ page }) => {
  await open(page, '?view=steps&size=5');
  const step = STEPS[6];
  await page.locator(`.stage [data-point="${step.x},${step.y}"]`).click({ force: true });
  await expectPanels(page, step, ['grid', 'formula', 'narration']);
  await expectStep(page, STEPS.length);
});

test('keys and buttons move by point, phase and iteration', async ({ page }) => {
  // A 9 × 9 grid's phases end at steps 1, 5, 9, 21, 37 and 77.
  await open(page, '?view=steps&size=9&step=0');
  for (const [key, step] of [
    ['ArrowLeft', 0],
    ['ArrowRight', 1],
    ['Shift+ArrowRight', 5],
    ['Shift+ArrowRight', 9],
    ['Shift+ArrowUp', 21],
    ['ArrowLeft', 20],
    ['Shift+ArrowLeft', 9],
    ['Shift+ArrowDown', 5],
    ['Shift+End', 77],
    ['ArrowRight', 77],
    ['Shift+Home', 0],
  ] as const) {
    await page.keyboard.press(key);
    await expectStep(page, step);
  }
  for (const [name, step] of [
    ['Next iteration', 5],
    ['Next iteration', 21],
    ['Next phase', 37],
    ['Previous iteration', 21],
    ['Previous phase', 9],
  ] as const) {
    await button(page, name).click();
    await expectStep(page, step);
  }
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Shift');
});

test('the timeline seeks by pointer and by key, with room for early iterations', async ({
  page,
}) => {
  await open(page, '?view=steps&size=257');
  const { width, height } = (await timeline(page).boundingBox())!;
  for (const iteration of [1, 2, 8]) {
    const x = ((iteration - 0.4) / 8) * width;
    await timeline(page).click({ position: { x, y: height / 2 } });
    await expect(timeline(page)).toHaveAttribute(
      'aria-valuetext',
      new RegExp(`iteration ${iteration},`),
    );
  }
  await timeline(page).press('Home');
  await expectStep(page, 0);
  await timeline(page).press('ArrowUp');
  await expectStep(page, 1);
  await timeline(page).press('End');
  await expectStep(page, 257 * 257 - 4);
});

test('play advances, pause holds, and playback stops at the end', async ({ page }) => {
  await page.clock.install();
  await open(page, '?view=steps&size=5&step=0');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const position = async () => Number(await timeline(page).getAttribute('aria-valuenow'));

  await button(page, 'Play').click();
  await page.clock.runFor(3000);
  await button(page, 'Pause').click();
  const paused = await position();
  expect(paused).toBeGreaterThan(1);
  expect(paused).toBeLessThan(STEPS.length);
  await page.clock.runFor(3000);
  await expectStep(page, paused);
  await expectPanels(page, STEPS[paused - 1], ['grid', 'narration']);

  await timeline(page).press('End');
  for (let back = 0; back < 3; back++) await timeline(page).press('ArrowLeft');
  await timeline(page).press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.clock.runFor(4000);
  await expectStep(page, STEPS.length);
  await expect(button(page, 'Play')).toBeVisible();
});

test('changing a parameter keeps the place', async ({ page }) => {
  await open(page, '?view=steps&size=5&step=8');
  await button(page, 'Settings').click();
  const settings = page.getByRole('dialog', { name: 'Settings' });
  const params = { ...PARAMS };
  for (const [label, name, typed, value] of [
    ['Roughness', 'roughness', '0,5', 0.5],
    ['Amplitude', 'amplitude', '80', 80],
    ['Seed', 'seed', '3', 3],
  ] as const) {
    await settings.getByRole('textbox', { name: label }).fill(typed);
    params[name] = value;
    await expectPanels(page, [...diamondSquare(params)][7], ['grid', 'formula', 'narration']);
  }
  await settings.getByRole('combobox', { name: 'Size' }).selectOption('33');
  await expectPanels(page, [...diamondSquare({ ...params, size: 33 })][7], [
    'formula',
    'narration',
  ]);
  await expectInAddress(page, { ...params, size: 33, step: 8 });
});

test('a bad value in a box is named, and changes nothing', async ({ page }) => {
  await open(page, '?view=steps&size=5&step=8');
  const before = await narration(page).textContent();
  await button(page, 'Settings').click();
  const settings = page.getByRole('dialog', { name: 'Settings' });
  await settings.getByRole('textbox', { name: 'Roughness' }).fill('35');
  await page.keyboard.press('Enter');
  await expect(settings.getByRole('alert')).toContainText(/Roughness.*35/);
  await expect(narration(page)).toHaveText(before!);
});

test('Escape in a box brings the old value back', async ({ page }) => {
  await open(page, '?view=compare');
  const box = page.getByRole('textbox', { name: 'Roughness' }).first();
  await box.selectText();
  await box.pressSequentially('35');
  await box.press('Escape');
  await expect(box).toHaveValue('0.5');
});

test('the arrow keys still step after a click on the code', async ({ page }) => {
  await open(page, '?view=steps&size=5&step=3&panel=code');
  await region(page, 'Code').locator('pre').click();
  await page.keyboard.press('ArrowRight');
  await expectStep(page, 4);
  await expect(region(page, 'Formula')).toBeInViewport({ ratio: 0.99 });
});

test('a 2049 grid is made in a worker, and steps as the engine does', async ({ page }) => {
  const params = { ...PARAMS, size: 2049 };
  const field = generate(params);
  const stepAt = (index: number) => diamondSquare(params, index, field).next().value;
  const worker = page.waitForEvent('worker');
  await open(page, '?view=steps&size=2049&step=3000000');
  await worker;
  await expectPanels(page, stepAt(2_999_999), ['formula', 'narration']);
  await button(page, 'Next step').click();
  await expectPanels(page, stepAt(3_000_000), ['formula', 'narration']);
});

test('of several slow changes, the last is the one that shows', async ({ page }) => {
  await open(page, '?view=steps&size=2049&step=3');
  await button(page, 'Settings').click();
  const seed = page.getByRole('dialog').getByRole('textbox', { name: 'Seed' });
  await seed.clear();
  await seed.pressSequentially('1234');
  await expect(page.locator('.view')).toHaveAttribute('aria-busy', 'false');
  const [, , step] = diamondSquare({ ...PARAMS, size: 2049, seed: 1234 });
  await expectPanels(page, step, ['formula', 'narration']);
});
