import type { Locator, Page } from '@playwright/test';
import { validateBytes } from 'gltf-validator';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import katex from 'katex';
import { PNG } from 'pngjs';
import { diamondSquare, generate, generateWindow } from '../../src/terrain/index.ts';
import { expect, test } from './fixtures.ts';
import { button, expectAccessible, hydrated, open, openShare, PHONE, section } from './helpers.ts';
import { expectStep, settled } from './panels.ts';
import { translatePage } from './translate.ts';

const PARAMS = { size: 33, roughness: 1, amplitude: 40, seed: 5 };
const LINK = '?size=33&roughness=1&amplitude=40&seed=5';
const STEM = 'diamond-square_size33_roughness1_amplitude40_seed5';

async function unfold(page: Page, scope: Page | Locator = page) {
  await openShare(scope);
  await page.getByText('Download', { exact: true }).press('Enter');
  await page.getByText('Height maps and meshes').press('Enter');
}

async function save(page: Page, format: string) {
  const started = page.waitForEvent('download');
  await button(page.getByRole('dialog', { name: 'Share' }), format).click();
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
  await open(page, `${LINK}&view=steps&step=3`);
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
  // Without WebGL, the picture is the flat map that stands in for the 3D view.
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
  await open(page, '?view=steps&size=1025&seed=5');
  await unfold(page);
  const raw = await save(page, '16-bit RAW');
  await open(page, '?view=inspect');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'my map.raw', mimeType: '', buffer: raw.bytes });
  await expect(page.getByRole('heading', { name: 'It fits, with roughness' })).toBeVisible();
  await unfold(page);
  const again = await save(page, '16-bit RAW');
  expect(again.name).toBe('my-map_size1025_heights0to65535.raw');
  expect(again.bytes.equals(raw.bytes)).toBe(true);
});

test('a missing worker chunk offers a reload, which keeps the stage', async ({
  page,
  expectError,
}) => {
  expectError(/404/);
  await open(page, `${LINK}&view=steps&step=3`);
  await page.route('**/writeOrder.worker*', (route) => route.fulfill({ status: 404 }));
  await unfold(page);
  await button(page, 'CSV').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload the page').click()]);
  await hydrated(page);
  await unfold(page);
  expect((await save(page, 'Grid')).name).toBe(`${STEM}_step3_grid.svg`);
  expect((await save(page, 'CSV')).name).toBe(`${STEM}.csv`);
});

/** Opens a saved SVG by itself, for its words and the blank margin on each side. */
async function openSvg(page: Page, label: string) {
  const markup = (await save(page, label)).bytes.toString();
  expect(markup).not.toMatch(/class=| style=|var\(|color\(|baseline|Source Sans/);
  const alone = await page.context().newPage();
  await alone.goto(`data:image/svg+xml,${encodeURIComponent(markup)}`);
  const words = await alone.locator('text').allTextContents();
  const { data, width, height } = PNG.sync.read(await alone.locator(':root').screenshot());
  await alone.close();
  const ink = [...Array(width * height).keys()].filter(
    (at) => data.readUInt32LE(4 * at) !== 0xffffffff,
  );
  const columns = [...new Set(ink.map((at) => at % width))];
  const rows = [ink[0], ink.at(-1)!].map((at) => Math.floor(at / width));
  const margins = [
    Math.min(...columns),
    width - 1 - Math.max(...columns),
    rows[0],
    height - 1 - rows[1],
  ];
  expect(
    margins.filter((margin) => margin < 1 || margin > 14),
    `${label}: ${margins.join()}`,
  ).toEqual([]);
  return { markup, words };
}

test.describe('figures', () => {
  test.use({ colorScheme: 'dark' });
  const small = { ...PARAMS, size: 5 };
  const steps = [...diamondSquare(small)];
  const digits = (value: number) =>
    (Number.isInteger(value) ? String(value) : value.toFixed(1)).replace('-', '−');

  test('are cropped, on white, and the same in any theme and window', async ({ page }) => {
    await open(page, '?view=embed&size=5&roughness=1&amplitude=40&seed=5&step=6');
    await unfold(page);
    const grid = await openSvg(page, 'Grid');
    expect(grid.words.filter((word) => /\d/.test(word)).toSorted()).toEqual(
      [0, 0, 0, 0, ...steps.slice(0, 6).map(({ height }) => height)].map(digits).toSorted(),
    );
    const { words } = await openSvg(page, 'Strip');
    expect(words.filter((word) => word.startsWith('Step'))).toEqual(
      [3, 4, 5, 6].map((step) => `Step ${step}`),
    );
    // The Grid tab is chosen, so the picture is of the grid, which is square.
    const { width, height } = PNG.sync.read((await save(page, 'Picture')).bytes);
    expect([width, Math.round((10 * height) / width)]).toEqual([1600, 10]);

    await page.emulateMedia({ colorScheme: 'light' });
    await page.setViewportSize(PHONE.viewport);
    expect((await save(page, 'Grid')).bytes.toString()).toBe(grid.markup);
  });

  test('include heat maps, and each chart with its key', async ({ page }) => {
    await open(page, `${LINK}&view=compare&roughness2=2&step=500`);
    await unfold(page);
    expect((await openSvg(page, 'Grid')).markup).toContain('data:image/png');
    for (const chart of ['Scale by iteration', 'Cross-section']) {
      expect((await openSvg(page, chart)).words.join(' ')).toMatch(/Roughness 1 .*Roughness 2/);
    }
  });

  const { parents, average, scale, height } = steps[5];
  for (const [link, expected] of Object.entries({
    'step=6': [height, ...parents.map((parent) => Math.abs(parent.height)), average, scale].map(
      digits,
    ),
    'step=0&corners=1,-2,3,4': ['1', 'top left', '−2', 'top right', '3', '4'],
    'step=1&offsets=-7': ['−7', 'offset', 'set by hand'],
    'panel=all': ['amplitude', 'Scale in each iteration', '40', '20'],
    'step=5&method=perlin': ['noise', 'weight', 'octave'],
    'step=6&show=compare&roughness2=2': [
      'on both sides',
      `≈${digits(height)}`,
      'On the right',
      '=10',
    ],
  })) {
    test(`the formula at ${link} is sound LaTeX with the stage’s numbers`, async ({ page }) => {
      await open(page, `?view=embed&size=5&roughness=1&amplitude=40&seed=5&${link}`);
      await page.locator('.formula').first().waitFor();
      await unfold(page);
      const latex = (await save(page, 'Formula')).bytes.toString();
      expect(latex).toMatch(/^[\n -~]+$/);
      // KaTeX is the parser here. It has no named colours, spanning cells or column gaps.
      const maths = [...latex.matchAll(/^\\\[$(.+?)^\\\]$/gms)]
        .map(([, display]) =>
          display.replaceAll(/\\(textcolor{.+?}|multicolumn{\d+}{c})|@{(\\quad)?}/g, ''),
        )
        .join('');
      const typeset = katex.renderToString(maths, { output: 'html' });
      const text = typeset.replaceAll(/<.+?>/gs, '').replaceAll('\u00a0', ' ');
      for (const words of expected) expect(text).toContain(words);
    });
  }
});

const listOffers = (page: Page) =>
  page.getByRole('list', { name: 'Figures' }).getByRole('button').allTextContents();

const OFFERS = {
  steps: ['Grid', 'Strip', 'Formula', 'Picture', '3D picture'],
  line: ['Line', 'Formula', 'Picture'],
  stack: ['Grid', 'Strip', 'Formula', 'Picture'],
  compare: ['Grid', 'Strip', 'Formula', 'Scale by iteration', 'Cross-section', 'Picture'],
  why: ['Grid', 'Strip', 'Height difference by distance', 'Slope by roughness', 'Picture'],
  dimension: ['Coast', 'Slope of the count', 'Picture'],
  zoom: ['Window', 'Picture', '3D picture'],
  artefacts: ['Diamond-square', 'Picture'],
  tiles: ['Tiled map', 'Picture'],
  land: ['Grid', 'Strip', 'Offsets by iteration', 'Picture'],
  'inspect&example=1': [
    'Grid',
    'Strip',
    'Formula',
    'Offsets by iteration',
    'Picture',
    '3D picture',
  ],
};

test('each view offers its own figures, and can draw them all', async ({ page }) => {
  for (const [view, labels] of Object.entries(OFFERS)) {
    await open(page, `?view=${view}`);
    await settled(page);
    await unfold(page);
    await expect.poll(() => listOffers(page), view).toEqual(labels);
    // Grid and Strip are the same in every view, and are tested above.
    for (const label of labels.filter((one) => one !== 'Grid' && one !== 'Strip')) {
      const { name, bytes } = await save(page, label);
      expect(name).toContain(label.toLowerCase().replaceAll(' ', '-'));
      if (name.endsWith('.png')) expect(coloursIn(bytes), name).toBeGreaterThan(20);
      else expect(bytes.toString(), name).toMatch(/<path|<image|\\begin{array}/);
    }
  }
});

for (const id of ['roughness', 'size']) {
  test(`#${id} gives the same files on a laptop and on a translated phone`, async ({ page }) => {
    await open(page, `#${id}`);
    await settled(page);
    await unfold(page, section(page, id));
    const offers = page.getByRole('dialog').last().locator('.download > ul button');
    await offers.first().waitFor();
    async function saveAll() {
      const files: Record<string, string> = {};
      for (const offer of await offers.all()) {
        const [download] = await Promise.all([page.waitForEvent('download'), offer.click()]);
        const hash = createHash('sha1').update(readFileSync(await download.path()));
        files[download.suggestedFilename()] = hash.digest('hex');
      }
      return files;
    }
    const onLaptop = await saveAll();
    expect(Object.keys(onLaptop).length).toBeGreaterThan(2);
    await page.setViewportSize(PHONE.viewport);
    await page.evaluate(translatePage);
    expect(await saveAll()).toEqual(onLaptop);
  });
}

test.describe('with WebGL', () => {
  test.use({ webgl: true, ...PHONE });

  test('the 3D picture is large, even from a phone’s hidden tab', async ({ page }) => {
    await open(page, `${LINK}&view=embed`);
    await unfold(page);
    const { bytes } = await save(page, '3D picture');
    expect(PNG.sync.read(bytes).width).toBeGreaterThanOrEqual(1600);
    expect(coloursIn(bytes)).toBeGreaterThan(2000);
  });
});

test('Share pauses, and its link and embed code open that step, even in a sandbox', async ({
  page,
  site,
  expectError,
}) => {
  await open(page, `${LINK}&view=compare&step=3`);
  await button(page, 'Play').click();
  await button(page, 'Share').click();
  await expect(button(page, 'Play')).toBeVisible();
  await expect(button(page, 'Copy link')).toBeInViewport({ ratio: 1 });
  const step = Number(
    new URL(await page.locator('.share-link').innerText()).searchParams.get('step'),
  );
  await expectStep(page, step);
  expect(step).toBeGreaterThan(3);
  await page.getByText('Embed', { exact: true }).click();
  const code = await page.locator('.share-code').innerText();

  // The sandbox refuses the site's script and fonts, and the single file takes over.
  expectError(/CORS|ERR_FAILED/);
  const body = `<link rel="icon" href="data:,">${code.replace('<iframe', '<iframe sandbox="allow-scripts"')}`;
  await page.route(`${site}course.html`, (route) =>
    route.fulfill({ contentType: 'text/html', body }),
  );
  await page.goto('course.html');
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('.compare')).toBeVisible();
  await button(frame, 'Next step').click();
  await expectStep(frame, step + 1);
  await frame.getByRole('link', { name: 'Full lesson' }).click();
  await expect(frame.locator('main.lesson')).toBeVisible();
});

test('a link preview finds its picture under any path', async ({ page, site }) => {
  await open(page);
  const picture = await page.locator('[property="og:image"]').getAttribute('content');
  const response = await page.request.get(new URL(picture!, site).href);
  expect(response.headers()['content-type']).toBe('image/jpeg');
});
