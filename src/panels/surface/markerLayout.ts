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

/** The panel that the markers lie on, and the size of its text. */
export interface Sheet {
  project: (spot: Spot) => Point;
  width: number;
  height: number;
  em: number;
}

function line(from: Point, to: Point, part = 1): string {
  return `M${from.x} ${from.y}l${part * (to.x - from.x)} ${part * (to.y - from.y)}`;
}

function bar({ x, y }: Point, reach: number): string {
  return `M${x - reach} ${y}h${2 * reach}`;
}

function dot({ x, y }: Point, radius: number): string {
  const arc = `a${radius} ${radius} 0 0 0 0`;
  return `M${x} ${y + radius}${arc} ${-2 * radius}${arc} ${2 * radius}`;
}

function pin({ x, y }: Point, em: number): string {
  return `M${x} ${y}v${-em}` + dot({ x, y: y - 1.2 * em }, 0.2 * em);
}

export function traceOf(points: readonly Point[]): Marker {
  return { path: `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}` };
}

const PLACES_TRIED = 160;

/** A free place near `wanted`, for a label that must not cover any of `taken`. */
function roomNear(wanted: Point, taken: readonly Point[], { width, height, em }: Sheet): Point {
  const away = Math.atan2(wanted.y - taken[0].y, wanted.x - taken[0].x);
  const inside = (value: number, end: number): number =>
    Math.max(0.8 * em, Math.min(end - 0.8 * em, value));
  const placeAt = (turn: number): Point => {
    // Ever further and wider, starting on the side away from the new point.
    const radius = 0.35 * em * Math.sqrt(turn);
    const angle = away + Math.sin(2.4 * turn) * Math.min(Math.PI, turn / 18);
    return {
      x: inside(wanted.x + radius * Math.cos(angle), width),
      y: inside(wanted.y + radius * Math.sin(angle), height),
    };
  };
  for (let turn = 0; turn < PLACES_TRIED; turn++) {
    const { x, y } = placeAt(turn);
    if (taken.every((other) => Math.hypot(x - other.x, y - other.y) >= 1.35 * em)) return { x, y };
  }
  return placeAt(0);
}

/** Where each marker goes, by its name in `Markers`. The others are hidden. */
export function layOutMarkers(
  telling: Telling | null,
  marks: readonly Spot[],
  sheet: Sheet,
): Layout {
  const { project, em } = sheet;
  const layout: Layout = {};
  if (marks.length > 0)
    layout.marks = { path: marks.map((mark) => pin(project(mark), em)).join('') };
  if (!telling) return layout;

  const { point, average, scale, appeared: opacity } = telling;
  const at = project(point);
  if (telling.pinOnly) return { ...layout, pin: { path: pin(at, em) } };

  const atHeight = (height: number): Point => project({ ...point, height });
  const meeting = atHeight(average ?? telling.destination);
  // Labels keep clear of where the point will end up, so they hold still while it moves.
  const end = atHeight(telling.destination);
  const taken = [meeting, end];
  const label = (wanted: Point): Point => {
    const place = roomNear(wanted, taken, sheet);
    taken.push(place);
    return place;
  };

  layout.point = { path: dot(at, 0.24 * em), opacity };
  if (average !== undefined) layout.average = { path: bar(meeting, 0.4 * em), opacity };
  if (average !== undefined && opacity === 1) layout.offset = { path: line(meeting, at) };
  const [top, bottom] = [1, -1].map((sign) => atHeight((average ?? 0) + sign * (scale ?? 0)));
  if (scale) {
    layout.range = {
      path: line(top, bottom) + bar(top, 0.3 * em) + bar(bottom, 0.3 * em),
      opacity,
    };
    taken.push(top, bottom);
  }

  for (const parent of telling.parents) {
    const from = project(parent);
    const badge = label(from);
    layout[parent.role] = { at: badge, text: parent.name };
    layout[`${parent.role}-link`] = {
      path: line(badge, from) + dot(from, 0.1 * em) + line(from, meeting, telling.joined),
    };
  }

  const letter = label({ x: end.x - 0.8 * em, y: end.y });
  layout.letter = { at: { x: letter.x, y: letter.y + at.y - end.y }, text: point.letter, opacity };
  if (scale) {
    // A number is about as wide as three letters, so it needs room on both sides.
    const wide = taken.flatMap(({ x, y }) => [-0.7, 0.7].map((side) => ({ x: x + side * em, y })));
    const x = Math.max(2 * em, Math.min(sheet.width - 2 * em, top.x));
    const place = roomNear({ x, y: top.y - em }, wide, sheet);
    layout.scale = { at: place, text: `±${formatRough(scale)}`, opacity };
  }
  return layout;
}
