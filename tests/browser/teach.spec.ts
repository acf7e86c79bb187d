import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST, SINGLE_FILE } from '../../src/build/output.ts';
import { expect, refuseWebGl, test } from './fixtures.ts';
import {
  button,
  expectAccessible,
  expectInAddress,
  expectNoSidewaysScroll,
  navLink,
  open,
  region,
} from './helpers.ts';
import { translatePage } from './translate.ts';

const OWN = 'size=5&corners=10,20,30,40&offsets=7,-2,,3';
const SLIDES = [
  { link: `?${OWN}&step=0`, caption: 'Our corners', holds: { step: 0, corners: '10,20,30,40' } },
  { link: `?${OWN}&step=1`, caption: 'Up by $7$', holds: { step: 1, offsets: '7,-2,,3' } },
  { link: `?${OWN}&step=2`, caption: '<b>Down</b>', holds: { step: 2, offsets: '7,-2,,3' } },
  { link: '?view=compare&seed=4', caption: 'Two rates', holds: { show: 'compare', seed: 4 } },
  { link: '?view=zoom&zoom=2', caption: 'Closer', holds: { show: 'zoom', zoom: 2, offsets: null } },
];
const CLICKERS = [
  ['PageDown', 'PageUp'],
  ['ArrowRight', 'ArrowLeft'],
  ['ArrowDown', 'ArrowUp'],
  ['Space', 'Shift+Space'],
];

const caption = (page: Page, number: number) =>
  page.getByRole('textbox', { name: `Caption of slide ${number}`, exact: true });

async function expectCaptions(page: Page, captions: string[]) {
  const boxes = region(page, 'My class').locator('textarea');
  await expect
    .poll(() => boxes.evaluateAll((all) => all.map((box) => (box as HTMLTextAreaElement).value)))
    .toEqual(captions);
}

async function addSlide(page: Page, link: string) {
  await open(page, link);
  await button(page, 'Settings').first().click();
  await button(page, 'Add to my class').click();
  await expect(page.getByText(/^Added as slide/)).toBeVisible();
}

async function chooseFile(page: Page, text: string) {
  const file = { name: 'class.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
}

async function presentWithEachClicker(page: Page) {
  const expectSlide = (at: number) =>
    expect(page.locator('.script h1')).toContainText(SLIDES[at].caption.split('$')[0]);
  await button(page, 'Present this class').click();
  for (const [on, back] of CLICKERS) {
    for (const at of SLIDES.keys()) {
      await expectSlide(at);
      if (on === 'PageDown') await expectInAddress(page, SLIDES[at].holds);
      await page.keyboard.press(on);
    }
    for (const at of [...SLIDES.keys()].toReversed()) {
      await expectSlide(at);
      await page.keyboard.press(back);
    }
  }
  await page.keyboard.press('PageDown');
  await expectInAddress(page, { class: 'opened', scene: 2 });
  await page.reload();
  await expect(page.locator('.script .katex')).toBeVisible();
  await expect(page.locator('.narration-sentence')).toContainText(/by hand.*32/);
}

test('a class is built, kept, handed on as a file and a link, and presented', async ({
  page,
  context,
  browser,
}) => {
  for (const at of [1, 0, 3, 4, 2]) await addSlide(page, SLIDES[at].link);
  await page.getByRole('dialog').getByRole('link', { name: 'Teach' }).click();
  await button(page, 'Move slide 2 up').click();
  await page.getByLabel('Position of slide 5').fill('3');
  await page.keyboard.press('Enter');
  for (const [at, slide] of SLIDES.entries()) await caption(page, at + 1).fill(slide.caption);
  await button(page, 'Remove slide 2').click();
  await expect(caption(page, 5)).toHaveCount(0);
  await button(page, 'Undo').click();
  await page.getByLabel('Title').fill('Week 7');
  await page.reload();
  await expectCaptions(
    page,
    SLIDES.map((slide) => slide.caption),
  );

  const saving = page.waitForEvent('download');
  await button(page, 'Save file').click();
  expect((await saving).suggestedFilename()).toBe('week-7.json');
  const file = readFileSync(await (await saving).path(), 'utf8');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  for (const way of ['file', 'link']) {
    const profile = await browser.newContext();
    await profile.addInitScript(refuseWebGl);
    const other = await profile.newPage();
    if (way === 'link') await other.goto(link);
    else {
      await other.goto(`${pathToFileURL(join(DIST, SINGLE_FILE)).href}?view=teach`);
      await chooseFile(other, file);
    }
    await expect(region(other, 'Opened class').getByRole('heading')).toHaveText('Week 7');
    await presentWithEachClicker(other);
    await profile.close();
  }
});

test('neither a damaged class nor a sound one touches the draft unasked', async ({ page }) => {
  const classWith = (link: string) =>
    JSON.stringify({
      format: 'fractal-terrain-class',
      version: 1,
      title: 'Theirs',
      slides: [
        { caption: String.raw`<i>x</i> $\href{#x}{x}$`, link: '' },
        { caption: 'Two', link },
      ],
    });
  await addSlide(page, '?size=9');
  await open(page, '?view=teach');
  await caption(page, 1).fill('Mine');
  await chooseFile(page, classWith('?size=6'));
  await expect(page.getByRole('alert')).toContainText(/Slide 2: in its link, size must be/);
  await page.evaluate(() => (location.hash = 'class=AAAA'));
  await expect(page.getByRole('alert')).toContainText('The class in this link could not be opened');
  await chooseFile(page, classWith('?size=5'));
  const opened = region(page, 'Opened class');
  await expect(opened.locator('.katex')).toBeVisible();
  await expect(opened.locator('i, [href]')).toHaveCount(0);
  await expectCaptions(page, ['Mine']);

  await button(page, 'Replace my class with it').click();
  await expect(caption(page, 2)).toHaveValue('Two');
  await button(page, 'Undo').click();
  await expectCaptions(page, ['Mine']);
  await open(page, '?view=present&class=draft');
  await expect(page.locator('.script h1')).toHaveText('Mine');
  await expectInAddress(page, { size: 9 });
  await open(page, '?view=present&class=opened');
  await expect(page.getByRole('alert')).toContainText('kept in another browser or tab');
});

test('a copy of the built-in class fits 320 px, and passes axe', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await open(page, '?view=teach&corners=1,2,3,4');
  await button(page, 'Start from the built-in class').click();
  await button(page, 'Remove scene A landscape').click();
  await expect(page.getByText('Removed slides 1 to 4.')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page, '.plan, .own-numbers, .slides li:nth-child(-n + 3)');
});

test('Back from the class finds Teach, and the class leaves the worksheet as it was', async ({
  page,
}) => {
  await open(page, '?view=teach');
  await button(page, 'Present').first().click();
  await expectInAddress(page, { view: 'present' });
  await page.goBack();
  await expectInAddress(page, { view: 'teach' });

  await open(page, '?view=present&scene=2&beat=2');
  await page.getByRole('button', { name: /^Leave/ }).click();
  await page.getByRole('link', { name: 'Worksheet' }).first().click();
  await expectInAddress(page, { view: 'worksheet', seed: 923, corners: null });
});

test('Teach opens on the plan, which prints on one sheet and starts any scene', async ({
  page,
}) => {
  await open(page, '?view=teach');
  const rows = page.getByRole('list', { name: 'Plan' }).getByRole('listitem');
  await expect(rows.first()).toBeInViewport();
  await expect(rows.last()).toContainText('48–50 min');
  const widths = () =>
    rows
      .locator('img')
      .evaluateAll((all) => all.map((it) => (it as HTMLImageElement).naturalWidth));
  await expect.poll(widths).not.toContain(0);
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(
      1,
    );

  await button(page, '20 minutes').click();
  await expect(rows.last()).toContainText('18–20 min');
  await rows.getByRole('link', { name: 'The scale' }).click();
  await expectInAddress(page, { view: 'present', class: 'short', scene: 10 });
  await page.goBack();
  await page.getByRole('link', { name: 'Homework' }).click();
  await expectInAddress(page, { view: 'homework' });
});

test('own numbers outlast the lesson, a slide, a reload and their switch', async ({ page }) => {
  const own = page.getByRole('switch', { name: /^My own numbers/ });
  const corner = page.getByRole('textbox', { name: 'Corner A' });
  const offsets = page.getByRole('textbox', { name: 'Offsets' });
  await open(page, '?view=teach');
  await own.check();
  await corner.fill('10');
  await offsets.pressSequentially('7,,-2');
  await navLink(page, 'Lesson').click();
  await navLink(page, 'Teach').click();
  await page.getByRole('link', { name: 'By hand' }).click();
  await expectInAddress(page, { corners: '10,36,0,-24', offsets: '7,,-2' });
  await button(page, 'Settings').click();
  await corner.fill('99');
  await page.getByLabel('Scene').selectOption('9');
  await expectInAddress(page, { scene: 9 });
  await page.reload();
  await button(page, 'Leave the class').click();
  await own.uncheck();
  await own.check();
  await expect(corner).toHaveValue('10');
  await expect(offsets).toHaveValue('7,,-2');

  for (let edit = 0; edit < 3; edit++) await button(page, 'Undo').click();
  await expect(offsets).toHaveValue('');
  await page.keyboard.press('Control+Shift+Z');
  await expect(offsets).toHaveValue('7,,-2');
});

test('translated, a text slide is written and presented, and a double click acts once', async ({
  page,
}) => {
  await open(page, '?view=steps&size=9');
  await page.evaluate(translatePage);
  await button(page, 'Settings').click();
  await button(page, 'Add to my class').dblclick();
  await button(page, 'Add to my class').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Teach' }).click();
  await button(page, 'Add a text slide').dblclick();
  await caption(page, 3).fill('Aims');
  await page.getByLabel('Lines of slide 3').pressSequentially('Halve $ 2^{-r} $ twice\nAgain');
  await button(page, 'Remove slide 1').dblclick();
  await expectCaptions(page, ['', 'Aims', 'Halve $ 2^{-r} $ twice\nAgain']);
  await page.getByRole('button', { name: /^Present from slide 2/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Aims');
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await expect(page.getByRole('listitem').locator('.katex')).toBeVisible();
});

test('a new text slide takes the caret, keeps what is pasted, and is returned to', async ({
  page,
}) => {
  await open(page, '?view=present&class=draft');
  await expect(page.getByRole('alert')).toContainText('is empty');
  await page.getByRole('link', { name: 'Teach' }).click();
  await button(page, 'Add a text slide').click();
  await page.keyboard.type('Our aims');
  await expectCaptions(page, ['Our aims', '']);
  await expect(caption(page, 1)).toBeInViewport();

  const box = page.getByLabel('Lines of slide 1');
  const lines = (count: number) => Array(count).fill('A line').join('\n');
  for (const [text, message] of [
    ['x'.repeat(301), 'Not saved yet. This has 301 characters'],
    [lines(41), 'Not saved yet. A slide holds 40 lines'],
    [lines(14), '14 lines will be too small'],
  ]) {
    await box.fill(text);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(box).toHaveValue(text);
  }
  await page.reload();
  await expect(box).toHaveValue(lines(14));
  await button(page, 'Present my class').click();
  await button(page, 'Leave the class').click();
  await expect(button(page, 'Present my class')).toBeInViewport();

  await page.getByRole('switch', { name: /^My own numbers/ }).check();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(button(page, 'Undo')).toBeInViewport();
  await button(page, 'Put this away').click();
  await expect(button(page, 'Undo')).not.toBeInViewport();
});

test('the longest text slide that is allowed still fits', async ({ page }) => {
  await open(page, '?view=teach');
  const long = 'Many words on a line. '.repeat(13);
  const slides = [1, 5, 12, 40].flatMap((count) =>
    ['Short', long.slice(0, 70), long].map((line) => ({
      caption: long,
      lines: Array(count).fill(line),
    })),
  );
  await chooseFile(
    page,
    JSON.stringify({ format: 'fractal-terrain-class', version: 2, title: '', slides }),
  );
  await button(page, 'Present this class').click();
  for (const at of slides.keys()) {
    await expect(page.getByText(`Slide ${at + 1} of`)).toBeAttached();
    await expect(page.getByRole('listitem').last()).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('PageDown');
  }
});

test('a draft that cannot be read is named, and its text can be saved', async ({ page }) => {
  const text = '{ "format": "fractal-terrain-class", "version": 9 }';
  await open(page, '?view=steps');
  await page.evaluate((json) => localStorage.setItem('fractal-terrain:class:v1', json), text);
  await addSlide(page, '?view=steps&size=9');
  await expect(page.getByText(/An earlier class could not be read/)).toBeVisible();
  await open(page, '?view=teach');
  const saving = page.waitForEvent('download');
  await button(page, 'Save its text').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toBe(text);
});

test('the offline copy says that its link reaches nobody, and its last slide has its code', async ({
  page,
}) => {
  await page.goto(`${pathToFileURL(join(DIST, SINGLE_FILE)).href}?view=teach`);
  await button(page, 'Start from the built-in class').click();
  await expect(region(page, 'My class')).toContainText('works on this computer only');
  await page
    .getByRole('button', { name: /^Present from slide/ })
    .last()
    .click();
  await button(page, 'Keys').click();
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
});
