import { expect, type Page } from '@playwright/test';
import { SECTIONS } from '../../content/sections.ts';
import { section } from './helpers.ts';

/** Every section's id, after '' for the opening. */
export const SECTION_IDS = ['', ...SECTIONS.map(({ id }) => id)];

export const phrase = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

/** Waits until a section's figure is built, with nothing left to load or compute. */
export async function built(page: Page, id: string) {
  const own = section(page, id);
  await expect(own.locator('.view[aria-busy=false] .panel:visible').first()).toBeAttached();
  await expect(own.locator('.panel-body:empty')).toHaveCount(0);
  return own;
}

/** Scrolls to a section, and returns it once its figure is built. */
export async function read(page: Page, id: string) {
  await section(page, id).evaluate((element) => element.scrollIntoView());
  return built(page, id);
}

/** The address, brought up to date as leaving the window does. */
export async function address(page: Page) {
  return new URL(await page.evaluate(() => (dispatchEvent(new Event('blur')), location.href)));
}
