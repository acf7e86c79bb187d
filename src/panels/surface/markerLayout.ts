import type { Point } from '../../terrain/heightfield.ts';
import { formatRough } from '../../text/numbers.ts';
import type { Spot, Telling } from './telling.ts';

/** A path, or some text at a place. In CSS pixels. */
export interface Marker {
  path?: string;
  at?: Point;
  text?: string;
  opacity?: number;
}

export type Layout = Record<string, Marker | undefined>;

function line(from: Point, to: Point, part = 1): string {
  return `M${from.x} ${from.y}l${part * (to.x - from.x)} ${part * (to.y - from.y)}`;
}

function bar({ x, y }: Point, reach: number): string {
  return `M${x - reach} ${y}h${2 * reach}`;
}

function pin({ x, y }: Point, em: number): string {
  const arc = `a${0.2 * em} ${0.2 * em} 0 0 0 0`;
  return `M${x} ${y}v${-em}${arc} ${-0.4 * em}${arc} ${0.4 * em}`;
}

/** Where each marker goes, by its name in `Markers`. The others are hidden. */
export function layOutMarkers(
  telling: Telling | null,
  marks: readonly Spot[],
  project: (spot: Spot) => Point,
  em: number,
): Layout {
  const layout: Layout = {};
  if (marks.length > 0)
    layout.marks = { path: marks.map((mark) => pin(project(mark), em)).join('') };
  if (!telling) return layout;

  const { point, average, scale, appeared: opacity } = telling;
  const at = project(point);
  if (telling.pinOnly) return { ...layout, pin: { path: pin(at, em) } };

  const atHeight = (height: number): Point => project({ ...point, height });
  const meeting = atHeight(average ?? point.height);
  for (const [order, parent] of telling.parents.entries()) {
    const from = project(parent);
    // With wrapped edges one point can be two of the parents.
    const twin = telling.parents.findIndex(({ x, y }) => x === parent.x && y === parent.y) < order;
    layout[parent.role] = {
      at: { x: from.x + (twin ? 1.3 * em : 0), y: from.y },
      text: parent.name,
    };
    layout[`${parent.role}-link`] = { path: line(from, meeting, telling.joined) };
  }
  layout.point = { at, text: point.letter, opacity };
  if (average === undefined) return layout;

  layout.average = { path: bar(meeting, 0.4 * em), opacity };
  layout.offset = { path: line(meeting, at), opacity: opacity === 1 ? 1 : 0 };
  if (scale === undefined || scale === 0) return layout;

  const [top, bottom] = [atHeight(average + scale), atHeight(average - scale)];
  layout.range = {
    path: line(top, bottom) + bar(top, 0.35 * em) + bar(bottom, 0.35 * em),
    opacity,
  };
  // The label keeps clear of the point and inside the panel.
  const y = Math.max(em, Math.min(top.y, at.y - 1.2 * em));
  layout.scale = { at: { x: top.x, y }, text: `±${formatRough(scale)}`, opacity };
  return layout;
}

export function placeMarkers(svg: SVGSVGElement, layout: Layout): void {
  for (const group of svg.children) {
    const marker = layout[group.getAttribute('data-marker') ?? ''];
    const display = marker ? 'inline' : 'none';
    if (group.getAttribute('display') === 'none' && !marker) continue;
    const { path = '', at = { x: 0, y: 0 }, text = '', opacity = 1 } = marker ?? {};
    group.setAttribute('display', display);
    group.setAttribute('opacity', String(opacity));
    group.setAttribute('transform', `translate(${at.x} ${at.y})`);
    for (const child of group.children) {
      if (child.tagName === 'path') child.setAttribute('d', path);
      if (child.tagName === 'text' && child.textContent !== text) child.textContent = text;
    }
  }
}
