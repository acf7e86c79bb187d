import { artefactRatios, diamondSquare, generate } from '../../src/terrain/index.ts';
import { expect, test } from './fixtures.ts';
import { button, expectInAddress, navLink, open, region } from './helpers.ts';
import { expectNumbers, fingerprint, readPart, narration, numbersIn, PARAMS } from './panels.ts';
import { built } from './sections.ts';

test('compared terrains are equal through iteration 1, and part after it', async ({ page }) => {
  await open(page);
  await page.getByRole('link', { name: 'Compare', exact: true }).click();
  await expectInAddress(page, { view: 'compare', roughness: 0.5 });
  await button(page, 'Grid').click();
  await page.keyboard.press('Shift+Home');

  const placed = (side: string) =>
    region(page, `Grid, ${side}`).locator('[data-point]').allTextContents();
  for (let index = 0; index < 7; index++) {
    await button(page, 'Next step').click();
    await expect(narration(page)).toContainText(index < 5 ? 'on both sides' : 'on the right');
    const steps = [0.5, 2].map(
      (roughness) => diamondSquare({ ...PARAMS, roughness }, index).next().value,
    );
    for (const [at, side] of ['left', 'right'].entries()) {
      const sum = page
        .getByRole('group', { name: `On the ${side}` })
        .locator('.stack-line')
        .last();
      const text = (await sum.textContent())!;
      const { average, scale, draw, height } = steps[at];
      expectNumbers(numbersIn(text), [average, scale, draw, height], text);
    }
    const [left, right] = [await placed('left'), await placed('right')];
    expect(left).toHaveLength(index + 5);
    expect(left.join() === right.join(), `equal at step ${index + 1}`).toBe(index < 5);
  }
});

test('each compared side has its own roughness', async ({ page }) => {
  await open(page, '?view=compare&panel=grid');
  const map = (side: string) => fingerprint(region(page, `Grid, ${side}`).locator('canvas'));
  expect(await map('left')).not.toBe(await map('right'));
  const right = page.getByRole('group', { name: 'The right terrain' });
  await right.getByRole('slider', { name: 'Roughness' }).fill('0.5');
  await expect(async () => expect(await map('left')).toBe(await map('right'))).toPass();
  await expectInAddress(page, { roughness: 0.5, roughness2: 0.5 });
});

test('while one side is smoothed, the other keeps its colours until the slider is let go', async ({
  page,
}) => {
  await open(page, '?view=compare&panel=grid&roughness=0.1');
  const other = () => fingerprint(region(page, 'Grid, right').locator('canvas'));
  const before = await other();
  const slider = page.getByRole('slider', { name: 'Roughness' }).first();
  const { x, y, width, height } = (await slider.boundingBox())!;
  await page.mouse.move(x + 0.05 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.9 * width, y - 100, { steps: 4 });
  expect(Number(await slider.inputValue())).toBeGreaterThan(2);
  expect(await other()).toBe(before);
  await page.mouse.up();
  await expect.poll(other).not.toBe(before);

  // It is then the picture that the link gives.
  const after = await other();
  await page.reload();
  await expect.poll(other).toBe(after);
});

test('zooming out and back finds the same rocks', async ({ page }) => {
  await open(page, '?view=zoom');
  const window = region(page, 'Window').locator('canvas');
  await region(page, 'Whole map')
    .getByRole('application')
    .click({ position: { x: 30, y: 50 } });
  const seen = [await fingerprint(window)];
  const magnified = (level: number) =>
    expect(page.getByText(`Magnified ${(2 ** level).toLocaleString('en')}×`)).toBeVisible();
  for (let level = 1; level <= 16; level++) {
    await button(page, 'Go closer').click();
    await magnified(level);
    seen.push(await fingerprint(window));
  }
  expect(new Set(seen).size).toBe(17);

  for (const level of [0, 16, 5]) {
    await page.getByRole('slider', { name: 'Magnification' }).fill(String(level));
    await magnified(level);
    expect(await fingerprint(window)).toBe(seen[level]);
  }
  await expectInAddress(page, { zoom: 5 });
  await page.reload();
  await magnified(5);
  expect(await fingerprint(window)).toBe(seen[5]);
});

test('the artefact view measures all four methods, under a light that moves', async ({ page }) => {
  await open(page, '?view=artefacts');
  const specimens = page.locator('.specimens .panel');
  await expect(specimens).toHaveCount(4);
  for (const [method, name] of [
    ['diamond-square', /^Diamond/],
    ['midpoint', /^Midpoint/],
    ['perlin', /^Perlin/],
    ['simplex', /^Simplex/],
  ] as const) {
    const { spike, crease } = artefactRatios(
      generate({ ...PARAMS, size: 257, roughness: 2, method }),
    );
    const ratios = page.getByRole('region', { name }).locator('.ratios');
    expectNumbers(numbersIn((await ratios.textContent())!), [spike!, crease!], method);
  }
  const map = () => fingerprint(specimens.first().locator('canvas'));
  const before = await map();
  await page.getByRole('slider', { name: 'Light from' }).first().fill('45');
  await expect.poll(map).not.toBe(before);
});

test('wrapping makes the seam between tiles vanish', async ({ page }) => {
  await open(page, '?view=embed&show=tiles&edges=available');
  const tiles = region(page, 'Tiled map');
  await expect(tiles).toContainText('cliff');
  const before = await fingerprint(tiles.locator('canvas'));
  await page.getByRole('combobox', { name: 'Edges' }).selectOption('wrap');
  await expect(tiles).toContainText('opposite borders are identical');
  expect(await fingerprint(tiles.locator('canvas'))).not.toBe(before);
});

for (const method of ['perlin', 'simplex'] as const) {
  test(`${method} noise steps by octave, to the engine's height`, async ({ page }) => {
    await open(page, `?view=embed&size=33&method=${method}&step=0`);
    await expect(narration(page)).toContainText('starts at zero');
    const totals = new Set<number>();
    for (let octave = 1; octave <= 5; octave++) {
      await button(page, 'Next step').click();
      await expect(narration(page)).toContainText(`Octave ${octave}`);
      totals.add(await fingerprint(region(page, 'Grid').locator('canvas').nth(1)));
    }
    expect(totals.size).toBe(5);
    const { heights } = generate({ ...PARAMS, size: 33, method });
    await expect(async () => {
      const { numbers: sum } = await readPart(region(page, 'Formula'), 'point');
      expectNumbers(sum.slice(-1), [heights[16 * 33 + 16]], 'the height at the centre');
    }).toPass();
  });
}

test('a control in the prose changes its own section’s figure', async ({ page }) => {
  await open(page, '#size');
  const size = await built(page, 'size');
  await size.locator('.prose').getByLabel('Size').selectOption('33');
  await expect(size.locator('.narration')).toContainText('of 1,085');
  await expectInAddress(page, { size: 33 });
});

test('the corners stay in reach while either compared terrain has some', async ({ page }) => {
  await open(page, '?view=compare&size=9&method=perlin');
  await button(page, 'Settings').click();
  await expect(page.getByLabel('Corner A')).toBeEnabled();
  await page.getByLabel('Method').last().selectOption('simplex');
  await expect(page.getByLabel('Corner A')).toBeDisabled();
});

test('Compare is as it was left, after a look at the lesson', async ({ page }) => {
  await open(page, '?view=compare&size=33');
  await page.getByRole('slider', { name: 'Roughness' }).last().fill('1');
  for (const name of ['Lesson', 'Compare']) await navLink(page, name).click();
  await expectInAddress(page, { view: 'compare', size: 33, roughness2: 1 });
});

test('Compare fits a low laptop with a step, a log axis and the cross-section', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  for (const link of ['?view=compare&LOOK', '?show=compare&LOOK#roughness']) {
    await open(page, link.replace('LOOK', 'step=40&slice=0.2&axis=log'));
    const [chart, sentence] = [
      region(page, 'Cross-section'),
      page.locator('.stage:has(.compare) .narration'),
    ];
    await expect(chart).toBeVisible();
    const { y, height } = (await chart.boundingBox())!;
    expect(y + height, link).toBeLessThanOrEqual((await sentence.boundingBox())!.y + 1);
  }
});
