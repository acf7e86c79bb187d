/** A drawing that needs nothing from the page. Its size is in CSS pixels. */
export interface SvgImage {
  markup: string;
  width: number;
  height: number;
}

type Attributes = Record<string, string | number>;

const CAPTION = ':is(figcaption, .panel-caption)';
const SHAPES = 'circle, ellipse, line, path, polygon, polyline, rect, text';
/** The properties that the panels set on a shape, each with the value that need not be written. */
const STYLES = {
  display: 'inline',
  opacity: '1',
  'paint-order': 'normal',
  'stroke-width': '1px',
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
  'stroke-dasharray': 'none',
};
/** Any computer has these, or a twin with the same widths. */
const FONTS = "Arial, Helvetica, 'Liberation Sans', sans-serif";
/** At this size they are as wide as the page's font. */
const FONT_SCALE = 0.9;
/** In em, from the middle of a digit to its baseline. Many programs ignore dominant-baseline. */
const HALF_DIGIT = 0.36;
/** The sides leave room for a wider font than was asked for. */
const MARGINS = { left: 8, right: 8, top: 4, bottom: 4 };
/** Most programs blur a small image, whatever image-rendering says, so it is enlarged first. */
const SHARP_PIXELS = 1600;

function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, typeof value === 'number' ? String(+value.toFixed(3)) : value);
  }
}

function create(tag: string, attributes: Attributes): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(element, attributes);
  return element;
}

function place({ x, y, width, height }: DOMRect): Attributes {
  return { x, y, width, height };
}

/** SVG 1.1 knows neither rgba() nor color(), so the opacity is written apart. */
function writePaint(name: 'fill' | 'stroke', colour: string, opacity = '1'): Attributes {
  if (!/^(rgb|color\(srgb )/.test(colour)) return { [name]: colour };
  const [red, green, blue, alpha = 1] = (colour.match(/[\d.]+/g) as string[]).map(Number);
  const unit = colour.startsWith('rgb') ? 1 : 255;
  const bytes = [red, green, blue].map((channel) => Math.round(channel * unit));
  const share = alpha * Number(opacity);
  return { [name]: `rgb(${bytes.join()})`, ...(share < 1 && { [`${name}-opacity`]: share }) };
}

function writeFont(style: CSSStyleDeclaration, isCentred: boolean): Attributes {
  const size = FONT_SCALE * parseFloat(style.fontSize);
  return {
    'font-size': size,
    'font-style': style.fontStyle,
    'font-weight': Number(style.fontWeight) >= 600 ? 'bold' : 'normal',
    ...(isCentred && { dy: HALF_DIGIT * size }),
  };
}

/** What the page's style sheets make of one element of a drawing. */
function writeStyle(element: Element): Attributes {
  const style = getComputedStyle(element);
  const unusual = Object.entries(STYLES).flatMap(([name, usual]) => {
    const value = style.getPropertyValue(name);
    return value === usual || value === 'block' ? [] : [[name, value.replaceAll('px', '')]];
  });
  return {
    ...(Object.fromEntries(unusual) as Attributes),
    ...(element.matches(`${SHAPES}, tspan`) && {
      ...writePaint('fill', style.fill, style.fillOpacity),
      ...writePaint('stroke', style.stroke, style.strokeOpacity),
    }),
    ...(element.matches('svg') && { overflow: style.overflow }),
    ...(style.vectorEffect === 'non-scaling-stroke' && {
      'stroke-width':
        parseFloat(style.strokeWidth) / ((element as SVGGraphicsElement).getScreenCTM()?.a ?? 1),
    }),
    ...(element.matches('rect') && /^\d/.test(style.rx) && { rx: style.rx }),
    // A place given in em must not shrink with the font.
    ...(element instanceof SVGTextElement && {
      x: element.x.baseVal[0]?.value ?? 0,
      y: element.y.baseVal[0]?.value ?? 0,
    }),
    ...(element.matches('text, tspan') && {
      ...writeFont(style, element.matches('text') && style.dominantBaseline !== 'auto'),
      'text-anchor': style.textAnchor,
    }),
  };
}

function copyDrawing(svg: Element): Element[] {
  const copy = svg.cloneNode(true) as Element;
  const copies = [copy, ...copy.querySelectorAll('*')];
  for (const [at, original] of [svg, ...svg.querySelectorAll('*')].entries()) {
    for (const name of ['class', 'style', 'aria-hidden']) copies[at].removeAttribute(name);
    setAttributes(copies[at], writeStyle(original));
  }
  const { fontSize } = getComputedStyle(svg);
  const box = place(svg.getBoundingClientRect());
  setAttributes(copy, { ...box, 'font-size': fontSize });
  return [copy];
}

function copyCanvas(canvas: HTMLCanvasElement): Element[] {
  const { imageRendering, backgroundColor } = getComputedStyle(canvas);
  const factor = imageRendering === 'pixelated' ? Math.ceil(SHARP_PIXELS / canvas.width) : 1;
  const [width, height] = [factor * canvas.width, factor * canvas.height];
  const large = Object.assign(document.createElement('canvas'), { width, height });
  const context = large.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.drawImage(canvas, 0, 0, width, height);
  const box = place(canvas.getBoundingClientRect());
  const image = create('image', box);
  image.setAttributeNS('http://www.w3.org/1999/xlink', 'xlink:href', large.toDataURL());
  return [create('rect', { ...box, ...writePaint('fill', backgroundColor) }), image];
}

/** A point that can be dragged is a round HTML element over its drawing. */
function isPin(element: Element): boolean {
  const { borderRadius, backgroundColor } = getComputedStyle(element);
  return borderRadius === '50%' && backgroundColor !== 'rgba(0, 0, 0, 0)';
}

function copyPin(pin: Element): Element {
  const { backgroundColor, borderColor, borderWidth } = getComputedStyle(pin);
  return create('rect', {
    ...place(pin.getBoundingClientRect()),
    rx: '50%',
    'stroke-width': parseFloat(borderWidth),
    ...writePaint('fill', backgroundColor),
    ...writePaint('stroke', borderColor),
  });
}

function measureText(text: Node): DOMRect {
  const range = document.createRange();
  const words = text.nodeValue ?? '';
  range.setStart(text, words.length - words.trimStart().length);
  range.setEnd(text, words.trimEnd().length);
  return range.getBoundingClientRect();
}

function copyText(text: Node): Element {
  const { x, y, width, height } = measureText(text);
  const style = getComputedStyle(text.parentElement as Element);
  const copy = create('text', {
    x: x + width / 2,
    y: y + height / 2,
    'text-anchor': 'middle',
    // In any font, it keeps clear of its neighbours.
    textLength: width,
    lengthAdjust: 'spacingAndGlyphs',
    ...writeFont(style, true),
    ...writePaint('fill', style.color),
  });
  copy.textContent = text.textContent;
  return copy;
}

function enclose(boxes: DOMRect[]): DOMRect {
  const [left, top] = (['left', 'top'] as const).map(
    (side) => Math.floor(Math.min(...boxes.map((box) => box[side]))) - MARGINS[side],
  );
  const [right, bottom] = (['right', 'bottom'] as const).map(
    (side) => Math.ceil(Math.max(...boxes.map((box) => box[side]))) + MARGINS[side],
  );
  return new DOMRect(left, top, right - left, bottom - top);
}

/** The drawings, canvases, pins and captions in an element, each where it stands, cropped and on white. */
export function flattenToSvg(holder: Element): SvgImage {
  const layers = [...holder.querySelectorAll('canvas, svg:not(svg *, button *)')];
  const pins = [...holder.querySelectorAll(':not(button, button *)')].filter(isPin);
  const texts = [...pins, ...holder.querySelectorAll(`${CAPTION}, ${CAPTION} :not(svg, svg *)`)]
    .filter((element) => element.checkVisibility())
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node instanceof Text && node.data.trim());
  const inked = layers
    .flatMap((layer) => (layer.matches('svg') ? [...layer.querySelectorAll(SHAPES)] : layer))
    .map((element) => element.getBoundingClientRect())
    .filter(({ width, height }) => width + height > 0);
  if (inked.length === 0) throw new Error('The panel has no picture yet.');

  const crop = enclose([...inked, ...texts.map(measureText)]);
  const { x, y, width, height } = crop;
  const viewBox = [x, y, width, height].join(' ');
  const svg = create('svg', { width, height, viewBox, 'font-family': FONTS });
  svg.append(
    create('rect', { ...place(crop), fill: '#fff' }),
    ...layers.flatMap((layer) =>
      layer instanceof HTMLCanvasElement ? copyCanvas(layer) : copyDrawing(layer),
    ),
    ...pins.map(copyPin),
    ...texts.map(copyText),
  );
  return { markup: new XMLSerializer().serializeToString(svg), width, height };
}

/** A PNG that is at least `leastWidth` pixels wide, and never smaller than the drawing. */
export async function rasterise(drawing: SvgImage, leastWidth: number): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(drawing.markup)}`;
  await image.decode();
  const width = Math.max(drawing.width, leastWidth);
  const canvas = new OffscreenCanvas(width, Math.round((width * drawing.height) / drawing.width));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
