import type { Page } from '@playwright/test';
import { validateBytes } from 'gltf-validator';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { generate, generateWindow } from '../../src/terrain/index.ts';
import { expect, test } from './fixtures.ts';
import { button, expectAccessible, open, region } from './helpers.ts';

const PARAMS = { size: 33, roughness: 1, amplitude: 40, seed: 5 };
const LINK = '?size=33&roughness=1&amplitude=40&seed=5';
const STEM = 'diamond-square_size33_roughness1_amplitude40_seed5';

async function unfold(page: Page) {
  await button(page, 'Share').click();
  await page.getByText('Download', { exact: true }).press('Enter');
}

async function save(page: Page, format: string) {
  const started = page.waitForEvent('download');
  await button(page, format).click();
  const download = await started;
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

const numbersOf = (bytes: Buffer) =>
  bytes
    .toString()
    .trim()
    .split(/[,\s]+/)
    .map(Number);
const coloursIn = (bytes: Buffer) =>
  new Set(new Uint32Array(Uint8Array.from(PNG.sync.read(bytes).data).buffer)).size;

test('every format holds the finished terrain, wherever the timeline stands', async ({ page }) => {
  const heights = [...generate(PARAMS).heights];
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  await open(page, `${LINK}&step=3`);
  await unfold(page);

  const csv = await save(page, 'CSV');
  expect(csv.name).toBe(`${STEM}.csv`);
  expect(numbersOf(csv.bytes)).toEqual(heights);

  const levels = heights.map((height) => Math.round(((height - low) / (high - low)) * 65_535));
  const raw = await save(page, '16-bit RAW');
  expect(levels.map((_, at) => raw.bytes.readUInt16LE(2 * at))).toEqual(levels);
  const [from, to] = /heights(.+)to(.+)\.raw/.exec(raw.name)!.slice(1).map(Number);
  expect(Math.abs(from - low) + Math.abs(to - high)).toBeLessThan(1e-3);

  const png = PNG.sync.read((await save(page, '16-bit PNG')).bytes, { skipRescale: true });
  expect(levels.map((_, at) => png.data[4 * at])).toEqual(levels);

  const { issues } = await validateBytes(new Uint8Array((await save(page, 'glTF mesh')).bytes));
  expect(issues.numErrors).toBe(0);

  const table = await save(page, 'Step table');
  expect(table.bytes.toString().trim().split('\n')).toHaveLength(1 + 33 ** 2 - 4);
  await expect(page.getByRole('dialog')).toContainText(`Downloaded ${STEM}_steps.csv`);

  await page.setViewportSize({ width: 320, height: 568 });
  await expectAccessible(page, ':popover-open');
  expect(
    await page.getByRole('dialog').evaluate((card) => card.scrollWidth - card.clientWidth),
  ).toBe(0);
});

test('the reader chooses a side, and a noise is summed to the end', async ({ page }) => {
  await open(page, `${LINK}&view=compare&method2=perlin&roughness2=2&step=5`);
  await unfold(page);
  await page.getByRole('dialog').getByLabel('Terrain').selectOption('The right terrain');
  await expect(button(page, 'Step table')).toBeDisabled();
  const { name, bytes } = await save(page, 'CSV');
  expect(name).toBe('perlin_size33_roughness2_amplitude40_seed5.csv');
  const { heights } = generate({ ...PARAMS, method: 'perlin', roughness: 2 });
  expect(numbersOf(bytes).filter((height, at) => !(Math.abs(height - heights[at]) < 1e-9))).toEqual(
    [],
  );
  // Neither a 3D view nor a grid is showing, so the picture is a plain map.
  expect(coloursIn((await save(page, 'Picture')).bytes)).toBeGreaterThan(20);
});

test('a zoom window’s name says where it is', async ({ page }) => {
  await open(page, `${LINK}&view=zoom&zoom=2&at=0.5,0.25`);
  await unfold(page);
  const { name, bytes } = await save(page, 'CSV');
  expect(name).toBe('diamond-square_size257_roughness1_amplitude40_seed5_zoom2_x384_y128.csv');
  const { heights } = generateWindow({ ...PARAMS, size: 257 }, 2, { x: 384, y: 128 });
  expect(numbersOf(bytes)).toEqual([...heights]);
  expect(coloursIn((await save(page, 'Picture')).bytes)).toBeGreaterThan(200);
});

test('an export reads back as sound, and leaves again under its own name', async ({ page }) => {
  await open(page, '?size=1025&seed=5');
  await unfold(page);
  const raw = await save(page, '16-bit RAW');
  await open(page, '?view=inspect');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'my map.raw', mimeType: '', buffer: raw.bytes });
  await expect(page.getByRole('heading', { name: 'No fault found' })).toBeVisible();
  await unfold(page);
  const again = await save(page, '16-bit RAW');
  expect(again.name).toBe('my-map_size1025_heights0to65535.raw');
  expect(again.bytes.equals(raw.bytes)).toBe(true);
});

test('without WebGL the picture is of the grid', async ({ page }) => {
  await open(page, '?view=embed&size=5&seed=5&step=7');
  await expect(region(page, 'Surface')).toContainText('needs WebGL');
  await unfold(page);
  const { name, bytes } = await save(page, 'Picture');
  expect(name).toMatch(/_seed5_step7_picture\.png$/);
  const { width } = (await page.locator('.grid').boundingBox())!;
  expect(Math.abs(PNG.sync.read(bytes).width - 2 * width)).toBeLessThan(1);
  expect(coloursIn(bytes)).toBeGreaterThan(200);
});

test.describe('with WebGL', () => {
  test.use({ webgl: true });

  test('the picture is of the 3D view', async ({ page }) => {
    await open(page, `${LINK}&view=embed&panel=surface`);
    const width = await page.locator('canvas[data-drawn]').getAttribute('width');
    await unfold(page);
    const { bytes } = await save(page, 'Picture');
    expect(PNG.sync.read(bytes).width).toBe(Number(width));
    expect(coloursIn(bytes)).toBeGreaterThan(2000);
  });
});
