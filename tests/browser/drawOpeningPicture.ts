// Redraws the still of the opening's landscape from the built site: `npm run picture`.
import { writeFileSync } from 'node:fs';
import { findAspects } from '../../src/panels/surface/framing.ts';
import { HOME, ZOOM_STEP } from '../../src/panels/surface/orbit.ts';
import { DEFAULTS } from '../../src/state/settings.ts';
import { fitHeightAxis } from '../../src/state/snapshots.ts';
import { steppedSpec } from '../../src/state/specs.ts';
import { buildTerrain } from '../../src/state/buildTerrain.ts';
import { chooseRelief } from '../../src/stage/useHeightAxis.ts';
import { closeSite, inTab, openDrawn } from '../bench/site.ts';

/** Each 2 kB delays the page by 10 ms on a slow line. */
const WIDTH = 720;
const QUALITY = 0.6;
const ALPHA_STEP = 5;

const { range } = buildTerrain(steppedSpec(DEFAULTS));
const { least, most } = findAspects(HOME, chooseRelief(fitHeightAxis([range], DEFAULTS.sea)));
const height = Math.round(WIDTH / Math.sqrt(least * most));

const address = await inTab(async (page) => {
  await openDrawn(page, '');
  const canvas = page.locator('canvas[data-drawn]');
  await page.addStyleTag({
    content: `.surface { position: fixed; z-index: 9; width: ${WIDTH}px; height: ${height}px }`,
  });
  await page.locator(`canvas[width="${WIDTH}"]`).waitFor();
  // One step out leaves room for the whole shadow.
  await page.getByLabel('Zoom out').dispatchEvent('click');
  const encode = (): Promise<string | null> =>
    canvas.evaluate(
      (model: HTMLCanvasElement, [quality, step]) => {
        const copy = Object.assign(document.createElement('canvas'), {
          width: model.width,
          height: model.height,
        });
        const context = copy.getContext('2d')!;
        context.drawImage(model, 0, 0);
        const image = context.getImageData(0, 0, copy.width, copy.height);
        const { data } = image;
        // WebP keeps alpha without loss, so fewer levels make a smaller file.
        for (let at = 3; at < data.length; at += 4) data[at] = step * Math.round(data[at] / step);
        context.putImageData(image, 0, 0);
        const rim = context.getImageData(0, 0, copy.width / 10, copy.height).data;
        const isZoomedOut = !rim.some(Boolean) && data.some(Boolean);
        return isZoomedOut ? copy.toDataURL('image/webp', quality) : null;
      },
      [QUALITY, ALPHA_STEP],
    );
  for (;;) {
    const encoded = await encode();
    if (encoded) return encoded;
    await page.waitForTimeout(500);
  }
});
await closeSite();

const placing = { '--least': least, '--most': most, '--zoom': ZOOM_STEP };
const rounded = Object.entries(placing).map(([name, value]) => [name, Number(value.toFixed(4))]);
writeFileSync('src/stage/openingPicture.webp', Buffer.from(address.split(',')[1], 'base64'));
writeFileSync(
  'src/stage/openingPicture.json',
  `${JSON.stringify(Object.fromEntries(rounded), null, 2)}\n`,
);
