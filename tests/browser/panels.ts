import { expect, type Locator, type Page } from '@playwright/test';
import { roleOfParent } from '../../src/panels/roles.ts';
import { DEFAULTS } from '../../src/state/settings.ts';
import type { Step } from '../../src/terrain/index.ts';
import { region } from './helpers.ts';

/** A page with one figure, or one section of the lesson. */
type Scope = Page | Locator;

const { roughness, amplitude, seed } = DEFAULTS;

/** The terrain of the link `?size=5`. */
export const PARAMS = { size: 5, roughness, amplitude, seed };

export const timeline = (page: Pick<Page, 'getByRole'>) =>
  page.getByRole('slider', { name: 'Timeline' });
export const narration = (page: Pick<Page, 'locator'>) => page.locator('.narration-sentence');

export async function expectStep(page: Pick<Page, 'getByRole'>, step: number) {
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', String(step));
}

/** Runs in the page. Whether there is a figure on screen, and none there is still to build or load. */
export function areFiguresReady() {
  const figures = [...document.querySelectorAll('.section-figure, .stage')].filter((figure) => {
    const { top, bottom } = figure.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  const isReady = (figure: Element) =>
    figure.querySelector('.view[aria-busy=false] > *') &&
    // A section's text may hold some of its figure's panels.
    !(figure.closest('section') ?? figure).querySelector('.panel-body:empty') &&
    !figure.matches(':has(.grid-asked):not(:has(.prediction))');
  return figures.length > 0 && figures.every(isReady);
}

export async function settled(page: Page) {
  await expect(() => expect(page.evaluate(areFiguresReady)).resolves.toBe(true)).toPass();
}

export const numbersIn = (text: string) => text.match(/[−-]?\d+(\.\d+)?/g) ?? [];

/** Whether `text` is `value`, rounded to the digits that it shows. */
export function spells(text: string, value: number) {
  const decimals = text.split('.')[1]?.length ?? 0;
  return Math.abs(Number(text.replace('−', '-')) - value) <= 0.5 * 10 ** -decimals + 1e-9;
}

export function expectNumbers(texts: string[], values: number[], what: string) {
  // A number that is right stands as its value, so that a failure shows only the wrong ones.
  const read = texts.map((text, at) => (spells(text, values[at]) ? values[at] : text));
  expect(read, what).toEqual(values);
}

/** The numbers of one part of a formula in a row: those under its symbols, and the one in its label. */
export async function readPart(panel: Locator, role: string) {
  const part = panel.locator(`[data-part=${role}]`);
  const read = async (selector: string) =>
    numbersIn((await part.locator(selector).allTextContents()).join(' ').replaceAll(/− +/g, '−'));
  return {
    numbers: await read('.part-numbers :is(.atom, .atom-sign)'),
    label: await read('.part-label b'),
  };
}

/** Runs in the page. The numbers that a formula gives for these roles, as a row or as equations. */
function readRoles(panel: Element, roles: string[]) {
  return roles.flatMap((role) => {
    const holders = `.atom[data-role=${role}], [data-role=${role}] > b > [translate]`;
    const holder = [...panel.querySelectorAll(holders)].findLast((one) =>
      /\d/.test(one.textContent),
    );
    // In a sum, a negative parent's sign stands for the plus.
    const sign = holder?.previousElementSibling?.matches(`.atom-sign[data-role=${role}]`);
    return holder ? (sign ? '−' : '') + holder.textContent.trim() : [];
  });
}

/** The middle of one of the Surface's markers, in the window. */
export function findMarker(page: Scope, name: string) {
  return region(page, 'Surface')
    .locator(`[data-marker=${name}] > :first-child`)
    .evaluate((marker) => {
      const { x, y, width, height } = marker.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
}

const letters = ({ parents }: Step) => parents.map(({ name }) => name);
const heights = ({ parents }: Step) => parents.map(({ height }) => height);

/** One check for each panel, each against a step straight from the engine. */
export const SHOWS = {
  async narration(page: Scope, { x, y, average, offset, height }: Step) {
    const sentence = (await narration(page).textContent())!;
    expectNumbers(numbersIn(sentence), [x, y, average, offset, height], sentence);
  },

  async formula(page: Scope, step: Step) {
    const parents = letters(step).map(roleOfParent);
    const roles = [...parents, 'average', 'scale', 'draw', 'offset', 'point'];
    expectNumbers(
      await region(page, 'Formula').evaluate(readRoles, roles),
      [...heights(step), step.average, step.scale, step.draw, step.offset, step.height],
      'the formula',
    );
  },

  async grid(page: Scope, step: Step) {
    const { newest, parents } = await region(page, 'Grid').evaluate((grid) => {
      const centre = (element: Element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      };
      const pointUnder = (ring: Element) =>
        [...grid.querySelectorAll<SVGElement>('[data-point]')].find((point) => {
          const [[x, y], [u, v]] = [centre(ring), centre(point.querySelector('circle')!)];
          return Math.hypot(x - u, y - v) < 1;
        })?.dataset.point;
      const point = [...grid.querySelectorAll<SVGElement>('.grid-new')].at(-1);
      return {
        newest: { at: point?.dataset.point, text: point?.textContent ?? '' },
        parents: [...grid.querySelectorAll('[data-parent]')].map(
          (parent) =>
            `${parent.querySelector('.grid-letter')?.textContent} ${pointUnder(parent.querySelector('.grid-ring')!)}`,
        ),
      };
    });
    expect(newest.at).toBe(`${step.x},${step.y}`);
    expect(parents).toEqual(step.parents.map(({ name, x, y }) => `${name} ${x},${y}`));
    expectNumbers(numbersIn(newest.text), [step.height], 'the new point’s height');
  },

  async surface(page: Scope, step: Step) {
    const shown = region(page, 'Surface').locator('[data-marker]:not([display=none])');
    const labels = (await shown.allTextContents()).filter(Boolean);
    const words = labels.filter((label) => !label.startsWith('±'));
    expect(words).toEqual([...letters(step), step.phase === 'diamond' ? 'X' : 'P']);
    expectNumbers(numbersIn(labels.join(' ')), [step.scale], 'the range');
    const [average, point] = await Promise.all(
      ['average', 'point'].map((name) => findMarker(page, name)),
    );
    expect(Math.sign(average.y - point.y), 'the point’s side of the average').toBe(
      Math.sign(step.offset),
    );
  },

  async code(page: Scope, step: Step) {
    const code = region(page, 'Code');
    const { iteration, x, y, half, scale, average, draw, height } = step;
    expectNumbers(
      numbersIn((await code.locator('dd').allTextContents()).join(' ')),
      [iteration, x, y, 2 * half, half, scale, ...heights(step), average, draw, height],
      'the variables',
    );
    const active = (await code.locator('mark').allTextContents()).join('\n');
    expect(active).toContain(step.phase === 'diamond' ? 'Diamond step' : '[N, E, S, W]');
  },
};

export async function expectPanels(page: Scope, step: Step, panels: (keyof typeof SHOWS)[]) {
  await expect(
    async () => {
      for (const panel of panels) await SHOWS[panel](page, step);
    },
    `step ${step.index + 1}`,
  ).toPass();
}

/** The pixels of a 2D canvas, as a short fingerprint. */
export function fingerprint(canvas: Locator) {
  return canvas.evaluate((element: HTMLCanvasElement) =>
    element
      .getContext('2d')!
      .getImageData(0, 0, element.width, element.height)
      .data.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0),
  );
}

/** Runs in the page. Panels and boxes that are crushed, or stick out where no scrolling reaches. */
export function findMisfits() {
  return [...document.querySelectorAll('.view :is(.panel, input)')]
    .filter((part) => part.checkVisibility())
    .filter((part) => {
      // A slide sets a view's sliders in its own margin.
      const view = part.closest(part.matches('.present .view-controls *') ? '.present' : '.view')!;
      const [inner, outer] = [part, view].map((element) => element.getBoundingClientRect());
      const scrolls = [view, ...view.querySelectorAll('*')].some(
        (holder) => holder.contains(part) && getComputedStyle(holder).overflowY === 'auto',
      );
      const isCrushed = part.matches('.panel') && Math.min(inner.width, inner.height) < 36;
      return (
        isCrushed || inner.right > outer.right + 1 || (!scrolls && inner.bottom > outer.bottom + 1)
      );
    })
    .map((part) => part.ariaLabel ?? part.outerHTML.slice(0, 80));
}

/** Runs in the page. Controls on screen whose middle would pass a tap to something else. */
export function findCovered() {
  const CONTROLS = 'button, input, select, summary, .nav a, [role=slider], [role=spinbutton]';
  // These lie over other things by design, and the reader can close them or scroll them away.
  const OVERLAYS = ':popover-open, dialog, .notices, .blank, .formula-note, .work';
  return [...document.querySelectorAll(CONTROLS)].flatMap((control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    // A control that is off screen, or scrolled out of its box, is not in this list.
    const layers = document.elementsFromPoint(x, y);
    const [cover] = layers;
    if (
      !layers.includes(control) ||
      (control.closest('label, .scrubber') ?? control).contains(cover)
    )
      return [];
    const sticking = cover.closest('.section-figure, .teach-outcome');
    const isScrolledUnder = sticking && !sticking.contains(control);
    // Points that can be dragged may come to lie on each other.
    const areHandles = [control, cover].every((one) => one.closest('.line-handles'));
    if (isScrolledUnder || areHandles || cover.closest(OVERLAYS)) return [];
    return `${control.ariaLabel ?? control.textContent} under ${cover.outerHTML.slice(0, 100)}`;
  });
}
