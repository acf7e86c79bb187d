import { writeFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { diamondSquare, generate, portableDraws } from '../../src/terrain/index.ts';
import { ENGINES, type Driver, type Pixel } from './engines.ts';
import { expect, outages, test as chromiumTest } from './fixtures.ts';
import { expectNumbers, findCovered, numbersIn, PARAMS } from './panels.ts';
import { VIEW_NAMES } from './registered.ts';
import { SECTION_IDS } from './sections.ts';

// Without this, the check of Chromium's console would start a Chromium.
// oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
const test = chromiumTest.extend({ expectError: ({}, provide) => provide(() => {}) });

const READY = 'html:not([data-awaiting])';
const UNFINISHED = '.retry, [aria-busy=true], .view:empty, .stage .panel-body:empty, progress';

/** Runs in the page: how many pixels of the stage's height the view leaves empty. */
function measureUnfilled() {
  const view = document.querySelector('.view');
  return view ? view.clientHeight - view.firstElementChild!.clientHeight : 0;
}

/** Runs in the page, which is scrolled a little way into a section. */
function listPhoneFaults(id: string) {
  const figure = document.querySelector(`#${id} .section-figure`)!;
  const { top, height } = figure.getBoundingClientRect();
  const pictures = [...figure.querySelectorAll('.panel')].filter((one) => one.checkVisibility());
  const { scrollWidth, clientWidth } = document.documentElement;
  return [
    Math.abs(top) > 1 && `the figure is at ${top} px, and does not stick`,
    height > 0.45 * innerHeight && `the figure is ${height} px high`,
    !pictures.some((picture) => picture.clientHeight > 0.3 * height) && 'its picture is crushed',
    scrollWidth > clientWidth && 'the page scrolls sideways',
  ].filter(Boolean);
}

/** Actions and checks by CSS selector, each of which waits for its element. */
function operate(driver: Driver, site: string) {
  const run = <Given, Result>(script: (given: Given) => Result, given?: Given) =>
    driver.evaluate(`(${String(script)})(${JSON.stringify(given)})`) as Promise<Result>;
  const read = (selector: string) =>
    run((css) => [...document.querySelectorAll(css)].map((each) => each.textContent), selector);
  const see = (selector: string, text = '') =>
    expect(async () => {
      expect(await read(selector), selector).toContainEqual(expect.stringContaining(text));
    }).toPass();

  async function press(selector: string, text = '', ...moves: Pixel[]) {
    let [x, y] = [0, 0];
    await expect(async () => {
      [x, y] = await run(
        ([css, words]) => {
          const all = [...document.querySelectorAll(css)];
          const target = all.find((each) => each.textContent.includes(words))!;
          target.scrollIntoView({ block: 'nearest', behavior: 'instant' });
          const box = target.getBoundingClientRect();
          return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        },
        [selector, text],
      );
    }, `${selector} ${text}`).toPass();
    await driver.stroke([[x, y], ...moves.map(([right, down]): Pixel => [x + right, y + down])]);
  }

  return {
    run,
    read,
    see,
    press,
    open: async (link: string) => {
      // WebKit's driver can come back while the page before is still there.
      await run(() => document.documentElement.toggleAttribute('data-left', true));
      await driver.go(site + link);
      await see('html:not([data-left])');
    },
    expectNoErrors: async () => expect(await driver.evaluate('errors'), 'page errors').toEqual([]),
  };
}

for (const { name, debianPackages, isInstalled, start } of ENGINES) {
  test(`${name} opens every view, steps, drags, checks a file, recovers, and reads the lesson`, async ({
    site,
  }) => {
    test.slow();
    if (!isInstalled) {
      const lack = `${name} is NOT TESTED, as it is not installed. On Debian: apt-get install ${debianPackages}`;
      if (process.env.CI) throw new Error(lack);
      console.warn(lack);
      test.skip(true, lack);
    }
    const driver = await start(1280, 720);
    const { run, read, see, press, open, expectNoErrors } = operate(driver, site);
    const visit = (link: string) =>
      run((address) => {
        history.pushState(null, '', address);
        dispatchEvent(new PopStateEvent('popstate'));
      }, link);

    async function expectThirteenthStep(offsets?: number[]) {
      const { x, y, average, offset, height } = [...diamondSquare({ ...PARAMS, offsets })][12];
      await expect(async () => {
        const [sentence] = await read('.narration-sentence');
        expectNumbers(numbersIn(sentence), [x, y, average, offset, height], sentence);
      }).toPass();
    }

    try {
      await test.step('recover from code that failed to load', async () => {
        for (const [chunk, view, remedy] of [
          ['index', 'worksheet', 'Reload the page'],
          ['Artefacts', 'artefacts', 'Try again'],
          ['Compare', 'compare', 'Reload the page'],
        ]) {
          outages.add(new RegExp(`/${chunk}-[^/]*\\.js`));
          await open(`?view=${view}&seed=77`);
          await see('[role=alert]:not([hidden])', 'could not be loaded');
          outages.clear();
          await press('[role=alert]:not([hidden]) button', remedy);
          await see(`${READY} [data-page=${view}] :is(.view canvas, .qr-code)`);
          expect(await run(() => location.search)).toContain('seed=77');
        }
      });

      await test.step('step, and drag a point', async () => {
        await open('?view=steps&size=5&step=12');
        await press(`${READY} [aria-label="Next step"]`);
        await expectThirteenthStep();
        await press('.stage [data-point="2,2"]', '', [0, -20], [0, -60]);
        const readOffset = () => run(() => new URLSearchParams(location.search).get('offsets'));
        await expect.poll(readOffset).not.toBeNull();
        const offset = Number(await readOffset());
        expect(offset).toBeGreaterThan([...diamondSquare(PARAMS)][0].offset + 5);
        await expectThirteenthStep([offset]);
      });

      await test.step('draw in 3D, if the browser has WebGL', async () => {
        if (await run(() => !document.createElement('canvas').getContext('webgl2')))
          return see('.surface-trouble', 'needs WebGL');
        await see('canvas[data-drawn]');
        const address = await run(() =>
          document.querySelector<HTMLCanvasElement>('[data-drawn]')!.toDataURL(),
        );
        const { data } = PNG.sync.read(Buffer.from(address.split(',')[1], 'base64'));
        const opaque = data.filter((alpha, at) => at % 4 === 3 && alpha === 255);
        expect(opaque.length / (data.length / 4)).toBeGreaterThan(0.2);
      });

      await test.step('open Settings and Share', async () => {
        for (const [title, content] of [
          ['Settings', 'select'],
          ['Share', '.qr-code'],
        ]) {
          await press('button[popovertarget]', title);
          await see(`:popover-open ${content}`);
          await press(':popover-open [aria-label=Close]');
        }
      });

      await test.step('open every page and view', async () => {
        expect(VIEW_NAMES).toEqual(expect.arrayContaining(['lesson', 'homework']));
        for (const view of VIEW_NAMES) {
          await visit(`?view=${view}&size=33`);
          await see(`[data-page=${view}] :is(.view > *, h2)`);
          await expect.poll(() => read(UNFINISHED), view).toEqual([]);
          await expect.poll(() => run(measureUnfilled), `${view} fills the stage`).toBeLessThan(2);
          await expectNoErrors();
        }
      });

      await test.step('check a file', async () => {
        const { size } = PARAMS;
        const corners = [1, 2, 3, 4] as const;
        const { heights } = generate({ ...PARAMS, corners, draws: portableDraws(PARAMS) });
        const rows = Array.from({ length: size }, (_, y) =>
          heights.slice(y * size, (y + 1) * size),
        );
        await visit(`?view=homework&${new URLSearchParams({ ...PARAMS, corners } as never)}`);
        await see('.file-view [type=file]');
        await run((text) => {
          const chosen = new DataTransfer();
          chosen.items.add(new File([text], 'heights.csv'));
          const input = document.querySelector<HTMLInputElement>('.file-view [type=file]')!;
          input.files = chosen.files;
          input.dispatchEvent(new Event('change', { bubbles: true }));
        }, rows.join('\n'));
        await see('.file-view :is(h2, h3)', 'Correct');
        await expectNoErrors();
      });

      await test.step('read the whole lesson at a phone’s width', async () => {
        await driver.resize(390, 664);
        await open('');
        await see(`${READY} .opening .view .panel`);
        // WebKit's toolbar keeps its window about as wide as the largest phones.
        expect(await run(() => innerWidth)).toBeLessThan(480);
        for (const id of SECTION_IDS.slice(1)) {
          await run((own) => {
            document.getElementById(own)!.scrollIntoView();
            scrollBy(0, 80);
          }, id);
          await see(`#${id} .view[aria-busy=false] .panel`);
          await expect.poll(() => read(`#${id} :is(${UNFINISHED})`), id).toEqual([]);
          await expect.poll(() => run(listPhoneFaults, id), id).toEqual([]);
          await expect.poll(() => run(findCovered), id).toEqual([]);
        }
        await expectNoErrors();
      });
    } catch (error) {
      const body = Buffer.from(await driver.screenshot(), 'base64');
      await writeFile(test.info().outputPath('failed.png'), body);
      throw error;
    } finally {
      outages.clear();
      await driver.close();
    }
  });
}
