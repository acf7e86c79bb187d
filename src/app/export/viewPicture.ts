import { latticeSide } from '../../panels/grid/layout.ts';
import { heatMap } from '../../panels/heatMap.ts';
import { pictureOf } from '../../panels/surface/picture.ts';
import { imageOf } from '../../panels/svgImage.ts';
import { PICTURE_SIZE } from '../../state/recipes.ts';
import type { HeightScale, Moment } from '../../terrain/moment.ts';
import { panelNamed, type PanelName } from '../stage/panelNames.ts';

/** Pixels for each CSS pixel: sharp enough for a slide. */
const DENSITY = 2;
const MAP_PIXELS = 1028;

function blank(width: number, height = width): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
}

/** The canvases and drawings of a grid or a map, each where it stands. */
async function flatPictureOf(panel: Element): Promise<Blob> {
  const holder = panel.querySelector('.grid') ?? (panel.querySelector('canvas') as Element);
  const frame = holder.getBoundingClientRect();
  const context = blank(DENSITY * frame.width, DENSITY * frame.height);
  context.scale(DENSITY, DENSITY);
  context.fillStyle = getComputedStyle(panel).backgroundColor;
  context.fillRect(0, 0, frame.width, frame.height);
  for (const layer of panel.querySelectorAll<HTMLCanvasElement | SVGSVGElement>(
    'canvas, .grid > svg',
  )) {
    const { x, y, width, height } = layer.getBoundingClientRect();
    context.imageSmoothingEnabled = getComputedStyle(layer).imageRendering !== 'pixelated';
    const image = layer instanceof SVGSVGElement ? await imageOf(layer) : layer;
    context.drawImage(image, x - frame.x, y - frame.y, width, height);
  }
  return context.canvas.convertToBlob();
}

/** The points placed so far, as coloured squares. */
function mapPictureOf(moment: Moment, scale: HeightScale): Promise<Blob> {
  const side = Math.min(latticeSide(moment), PICTURE_SIZE);
  const image = new ImageData(side, side);
  heatMap(moment.field, scale, side, moment.placed)(image.data);
  const [small, large] = [blank(side), blank(MAP_PIXELS)];
  small.putImageData(image, 0, 0);
  large.imageSmoothingEnabled = false;
  large.drawImage(small.canvas, 0, 0, MAP_PIXELS, MAP_PIXELS);
  return large.canvas.convertToBlob();
}

/** A PNG of the first of the named panels that shows something, or else of a plain map. */
export function viewPicture(names: PanelName[], moment: Moment, scale: HeightScale): Promise<Blob> {
  for (const name of names) {
    const panel = panelNamed(name);
    if (!panel?.clientHeight) continue;
    if (panel.querySelector('.surface canvas[data-drawn]')) return pictureOf(panel);
    if (!panel.matches('[data-panel=surface]')) return flatPictureOf(panel);
  }
  return mapPictureOf(moment, scale);
}
