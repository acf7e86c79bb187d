// Redraws the stills of the opening's landscape from the built site: `npm run picture`.
import { writeFileSync } from 'node:fs';
import { findAspects } from '../../src/panels/surface/framing.ts';
import { HOME, ZOOM_STEP } from '../../src/panels/surface/orbit.ts';
import { DEFAULTS } from '../../src/state/settings.ts';
import { fitHeightAxis } from '../../src/state/heightAxis.ts';
import { steppedSpec } from '../../src/state/specs.ts';
import { buildTerrain } from '../../src/state/buildTerrain.ts';
import { chooseRelief } from '../../src/stage/useHeightAxis.ts';
import { closeSite, inTab, openDrawn } from '../bench/site.ts';

/** In pixels. The small one is inlined, where each 2 kB delays the page by 10 ms on a slow line. */
const STILLS = [
  { file: 'openingPicture.webp', width: 720, quality: 0.6, hasShadow: true },
  { file: 'openingPictureSharp.webp', width: 2400, quality: 0.7, hasShadow: false },
];
/** In CSS pixels, on a double-density screen. */
const WIDTH = 1200;

const { range } = buildTerrain(steppedSpec(DEFAULTS));
const { least, most } = findAspects(HOME, chooseRelief(fitHeightAxis([range], DEFAULTS.sea)));
const height = Math.round(WIDTH / Math.sqrt(least * most));

/** Runs in the page. Null until the model is zoomed out. */
function encode(model: HTMLCanvasElement, { width, quality, hasShadow }: (typeof STILLS)[number]) {
  const copy = document.createElement('canvas');
  Object.assign(copy, { width, height: Math.round((width * model.height) / model.width) });
  const context = copy.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(model, 0, 0, copy.width, copy.height);
  const image = context.getImageData(0, 0, copy.width, copy.height);
  const { data } = image;
  for (let at = 3; at < data.length; at += 4) {
    // The sharp still lies over the small one, and would double its shadow.
    const isShadow = data[at] < 200 && data[at - 2] < 30;
    // WebP keeps alpha without loss, so fewer levels make a smaller file.
    data[at] = isShadow && !hasShadow ? 0 : 5 * Math.round(data[at] / 5);
  }
  context.putImageData(image, 0, 0);
  const rim = context.getImageData(0, 0, copy.width / 10, copy.height).data;
  return !rim.some(Boolean) && data.some(Boolean) ? copy.toDataURL('image/webp', quality) : null;
}

await inTab(
  async (page) => {
    await openDrawn(page, '');
    await page.addStyleTag({
      content: `.surface { position: fixed; z-index: 9; width: ${WIDTH}px; height: ${height}px }`,
    });
    const canvas = page.locator(`canvas[width="${2 * WIDTH}"]`).first();
    await canvas.waitFor();
    // One step out leaves room for the whole shadow.
    await page.getByLabel('Zoom out').first().dispatchEvent('click');
    for (const still of STILLS) {
      let address;
      while (!(address = await canvas.evaluate(encode, still))) await page.waitForTimeout(500);
      writeFileSync(`src/stage/${still.file}`, Buffer.from(address.split(',')[1], 'base64'));
    }
  },
  { deviceScaleFactor: 2 },
);
await closeSite();

const placing = { '--least': least, '--most': most, '--zoom': ZOOM_STEP };
const rounded = Object.entries(placing).map(([name, value]) => [name, Number(value.toFixed(4))]);
writeFileSync(
  'src/stage/openingPicture.json',
  `${JSON.stringify(Object.fromEntries(rounded), null, 2)}\n`,
);
