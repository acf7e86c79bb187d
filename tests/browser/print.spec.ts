import { SECTIONS } from '../../content/sections.ts';
import { expect, test } from './fixtures.ts';
import { button, open, region, section } from './helpers.ts';
import { settled } from './panels.ts';

/** Runs in the page. A browser prints what is there when `beforeprint` returns, and waits for nothing. */
function findBlankPanels() {
  dispatchEvent(new Event('afterprint'));
  dispatchEvent(new Event('beforeprint'));
  const hasInk = (panel: Element) =>
    panel.querySelector('svg path, table, pre, .maths, .opening-picture') ??
    [...panel.querySelectorAll('canvas')].find((canvas) =>
      canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    );
  return [...document.querySelectorAll('.lesson > section')].flatMap((one) => {
    const panels = [...one.querySelectorAll('.paper-figure .panel')];
    const blank = panels.filter((panel) => !hasInk(panel)).map((panel) => panel.ariaLabel);
    return (panels.length > 0 ? blank : ['no figure']).map((name) => `#${one.id}: ${name}`);
  });
}

test('each section prints its own figure as the reader left it, without controls', async ({
  page,
}) => {
  await open(page, '#diamond');
  await settled(page);
  const diamond = section(page, 'diamond');
  await button(diamond, 'Next step').click();
  const numbers = await region(diamond, 'Formula').locator('.atom').allTextContents();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(diamond.locator('.stage')).toHaveCount(0);

  // The figures' code is fetched a moment after the page has opened.
  await expect.poll(() => page.evaluate(findBlankPanels), { intervals: [1000] }).toEqual([]);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.stage:visible')).toHaveCount(1 + SECTIONS.length);
  await expect(region(diamond, 'Formula').locator('.atom')).toHaveText(numbers);
  await expect(diamond.locator('.twin')).toBeVisible();
  const listing = region(section(page, 'code'), 'Code').locator('pre');
  await expect(listing).toContainText(/def diamond_square.*return h/s);
  expect(await listing.evaluate((pre) => pre.scrollHeight - pre.clientHeight)).toBe(0);
  await expect(page.locator('.stage :is(button, input, select):visible')).toHaveCount(0);

  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(page.locator('.paper-figure')).toHaveCount(0);
  await expect(diamond.locator('.stage')).toHaveCount(0);
});

test('printing leaves the reader where they were', async ({ page }) => {
  await open(page, '#square');
  await settled(page);
  const place = () => page.evaluate(() => [scrollY, location.hash]);
  const before = await place();
  await page.pdf();
  await settled(page);
  expect(await place()).toEqual(before);
});
