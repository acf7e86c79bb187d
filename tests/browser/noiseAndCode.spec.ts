import { generate } from '../../src/terrain/index.ts';
import { expect, test } from './fixtures.ts';
import { button, expectAccessible, expectInAddress, open, PHONE, region } from './helpers.ts';

test.use(PHONE);

const readNumbers = (text: string) =>
  text.match(/−?\d+(\.\d+)?/g)!.map((number) => Number(number.replace('−', '-')));

test('a picked point of Perlin noise is worked out to the map’s height', async ({ page }) => {
  await open(page, '?view=embed&method=perlin&size=33&working=blend');
  await expect(page.getByText('Predict')).toHaveCount(0);
  const map = page.locator('.point-picker').first();
  const { width } = (await map.boundingBox())!;
  expect(width).toBeGreaterThan(150);
  await map.tap({ position: { x: width / 4, y: (3 * width) / 4 } });
  await map.getByRole('button').press('ArrowRight');
  await expectInAddress(page, { point: '9,24', step: null });

  const formula = region(page, 'Formula');
  const readLast = async (role: string) =>
    readNumbers(await formula.locator(`.atom[data-role=${role}]`).last().innerText())[0];
  // The last line reads: upper + v(lower − upper) ≈ noise.
  const blend = await formula.locator('.stack-line').last().innerText();
  const [upper, share, lower] = readNumbers(blend);
  const noise = await readLast('draw');
  expect(upper + share * (lower - upper)).toBeCloseTo(noise, 2);
  await expectAccessible(page, '.view');

  await button(page, '3 Sum').tap();
  const { heights } = generate({
    size: 33,
    roughness: 1.1,
    amplitude: 50,
    seed: 923,
    method: 'perlin',
  });
  expect(await readLast('draw')).toBeCloseTo(noise, 2);
  expect(await readLast('point')).toBeCloseTo(heights[24 * 33 + 9], 1);
  await button(page, 'Previous step').tap();
  await expect(region(page, 'Formula')).toContainText('at (9, 24)');
});

test('a large noise is drawn while it is still being computed', async ({ page }) => {
  // A worker that never answers leaves only what the page can do alone.
  await page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  await open(page, '?view=embed&method=simplex&size=2049');
  await expect(page.locator('.octave-maps canvas').first()).toBeVisible();
  await expect(region(page, 'Formula')).toContainText('at (1024, 1024)');
  await expect(page.getByRole('progressbar')).toBeVisible();
});

test('without a clipboard, the whole program is shown, selected', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  await open(page, '?view=embed&size=5&step=2&seed=12&panel=code');
  await button(page, 'Python').tap();
  await expect(page.locator('.code mark').last()).toContainText('[N, E, S, W]');
  await button(page, 'Copy code').tap();
  const box = page.getByRole('dialog', { name: 'Copy by hand' }).getByRole('textbox');
  await expect(box).toBeFocused();
  expect(
    await box.evaluate((area: HTMLTextAreaElement) =>
      area.value.slice(area.selectionStart, area.selectionEnd),
    ),
  ).toMatch(/^# Directions.*seed = 12\n.*file=file\)\n$/s);
  await button(page, 'Close').tap();
  await expect(box).toHaveCount(0);
});
