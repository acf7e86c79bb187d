import type { Page } from '@playwright/test';
import { SECTIONS } from '../../content/sections.ts';
import { diamondSquare } from '../../src/terrain/index.ts';
import { expect, test } from './fixtures.ts';
import { button, expectInAddress, navLink, open } from './helpers.ts';
import { expectPanels, expectStep, PARAMS } from './panels.ts';
import { phrase, read } from './sections.ts';

const stepOf = (changes: object, step: number) =>
  [...diamondSquare({ ...PARAMS, ...changes })][step - 1];

const notices = (page: Page) => page.locator('.notices[role=alert]');

test('a link restores its state, and the address keeps up', async ({ page }) => {
  const params = {
    roughness: 2,
    amplitude: 30,
    seed: 99,
    corners: [1, -2, 12, 4],
    edges: 'border',
  };
  await open(
    page,
    '?view=steps&size=5&roughness=2&amplitude=30&seed=99&corners=1,-2,12,4&edges=border&step=9',
  );
  await expectPanels(page, stepOf(params, 9), ['grid', 'formula', 'narration']);
  await button(page, 'Next step').click();
  await expectInAddress(page, { step: 10 });
  await page.reload();
  await expectPanels(page, stepOf(params, 10), ['grid', 'formula', 'narration']);
  await expect(notices(page)).toHaveCount(0);

  await button(page, 'Share').click();
  await expect(page.getByRole('dialog', { name: 'Share' })).toContainText(page.url());
});

test('a reload straight after fast stepping loses no step', async ({ page }) => {
  await open(page, '?size=9&step=0');
  for (let presses = 0; presses < 30; presses++) await page.keyboard.press('ArrowRight');
  await page.reload();
  await expectStep(page.locator('.opening'), 30);
});

test('roughness=0,5 means a half', async ({ page }) => {
  await open(page, '?view=steps&size=5&roughness=0,5&step=8');
  await expectPanels(page, stepOf({ roughness: 0.5 }, 8), ['formula']);
  await expect(notices(page)).toHaveCount(0);
});

test('bad values are named, as text, and the rest applies', async ({ page }) => {
  await open(page, '?view=steps&size=5&roughness=9&amplitude=<b>x</b>&colour=red&seed=3&step=8');
  await expect(notices(page).locator('p')).toHaveText([
    /roughness must be .*3.*9/,
    /amplitude must be .*<b>x<\/b>/,
    /colour/,
  ]);
  await expectPanels(page, stepOf({ seed: 3 }, 8), ['grid', 'formula']);
  await button(page, 'Dismiss').click();
  await expect(notices(page)).toHaveCount(0);
});

test('Back and Forward move between views, each as it was left', async ({ page }) => {
  await open(page, '?view=compare&size=9&step=3');
  await button(page, 'Next step').click();
  await button(page, 'Next step').click();
  await navLink(page, 'Lesson').click();
  await button(await read(page, 'borders'), 'Settings').click();
  await phrase(page, 'Open on its own').click();
  await button(page, 'Next step').click();
  await expectInAddress(page, { view: 'steps', step: 15 });

  await page.goBack();
  await expect(page.locator('#borders h2')).toBeInViewport();
  await page.goBack();
  await expect(navLink(page, 'Compare')).toHaveAttribute('aria-current', 'page');
  await expectStep(page, 5);
  await page.goForward();
  await page.goForward();
  await expect(page).toHaveURL(/view=steps/);
  await expectStep(page, 15);
});

test('every link and anchor in the lesson resolves', async ({ page, site }) => {
  await open(page);
  const { links, ids } = await page.evaluate(() => ({
    links: [...document.querySelectorAll('a')].map(({ href }) => href),
    ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
  }));
  expect(links.length).toBeGreaterThan(SECTIONS.length);
  expect(
    ids.filter((id, at) => ids.indexOf(id) !== at),
    'repeated ids',
  ).toEqual([]);

  // Links to sources elsewhere cannot be followed offline, but must at least be secure.
  const elsewhere = links.filter((link) => !link.startsWith(site));
  expect(elsewhere.filter((link) => !link.startsWith('https://'))).toEqual([]);
  const own = links.filter((link) => link.startsWith(site)).map((link) => new URL(link));
  for (const { href, search, hash } of own) {
    await page.evaluate((query) => {
      history.replaceState(null, '', query);
      dispatchEvent(new PopStateEvent('popstate'));
    }, search || '?');
    expect.soft(await page.locator('.notices').allTextContents(), href).toEqual([]);
    if (hash) expect.soft(ids, href).toContain(hash.slice(1));
  }
  for (const path of new Set(own.map(({ pathname }) => pathname))) {
    expect((await page.request.head(path)).status(), path).toBe(200);
  }
});
