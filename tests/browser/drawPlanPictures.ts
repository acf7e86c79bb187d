// Redraws the plan's small pictures from the built site's slides: `npm run picture`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { SCENES } from '../../content/scenes.ts';
import { closeSite, drawn, inTab } from '../bench/site.ts';
import { open } from './helpers.ts';

/** In pixels: twice the size at which the plan shows them. */
const WIDTH = 288;

/** Runs in the page. */
async function shrink([address, width]: readonly [string, number]) {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width, height: (width * image.height) / image.width });
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/webp', 0.7);
}

mkdirSync('content/scenes', { recursive: true });
await inTab(
  async (page) => {
    for (const { number, pictured } of SCENES) {
      await open(page, `?view=present&scene=${number}&beat=${pictured}`);
      await page.waitForLoadState('networkidle');
      await drawn(page);
      // At this size a figure's caption could not be read, so the figure has its room.
      await page.addStyleTag({
        content: '.slide:not([data-text]) .script, .slide-progress { display: none }',
      });
      await page.waitForTimeout(3000);
      const slide = `data:image/png;base64,${(await page.screenshot()).toString('base64')}`;
      const small = await page.evaluate(shrink, [slide, WIDTH] as const);
      writeFileSync(`content/scenes/${number}.webp`, Buffer.from(small.split(',')[1], 'base64'));
    }
  },
  { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' },
);
await closeSite();
