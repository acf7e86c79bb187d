import type { Page } from '@playwright/test';
import { EXERCISE_KINDS } from '../../content/exercises.ts';
import { MISTAKES } from '../../src/text/feedback/mistakes.ts';
import { expect, test } from './fixtures.ts';
import {
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  hydrated,
  open,
  PHONE,
  region,
} from './helpers.ts';

const cardOf = (page: Page, kind: string) => page.locator(`.practice[data-kind=${kind}]`);
const PREDICTING = '?size=5&step=5&predict=1&ask=parents';

async function unfold(page: Page, kind: string) {
  const card = cardOf(page, kind);
  await card.locator('summary').press('Enter');
  await expect(button(card, 'Check')).toBeVisible();
  return card;
}

async function pressAll(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('parents can be picked by keyboard alone', async ({ page }) => {
  await open(page);
  const card = await unfold(page, 'parents');
  await pressAll(page, 'Tab ArrowUp Enter ArrowDown ArrowLeft Enter ArrowRight ArrowRight Enter');
  await pressAll(page, 'ArrowLeft ArrowDown Enter Tab Enter');
  await expect(card.getByRole('status')).toHaveText('Right.');
  await pressAll(page, 'Tab Enter');
  await expect(card.locator('summary')).toContainText('1 solved');
  await expect(button(card, 'Another')).toBeFocused();
});

test('a half-filled grid survives a reload, shows in another tab, and is not printed', async ({
  page,
  context,
}) => {
  await open(page);
  const card = await unfold(page, 'fill');
  for (const height of ['51', '65']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(height);
  }
  await page.reload();
  await hydrated(page);
  await unfold(page, 'fill');
  await button(card, 'Check').click();
  await expect(card).toContainText(`Box 1. ${MISTAKES.noOffset}`);
  await expect(card).toContainText('Box 2. A sound step, but from a wrong height in box 1.');

  const other = await context.newPage();
  await open(other);
  await (await unfold(other, 'fill')).getByRole('textbox').nth(2).fill('12');
  await expect(card.getByRole('textbox').nth(2)).toHaveValue('12');
  await page.emulateMedia({ media: 'print' });
  await expect(card).toBeHidden();
});

for (const view of ['lesson', 'present']) {
  test(`in ${view}, a prediction is judged on one line and given away by nothing`, async ({
    page,
  }) => {
    await open(page, `${PREDICTING}&view=${view}`);
    const stage = page.locator('.opening .stage, .present');
    const row = stage.getByRole('form', { name: 'Prediction' });
    const answer = async (text: string, says: string) => {
      await row.getByRole('textbox').fill(text);
      await page.keyboard.press('Enter');
      await expect(row.getByRole('status')).toHaveText(says);
    };
    // The point (1, 1) has the average 9.9 and the scale 23.3.
    const expectHidden = async (secret: RegExp) => {
      const texts = await stage.evaluate((node) => [
        node.textContent,
        ...[...node.querySelectorAll('[title], [aria-label]')].flatMap((part) =>
          ['title', 'aria-label'].map((name) => part.getAttribute(name)),
        ),
      ]);
      expect(texts.join(' ')).not.toMatch(secret);
    };
    await expect(row).toBeVisible();
    await expect(stage.locator('[data-parent]')).toHaveCount(0);
    await expectHidden(/28\.3\s*\+|9\.9|23\.3/);
    await region(stage, 'Grid').getByRole('application').focus();
    await pressAll(page, 'ArrowUp ArrowLeft Enter ArrowRight ArrowRight Enter');
    await pressAll(page, 'ArrowDown ArrowDown Enter ArrowLeft ArrowLeft Enter');
    await button(row, 'Check').click();
    await expect(row.getByRole('status')).toHaveText('Right.');

    await button(stage, 'Next step').click();
    await answer('39,6', MISTAKES.undivided);
    await expectHidden(/9\.9|23\.3/);
    await answer('9,9', 'Right.');

    await button(stage, 'Next step').click();
    await answer('±25', MISTAKES.halved);
    await expectHidden(/23\.3/);
    await expectAccessible(page, '.prediction');
    expect(await mostLines(page)).toBe(1);
    await answer('−13.4 to 33.2', 'Right.');
    await button(stage, 'Next step').click();
    await expect(stage).toContainText('23.3');
    await expect(row.getByRole('textbox')).toHaveCount(0);
  });
}

/** The most lines that any mistake's message takes in the prediction's row. */
function mostLines(page: Page) {
  return page.locator('.prediction .feedback').evaluate((node, messages) => {
    const text = node.lastChild!;
    const before = text.nodeValue;
    const lines = messages.map((message) => {
      text.nodeValue = message;
      return Math.round(node.clientHeight / parseFloat(getComputedStyle(node).lineHeight));
    });
    text.nodeValue = before;
    return Math.max(...lines);
  }, Object.values(MISTAKES));
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a prediction takes two lines at most, and typing leaves the prose where it is', async ({
    page,
  }) => {
    await open(page, '?size=5&step=5&predict=1&ask=range');
    const box = (await page.getByLabel('Your range').boundingBox())!;
    await page.touchscreen.tap(box.x + 20, box.y + 10);
    await page.keyboard.type('+-25\n');
    await expect(page.locator('.prediction')).toContainText(MISTAKES.halved);
    expect(await mostLines(page)).toBeLessThanOrEqual(2);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('every exercise works by touch at 320 px, and passes axe', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 844 });
    await open(page);
    for (const kind of EXERCISE_KINDS) {
      const card = cardOf(page, kind);
      await card.locator('summary').tap();
      const input = card.locator('input, [role=application]').first();
      await input.tap();
      if ((await input.getAttribute('type')) === 'text') await page.keyboard.type('-999');
      await button(card, 'Check').tap();
      await expect(card.getByRole('status')).toHaveAttribute('data-tone', /right|wrong/);
      await button(card, 'Show answer').tap();
      await expect(card.getByRole('list', { name: 'Worked answer' })).toBeVisible();
    }
    await expectNoSidewaysScroll(page);
    await expectAccessible(page, '.practice');
  });
});
