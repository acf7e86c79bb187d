// The page under the limits that docs/hosting.md says a host may set. A refusal is a console error.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, POLICY, ROOT } from '../../src/build/output.ts';
import { expect, test } from './fixtures.ts';
import { button, region } from './helpers.ts';
import { expectStep } from './panels.ts';
import { VIEW_NAMES } from './registered.ts';

const MANUAL = readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8');
const PERMISSIONS = [...MANUAL.matchAll(/^\| `(allow-[a-z-]+)`/gm)].map(([, name]) => name);
const readPolicy = () => readFileSync(join(DIST, POLICY), 'utf8').trim();

// The pages are served as they were built, without what the test server adds.
test.beforeEach(({ context, site }) =>
  context.route(
    ({ href }) => /^(fractal-terrain\.html)?([?#]|$)/.test(href.slice(site.length)),
    (route) =>
      route.fulfill({
        path: join(DIST, new URL(route.request().url()).pathname.split('/').at(-1) || 'index.html'),
        headers: { 'Content-Security-Policy': readPolicy() },
      }),
  ),
);

async function embed(page: Page, link: string, permissions: string[]) {
  const body = `<link rel="icon" href="data:,"><iframe sandbox="${permissions.join(' ')}"
    src="./?view=embed&${link}" width="1000" height="600"></iframe>`;
  await page.route('**/course.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('course.html');
  return page.frameLocator('iframe');
}

test('the manual shows the policy that the build writes', () => {
  const shown = /^Content-Security-Policy: ([^`]+)/m.exec(MANUAL)![1].replaceAll(/\s+/g, ' ');
  expect(readPolicy().replace(/( 'sha256-[^']+')+/, " 'sha256-…'")).toBe(shown.trim());
});

test('the policy stops a script that is not the page’s own', async ({ page, expectError }) => {
  expectError(/Content Security Policy/);
  await page.goto('./?view=embed');
  await page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.head.append(script);
  });
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
});

test('every view opens under the policy', async ({ page }) => {
  expect(VIEW_NAMES).toContain('embed');
  for (const view of VIEW_NAMES) {
    await page.goto(`./?view=${view}`, { waitUntil: 'networkidle' });
    await expect(page.locator('html:not([data-awaiting]) #root > *').first(), view).toBeVisible();
    await expect(page.locator('.retry'), view).toHaveCount(0);
  }
});

test('the button for a page that did not load works under it', async ({ page, expectError }) => {
  expectError(/ERR_FAILED/);
  await page.route('**/assets/index-*.js', (route) => route.abort(), { times: 1 });
  await page.goto('./?view=embed&size=5&step=3');
  await button(page, 'Reload the page').click();
  await expectStep(page, 3);
});

test.describe('with WebGL', () => {
  test.use({ webgl: true });

  test('a worker, the 3D view and a picture to save work under it', async ({ page }) => {
    const worker = page.waitForEvent('worker');
    await page.goto('./?view=steps&size=1025&step=3');
    await worker;
    await expect(region(page, 'Surface').first().locator('canvas').first()).toBeVisible();
    await page.goto('./?view=steps&size=5&step=3');
    await button(page, 'Share').first().click();
    await page.getByText('Download', { exact: true }).first().click();
    const download = page.waitForEvent('download');
    await button(page.getByRole('dialog'), 'Picture').click();
    expect((await download).suggestedFilename()).toMatch(/\.png$/);
  });
});

for (const permissions of [PERMISSIONS, ['allow-scripts']]) {
  test(`an embed checks an answer, by click and by Enter, with only ${permissions.join(' ')}`, async ({
    page,
    expectError,
  }) => {
    expect(permissions).not.toContain('allow-forms');
    // A frame with no origin is refused the site's script and fonts, and opens the single file.
    if (!permissions.includes('allow-same-origin')) expectError(/CORS|ERR_FAILED/);
    const frame = await embed(page, 'size=5&step=0&corners=10,20,30,40&predict=1', permissions);
    await button(frame, 'Next step').click();
    await button(frame, 'Next step').click();
    const form = frame.getByRole('form', { name: 'Prediction' });
    await form.getByRole('textbox').fill('100');
    await button(form, 'Check').click();
    await expect(form.getByRole('status')).toHaveAttribute('data-tone', 'wrong');
    await form.getByRole('textbox').fill('25');
    await form.getByRole('textbox').press('Enter');
    await expect(form.getByRole('status')).toHaveAttribute('data-tone', 'right');
  });
}
