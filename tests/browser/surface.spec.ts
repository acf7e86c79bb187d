import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import type { Object3D } from 'three';
import { diamondSquare } from '../../src/terrain/index.ts';
import { expect, refuseWebGl, test, watchContexts } from './fixtures.ts';
import { button, expectAccessible, open, PHONE, region, section, visit } from './helpers.ts';
import { expectPanels, expectStep, findMarker, PARAMS } from './panels.ts';

const STEPS = [...diamondSquare(PARAMS)];
const SURFACE_CODE = /\/Surface-[^/]*\.js/;

const canvas = (page: Page) => region(page, 'Surface').locator('.surface canvas');
const flatMap = (page: Page) => region(page, 'Surface').locator('.live-surface > canvas');
const markers = (page: Page) => page.locator('[data-marker]');

/** What WebGL drew, without the markers, legend and buttons that lie over it. */
async function picture(page: Page, model = canvas(page)) {
  const style =
    ':is(.surface, .surface-touchable) > :not(canvas, :has(canvas)), .panel-caption { visibility: hidden }';
  return PNG.sync.read(await model.screenshot({ style })).data;
}

function shareChanged(before: Buffer, after: Buffer, by = 8) {
  return before.filter((byte, at) => Math.abs(byte - after[at]) > by).length / before.length;
}

/** Runs in the page: the GPU never says that it is done, until `resumeGpu`. */
function stallGpu() {
  const gl = WebGL2RenderingContext.prototype;
  const real = Reflect.get(gl, 'getSyncParameter');
  gl.getSyncParameter = () => null;
  addEventListener('gpu-done', () => (gl.getSyncParameter = real));
}
const resumeGpu = (page: Page) => page.evaluate(() => dispatchEvent(new Event('gpu-done')));

/** Runs in the page. Each picture starts by clearing the last. */
function countPictures() {
  const count = { pictures: 0 };
  const { prototype } = WebGL2RenderingContext;
  prototype.clear = new Proxy(Reflect.get(prototype, 'clear'), {
    apply: (clear, gl, args) => (count.pictures++, Reflect.apply(clear, gl, args)),
  });
  Object.assign(window, { count });
}
const pictures = (page: Page) => page.evaluate<number>('count.pictures');

/** Runs in the page. Counts what has been made on the GPU and not yet deleted. */
function countGpuObjects() {
  const held: Record<string, number> = {};
  const { prototype } = WebGL2RenderingContext;
  for (const kind of [
    'Texture',
    'Framebuffer',
    'Renderbuffer',
    'Buffer',
    'VertexArray',
    'Program',
  ]) {
    held[kind] = 0;
    for (const [verb, change] of [
      ['create', 1],
      ['delete', -1],
    ] as const) {
      const counted = new Proxy(Reflect.get(prototype, verb + kind), {
        apply: (real, gl, args) => ((held[kind] += change), Reflect.apply(real, gl, args)),
      });
      Reflect.set(prototype, verb + kind, counted);
    }
  }
  Object.assign(window, { held });
}

/** Runs in the page. three announces its scenes to whatever has this name. */
function watchMaterials() {
  const tools = new EventTarget();
  const scenes: Object3D[] = [];
  tools.addEventListener('observe', ({ detail }) => detail.isScene && scenes.push(detail));
  const materials: WeakRef<object>[] = [];
  function noteMaterials() {
    const before = materials.length;
    for (const scene of scenes)
      scene.traverse(({ material }) => material && materials.push(new WeakRef(material)));
    return materials.length - before;
  }
  Object.assign(window, { __THREE_DEVTOOLS__: tools, materials, noteMaterials });
}

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the opening shows its landscape', async ({ page }) => {
    await page.goto('./');
    const { data } = PNG.sync.read(await region(page, 'Surface').screenshot());
    const sea = data.filter((blue, at) => at % 4 === 2 && blue > data[at - 2] + 60);
    expect(sea.length / (data.length / 4)).toBeGreaterThan(0.05);
  });
});

test('the still stands in for the opening’s landscape only', async ({ page }) => {
  await open(page, '');
  await expect(page.locator('.opening-picture')).toBeVisible();
  for (const link of ['?seed=7', '?sea=10', '?step=9']) {
    await open(page, `${link}&panel=surface`);
    await expect(flatMap(page)).toBeVisible();
  }
});

test.describe('with WebGL', () => {
  test.use({ webgl: true });

  test('the markers agree with the other panels, forwards and backwards', async ({ page }) => {
    await open(page, '?size=5&step=0');
    for (const step of STEPS.slice(0, 13)) {
      await page.keyboard.press('ArrowRight');
      await expectPanels(section(page), step, ['surface', 'grid', 'formula']);
    }
    for (const step of STEPS.slice(0, 12).reverse()) {
      await page.keyboard.press('ArrowLeft');
      await expectPanels(section(page), step, ['surface', 'grid', 'formula']);
    }
    await expectAccessible(page, '.opening .stage');
  });

  test('the flat map stands in until a slow GPU has a picture', async ({ page }) => {
    await page.addInitScript(stallGpu);
    await page.goto('./?size=5&step=3');
    await expect(canvas(page)).toBeAttached();
    await expect(flatMap(page)).toBeVisible();
    const before = await region(page, 'Surface').boundingBox();
    await resumeGpu(page);
    await expect(canvas(page)).toHaveAttribute('data-drawn');
    await expect(flatMap(page)).toHaveCount(0);
    expect(await region(page, 'Surface').boundingBox()).toEqual(before);
  });

  for (const [width, height, colorScheme] of [
    [500, 220, 'light'],
    [280, 400, 'dark'],
  ] as const) {
    test(`the opening’s still matches the live view at ${width} × ${height}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.addInitScript(stallGpu);
      await page.goto('./');
      await page.addStyleTag({
        content: `.live-surface { width: ${width}px; height: ${height}px }`,
      });
      const place = page.locator('.live-surface');
      await expect(place.getByRole('img', { name: /landscape/ })).toBeVisible();
      const still = await picture(page, place);
      await resumeGpu(page);
      await expect(canvas(page)).toHaveAttribute('data-drawn');
      await expect(page.locator('.opening-picture')).toHaveCount(0);
      await expect
        .poll(async () => shareChanged(still, await picture(page, place), 24), 'npm run picture')
        .toBeLessThan(0.015);
    });
  }

  test('a dragged point follows the mouse, is marked, and can be undone', async ({ page }) => {
    await open(page, '?size=5&step=1');
    const from = await findMarker(page, 'point');
    await page.mouse.move(from.x, from.y);
    await expect(canvas(page)).toHaveCSS('cursor', 'ns-resize');
    await page.mouse.down();
    for (const down of [-30, 45]) {
      await page.mouse.move(from.x + 20, from.y + down, { steps: 2 });
      const { x, y } = await findMarker(page, 'point');
      expect(Math.hypot(x - from.x, y - from.y - down)).toBeLessThan(2);
    }
    await page.mouse.up();
    await expect(page).toHaveURL(/offsets=-/);
    await expect(page.locator('.surface-moved')).toBeVisible();
    await page.keyboard.press('Control+z');
    await expectPanels(section(page), STEPS[0], ['surface']);
    await expect(page.locator('.surface-moved')).toHaveCount(0);
  });

  test('a mouse drags a parent, and a click picks it', async ({ page }) => {
    await open(page, '?size=5&step=7');
    // D of this step is the centre.
    const centre = await findMarker(page, 'p4');
    await page.mouse.click(centre.x, centre.y);
    await expect(page).toHaveURL(/point=2(,|%2C)2/);
    const corner = await findMarker(page, 'p1');
    await page.mouse.move(corner.x, corner.y);
    await page.mouse.down();
    await page.mouse.move(corner.x, corner.y - 20);
    await page.mouse.up();
    await expect(page).toHaveURL(/corners=[1-9][\d.]*(,0|%2C0){3}/);
  });

  test('the arrow keys step after a click, and turn the model after Tab', async ({ page }) => {
    await open(page, '?size=5&step=1');
    await expect(canvas(page)).toHaveAttribute('data-drawn');
    await canvas(page).click({ position: { x: 10, y: 10 } });
    await page.keyboard.press('ArrowRight');
    await expectPanels(section(page), STEPS[1], ['surface']);
    const before = await findMarker(page, 'point');
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => findMarker(page, 'point')).not.toEqual(before);
    await expectStep(section(page), 2);
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('a finger drags a point by its grip, and by nothing else', async ({ page }) => {
      await open(page, '?size=5&step=7&panel=surface');
      const session = await page.context().newCDPSession(page);
      async function swipeUp(marker: string) {
        const { x, y } = await findMarker(page, marker);
        for (const up of [0, 20, 40]) {
          const type = up ? 'touchMove' : 'touchStart';
          await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y: y - up }] });
        }
        await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      }
      await swipeUp('point');
      await expect(page).toHaveURL(/offsets=(,|%2C){6}\d/);
      await swipeUp('p4');
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
      await expect(page).not.toHaveURL(/offsets=[-\d]/);
    });

    test('a tap on the opening’s landscape gives that point’s sum in sight', async ({ page }) => {
      await open(page);
      await section(page).locator('canvas[data-drawn]').tap();
      await expect(section(page).locator('.short-sum')).toBeInViewport();
    });
  });

  for (const [width, height, link] of [
    [390, 844, '?view=compare&step=6'],
    [1024, 768, '?view=present&scene=5&beat=3'],
    [1280, 720, '?size=5&step=9&amplitude=1000000000'],
    [1920, 1080, '?size=5&step=9'],
  ] as const) {
    test(`at ${width} × ${height}, ${link} has nothing under its controls`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await open(page, link);
      const panel = page.locator('.surface:has([data-drawn])').first();
      await expect(panel).toBeVisible();
      const style = `.panel { background: #fff !important; border-radius: 0 !important }
        .surface-legend, .surface-buttons { opacity: 0 }`;
      const controls = panel.locator('.surface-legend, .surface-buttons').filter({ visible: true });
      await expect(controls).not.toHaveCount(0);
      for (const control of await controls.all()) {
        const { data } = PNG.sync.read(await control.screenshot({ style }));
        // The fringe of the block's shadow may lie there, but no land and no label.
        expect(data.reduce((darkest, byte) => Math.min(darkest, byte))).toBeGreaterThan(190);
      }
      const ends = await panel
        .locator('.surface-legend g text')
        .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect()));
      expect(ends[0].right).toBeLessThanOrEqual(ends[1].left);
    });
  }

  test('WebGL that is lost and then refused for a while comes back', async ({ page }) => {
    await page.addInitScript(watchContexts);
    await open(page, '?size=5&step=1');
    await expect(canvas(page)).toHaveAttribute('data-drawn');
    const getContext = await page.evaluateHandle(() =>
      Reflect.get(HTMLCanvasElement.prototype, 'getContext'),
    );
    await page.evaluate(refuseWebGl);
    await page.evaluate('loseContext()');
    await expect(flatMap(page)).toBeVisible();
    const retry = button(region(page, 'Surface'), 'Try again');
    await retry.click();
    await expect(region(page, 'Surface')).toContainText('Restarting');
    await getContext.evaluate((real) => void (HTMLCanvasElement.prototype.getContext = real));
    await expectPanels(section(page), STEPS[0], ['surface']);
  });

  test('steps do not wait for a slow GPU, which then draws only the latest', async ({ page }) => {
    await page.addInitScript(countPictures);
    await open(page, '?size=5&step=9');
    await expect(canvas(page)).toHaveAttribute('data-drawn');
    const ninth = await picture(page);

    await open(page, '?size=5&step=1');
    await expect(canvas(page)).toHaveAttribute('data-drawn');
    const before = await pictures(page);
    await page.evaluate(stallGpu);
    for (const step of STEPS.slice(1, 9)) {
      await page.keyboard.press('ArrowRight');
      await expectPanels(section(page), step, ['surface', 'grid', 'formula']);
    }
    await resumeGpu(page);
    await expect.poll(async () => shareChanged(ninth, await picture(page))).toBe(0);
    expect(await pictures(page)).toBeLessThanOrEqual(before + 2);
  });

  test('off screen it draws nothing, and catches up when it is back', async ({ page }) => {
    await page.addInitScript(countPictures);
    await page.addInitScript(countGpuObjects);
    await open(page, '?size=5&step=1');
    await expect(canvas(page)).toHaveAttribute('data-drawn');
    const first = await picture(page);
    const countTextures = () => page.evaluate<number>('held.Texture');
    const whileShown = await countTextures();
    const away = await page.addStyleTag({ content: '.live-surface { translate: 0 200vh }' });
    // The panel has noticed once it has given up its textures.
    await expect.poll(countTextures).toBeLessThan(whileShown);
    const before = await pictures(page);
    for (const step of STEPS.slice(1, 9)) {
      await page.keyboard.press('ArrowRight');
      await expectPanels(section(page), step, ['grid']);
    }
    expect(await pictures(page)).toBe(before);
    await away.evaluate((style: Element) => style.remove());
    await expect.poll(async () => shareChanged(first, await picture(page))).toBeGreaterThan(0.01);
  });

  test('the wheel scrolls the page, and with Ctrl it zooms', async ({ page }) => {
    await open(page, '?size=5&step=1');
    await expect(canvas(page)).toHaveAttribute('data-drawn');
    await expect(canvas(page)).toHaveCSS('touch-action', 'pan-y');
    const first = await picture(page);
    await canvas(page).hover({ position: { x: 20, y: 20 } });
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect.poll(async () => shareChanged(first, await picture(page))).toBeGreaterThan(0.01);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.mouse.wheel(0, 100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });

  test('in Compare, dragging one model turns both', async ({ page }) => {
    await open(page, '?view=compare&size=9');
    const models = page.locator('canvas[data-drawn]');
    await expect(models).toHaveCount(2);
    const right = await picture(page, models.last());
    await models.first().dragTo(models.first(), {
      sourcePosition: { x: 60, y: 80 },
      targetPosition: { x: 160, y: 80 },
      steps: 3,
    });
    await expect
      .poll(async () => shareChanged(right, await picture(page, models.last())))
      .toBeGreaterThan(0.01);
  });

  test('later views use the context and the shaders of the first', async ({ page }) => {
    await page.addInitScript(watchContexts);
    await open(page, '?size=5&step=9');
    const first = await picture(page, page.locator('canvas[data-drawn]'));
    await page.evaluate(() => {
      WebGL2RenderingContext.prototype.linkProgram = () => {
        throw new Error('A shader was compiled again.');
      };
    });
    for (const [link, models] of [
      ['?view=compare&size=9', 2],
      ['?view=worksheet', 0],
      ['?size=5&step=9', 1],
    ] as const) {
      await visit(page, link);
      await expect(page.locator('canvas[data-drawn]')).toHaveCount(models);
    }
    expect(shareChanged(first, await picture(page))).toBe(0);
    expect(await page.evaluate('contexts.length')).toBe(1);
  });

  test('a panel that goes, or goes off screen, gives back all that it took of the GPU', async ({
    page,
  }) => {
    await page.addInitScript(countGpuObjects);
    const held = () => page.evaluate<Record<string, number>>('held');
    const visitAll = async () => {
      await visit(page, '?view=compare&size=9');
      await expect(page.locator('canvas[data-drawn]')).toHaveCount(2);
      const whileShown = await held();
      await visit(page, '?view=worksheet');
      // Fiber frees each texture in an idle task of its own, after the framebuffers have gone.
      await expect.poll(held).toMatchObject({
        Framebuffer: whileShown.Framebuffer - 6,
        Texture: whileShown.Texture - 8,
      });
      return held();
    };
    await open(page, '?view=worksheet');
    const atRest = await visitAll();
    expect(await visitAll()).toEqual(atRest);

    await visit(page, '?view=compare&size=9');
    await expect(page.locator('canvas[data-drawn]')).toHaveCount(2);
    await page.addStyleTag({ content: '.live-surface { translate: 0 200vh }' });
    await expect.poll(held).toEqual(atRest);
  });

  test('the materials of panels that have gone do not pile up', async ({ page, context }) => {
    await page.addInitScript(watchMaterials);
    const devtools = await context.newCDPSession(page);
    await open(page, '?view=worksheet');
    let inUse = 0;
    for (let visits = 0; visits < 3; visits++) {
      await visit(page, '?view=compare&size=9');
      await expect(page.locator('canvas[data-drawn]')).toHaveCount(2);
      inUse = await page.evaluate<number>('noteMaterials()');
      await visit(page, '?view=worksheet');
    }
    expect(inUse).toBeGreaterThan(10);
    const countAlive = async () => {
      await devtools.send('HeapProfiler.collectGarbage');
      return page.evaluate('materials.filter((one) => one.deref()).length');
    };
    // A few stay, to keep the shaders compiled.
    await expect.poll(countAlive).toBeLessThan(2 * inUse);
  });

  test('in Compare, each side shows its own terrain', async ({ page }) => {
    const models = page.locator('canvas[data-drawn]');
    const readSides = async (roughnesses: string) => {
      await open(page, `?view=compare&size=17&${roughnesses}`);
      await expect(models).toHaveCount(2);
      const addresses = await models.evaluateAll((all: HTMLCanvasElement[]) =>
        all.map((model) => model.toDataURL()),
      );
      return addresses.map(
        (address) => PNG.sync.read(Buffer.from(address.split(',')[1], 'base64')).data,
      );
    };
    const [rough, smooth] = await readSides('roughness=0.5&roughness2=2');
    const swapped = await readSides('roughness=2&roughness2=0.5');
    expect(shareChanged(rough, smooth)).toBeGreaterThan(0.05);
    expect([shareChanged(smooth, swapped[0]), shareChanged(rough, swapped[1])]).toEqual([0, 0]);
  });

  test('the picture changes with a step or a turn, and changes back', async ({ page }) => {
    await open(page, '?view=steps&size=5&step=1');
    await expectPanels(page, STEPS[0], ['surface']);
    const first = await picture(page);
    const change = async () => shareChanged(first, await picture(page));
    for (const [there, back] of [
      ['Next phase', 'Previous phase'],
      ['Turn view', 'Reset view'],
    ]) {
      await button(page, there).click();
      await expect.poll(change, there).toBeGreaterThan(0.01);
      await button(page, back).click();
      await expect.poll(change, back).toBeLessThan(0.0005);
    }
  });

  test('an idle page draws no frames', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.addInitScript(() => {
      const counts = { asked: 0, draws: 0 };
      const ask = window.requestAnimationFrame.bind(window);
      const { prototype } = WebGL2RenderingContext;
      prototype.drawElements = new Proxy(Reflect.get(prototype, 'drawElements'), {
        apply: (draw, gl, args) => (counts.draws++, Reflect.apply(draw, gl, args)),
      });
      window.requestAnimationFrame = (callback) => (counts.asked++, ask(callback));
      // Frames are counted, not timed: what the page does while thirty of them pass.
      const watch = async () => {
        const before = counts.asked + counts.draws;
        for (let frame = 0; frame < 30; frame++) await new Promise(ask);
        return counts.asked + counts.draws - before;
      };
      Object.assign(window, { counts, watch });
    });
    const activity = () => page.evaluate<number>('watch()');
    const draws = () => page.evaluate<number>('counts.draws');

    await open(page, '?size=5&step=1');
    await expectPanels(section(page), STEPS[0], ['surface']);
    await expect.poll(activity).toBe(0);
    const drawn = await draws();
    await page.keyboard.press('ArrowRight');
    await expect.poll(draws).toBeGreaterThan(drawn);
    await expect.poll(activity).toBe(0);
    expect(await activity()).toBe(0);
  });

  test('with the 3D code blocked the rest works, and Try again brings it', async ({
    page,
    expectError,
  }) => {
    expectError(/ERR_FAILED|The code for the 3D view could not be loaded/);
    await page.route(SURFACE_CODE, (route) => route.abort());
    await open(page, '?size=5&step=1');
    await expect(region(page, 'Surface')).toContainText('could not be loaded');
    await button(section(page), 'Next step').click();
    await expectPanels(section(page), STEPS[1], ['grid', 'formula', 'narration']);

    await page.unroute(SURFACE_CODE);
    await button(region(page, 'Surface'), 'Try again').click();
    await expect(markers(page).first()).toBeAttached();
    await expectPanels(section(page), STEPS[1], ['surface']);
  });
});
