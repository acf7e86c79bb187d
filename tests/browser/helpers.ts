import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Frame, type Page } from '@playwright/test';

type Scope = Pick<Page, 'getByRole'>;

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const region = (scope: Scope, name: string) =>
  scope.getByRole('region', { name, exact: true });
export const button = (scope: Scope, name: string) =>
  scope.getByRole('button', { name, exact: true });

/** Waits until the script has taken over from the prerendered page. */
export async function hydrated(page: Page | Frame) {
  await page.waitForFunction(
    () =>
      !document.documentElement.dataset.awaiting &&
      // The lesson's sections come alive after the rest.
      Object.keys(
        document.querySelector(document.querySelector('.lesson') ? '#conclusion' : '.app') ?? {},
      ).some((key) => key.startsWith('__react')),
  );
}

/** Opens a link such as `?size=5&step=3`, ready for input. */
export async function open(page: Page, link = '') {
  await page.goto(`./${link}`);
  await hydrated(page);
  await page.evaluate(() => document.fonts.ready.then(() => {}));
}

/** Waits for the address to hold these settings. Null is one that it leaves out. */
export async function expectInAddress(
  page: Page,
  settings: Record<string, string | number | null>,
) {
  const wanted = Object.entries(settings).map(([name, value]) => [name, value?.toString() ?? null]);
  await expect
    .poll(() => wanted.map(([name]) => [name, new URL(page.url()).searchParams.get(name!)]))
    .toEqual(wanted);
}

export async function expectNoSidewaysScroll(page: Page) {
  // A phone widens its layout to fit overflow, so the measure is the viewport that was asked for.
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), page.url())
    .toBeLessThanOrEqual(page.viewportSize()!.width);
}

/** Checks the page, or the part that `selector` names, against WCAG 2.2 AA in both themes. */
export async function expectAccessible(page: Page, selector = 'html') {
  const axe = () => new AxeBuilder({ page }).include(selector).setLegacyMode();
  const checks = {
    light: axe().withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']),
    // The themes differ in colour alone.
    dark: axe().withRules(['color-contrast', 'link-in-text-block']),
  };
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await checks[colorScheme].analyze();
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target.join()}: ${failureSummary}`),
    );
    expect.soft(faults, `${colorScheme} theme at ${page.url()}`).toEqual([]);
  }
}

/** Follows a link without loading the page again. An entry with no state is one from outside. */
export function visit(page: Page, link: string) {
  return page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, link);
}

export const navLink = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name, exact: true });

/** A section of the lesson, with its prose and its own figure. Without an id, the opening. */
export const section = (page: Pick<Page, 'locator'>, id?: string) =>
  page.locator(id ? `section#${id}` : 'section.opening');

/** Opens Share. A figure in the lesson keeps it inside Settings. */
export async function openShare(scope: Scope) {
  await button(scope, 'Settings').waitFor();
  if (!(await button(scope, 'Share').isVisible())) await button(scope, 'Settings').click();
  await button(scope, 'Share').click();
  return scope.getByRole('dialog', { name: 'Share' });
}
