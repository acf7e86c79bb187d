import type { Page } from '@playwright/test';
import { diamondSquare } from '../../src/terrain/index.ts';
import { expect, test } from './fixtures.ts';
import { button, open, region, section } from './helpers.ts';
import { expectStep, narration, numbersIn, settled, spells } from './panels.ts';

// No answer here is near another number in the figure, so finding one means that it leaked.
const LINK = 'size=5&roughness=0.77&amplitude=731&seed=7&corners=900,1700,2900,-800&predict=1';
const STEPS = [
  ...diamondSquare({
    size: 5,
    roughness: 0.77,
    amplitude: 731,
    seed: 7,
    corners: [900, 1700, 2900, -800],
  }),
];

/** Everything that the figure says, seen or unseen, with the note on every term. */
async function everythingSaid(page: Page) {
  return page
    .locator('.stage')
    .first()
    .evaluate((stage) => {
      const said: string[] = [];
      const texts = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        // The listing's own constants say nothing about this step.
        if (!texts.currentNode.parentElement!.closest('pre')) {
          said.push(texts.currentNode.textContent!);
        }
      }
      for (const name of ['title', 'aria-label', 'aria-valuetext', 'placeholder', 'value']) {
        for (const element of stage.querySelectorAll(`[${name}]`)) {
          said.push(element.getAttribute(name)!);
        }
      }
      return said.join(' ');
    });
}

async function predict(page: Page, link: string, index: number, hasMarkers = false) {
  const step = STEPS[index];
  await open(page, `?${LINK}&step=${index}&${link}`);
  const figure = page.locator('.stage').first();
  const revealed = async () => {
    await settled(page);
    const numbers = numbersIn((await everythingSaid(page)).replaceAll('−', ''));
    const answers = (['average', 'scale', 'offset', 'height'] as const).filter((name) =>
      numbers.some((text) => spells(text, Math.abs(step[name]))),
    );
    const marked = figure.locator(
      ':is([data-parent], .grid-span, .surface-badge:not([display=none]), .code dl [data-role^=p]:not([data-role=point]))',
    );
    const drawn = await figure
      .locator('[data-marker]:not([display=none])')
      .evaluateAll((markers) => markers.map((marker) => marker.getAttribute('data-marker')));
    return {
      said: [...((await marked.count()) > 0 ? ['parents'] : []), ...answers],
      drawn: ['average', 'range'].filter((name) => drawn.includes(name)),
    };
  };

  // A slide's controls lie over its figure, not in it.
  const withControls = page.locator('.present').or(figure).first();
  for (const [question, said, drawn] of [
    ['which points are its parents', [], []],
    ['what is their average', ['parents'], []],
    ['within what range', ['parents', 'average'], ['average']],
    ['take the step', ['parents', 'average', 'scale'], ['average', 'range']],
  ] as const) {
    await button(page, 'Next step').first().click();
    await expect(narration(page).first()).toContainText(question);
    await expect.poll(revealed, question).toEqual({ said, drawn: hasMarkers ? drawn : [] });
    await expect(figure.locator(`[data-point="${step.x},${step.y}"]`)).toHaveCount(0);
    await expectStep(withControls, index);
  }
  await button(withControls, 'Next step').click();
  await expectStep(withControls, index + 1);
  await expect
    .poll(async () => (await revealed()).said)
    .toEqual(['parents', 'average', 'scale', 'offset', 'height']);
}

test('no answer shows early in the lesson, at a border', ({ page }) => predict(page, '', 9));

test('no answer shows early in the code', ({ page }) => predict(page, 'panel=code', 12));

test('no answer shows early in Present', ({ page }) => predict(page, 'view=present', 7));

test.describe('with WebGL', () => {
  test.use({ webgl: true });

  test('no answer shows early on the Surface', async ({ page }) => {
    await predict(page, 'view=embed', 7, true);
    await expect(region(page, 'Surface').locator('canvas')).toBeVisible();
  });
});

test('parents are picked on a grid beside real land too, and the picks end with the question', async ({
  page,
}) => {
  await open(page, '?view=embed&show=land&step=0&predict=1&ask=parents');
  const grid = region(page, 'Grid, left');
  await grid.locator('[data-point="0,0"]').click();
  await expect(grid.locator('.grid-mark')).toHaveCount(1);
  await button(page, 'Next step').click();
  await button(page, 'Previous step').click();
  await expect(grid.locator('.grid-asked')).toBeVisible();
  await expect(grid.locator('.grid-mark')).toHaveCount(0);
});

test('before the roughness is taught, the range is asked with the scale given', async ({
  page,
}) => {
  await open(page, '#diamond');
  const diamond = section(page, 'diamond');
  await diamond.getByRole('link', { name: /predict/i }).click();
  for (const question of ['what is their average', 'within what range']) {
    await button(diamond, 'Next step').click();
    await expect(narration(diamond)).toContainText(question);
  }
  await expect(diamond.getByRole('form', { name: 'Prediction' })).toContainText(/The scale is \d/);
  await expect(diamond.locator('.stage')).not.toContainText(/roughness|amplitude/i, {
    useInnerText: true,
  });
});
