import { range } from 'd3-array';
import { type ReactElement, type ReactNode } from 'react';
import { SeriesKey } from '../../panels/charts/LineChart.tsx';
import { Grid } from '../../panels/grid/Grid.tsx';
import { latticeSide, MOST_DISCS } from '../../panels/grid/layout.ts';
import type { Role } from '../../panels/roles.ts';
import { orbits, SharedOrbit } from '../../panels/surface/orbit.ts';
import type { Settings } from '../../state/settings.ts';
import { hasSteps, stepsFrom, type Terrain } from '../../state/terrain.ts';
import { stepCount } from '../../terrain/schedule.ts';
import type { HeightAxis, Snapshot } from '../../terrain/snapshot.ts';
import { flattenToSvg, rasterise, type SvgImage } from '../../ui/svgImage.ts';
import type { Box } from '../../ui/useBox.ts';
import { LiveSurface } from '../LiveSurface.tsx';
import OctaveMaps from '../OctaveMaps.tsx';
import { findPanel, panelContents } from '../Panel.tsx';
import { chooseRelief } from '../useHeightAxis.ts';
import type { Downloadable } from './downloadables.ts';
import { writeLatex } from './latex.ts';
import { renderOffStage } from './offStage.ts';

export interface OfferedFigure {
  label: string;
  note: string;
  /** Of its file. */
  name: string;
  draw: () => Promise<Blob>;
}

/** One of the stage's terrains, as it is shown now. */
interface Source extends Downloadable {
  terrain: Terrain;
  snapshot: Snapshot;
  axis: HeightAxis;
  panel: Settings['panel'];
}

const EM = 16;
const CHART_BOX = { width: 480, height: 320, em: EM };
const MAP_BOX = { width: 800, height: 480, em: EM };
const PICTURE_WIDTH = 1600;
const SURFACE_BOX = { width: PICTURE_WIDTH, height: 1100, em: 28 };
const STRIP_LENGTH = 4;
const COLOURED_ROLES: Role[] = ['p1', 'p2', 'p3', 'p4', 'scale', 'draw', 'offset'];

async function drawSvg(content: ReactNode, box: Box): Promise<Blob> {
  const { markup } = await renderOffStage(content, box, flattenToSvg);
  return new Blob([markup], { type: 'image/svg+xml' });
}

function Captioned(props: { caption: ReactNode; children: ReactNode }): ReactElement {
  return (
    <figure>
      <div>{props.children}</div>
      <figcaption>{props.caption}</figcaption>
    </figure>
  );
}

/** The step that is explained or, while one is being predicted, the last that was taken. */
function countSteps({ step, placed, reveal }: Snapshot): number {
  return step && reveal === 'height' ? step.index + 1 : placed;
}

/** A figure shows the timeline's step, so its name says which. */
function nameFigure({ stem, terrain, snapshot }: Source, label: string, extension: string): string {
  const ending = `${label.toLowerCase().replaceAll(/\W+/g, '-')}.${extension}`;
  if (terrain.kind === 'octaves')
    return `${stem}_${terrain.spec.isAlone ? 'octave' : 'octaves'}${terrain.spec.count}_${ending}`;
  const isFinished = !snapshot.step && snapshot.placed === stepCount(snapshot.field.size);
  return `${stem}${isFinished ? '' : `_step${countSteps(snapshot)}`}_${ending}`;
}

/** In pixels: room for every disc's number. A heat map needs no more than a 9 × 9 grid. */
function measureGrid(snapshot: Snapshot): number {
  const side = latticeSide(snapshot);
  return 110 + 46 * (snapshot.field.size > MOST_DISCS ? Math.min(side, 9) : side);
}

/** A view's own picture of a terrain, such as a line or a tiled map, if that is not the grid. */
function findOwnPicture({ panels }: Source): HTMLElement | undefined {
  return panels.flatMap((name) => (/^(Surface|Grid)/.test(name) ? [] : (findPanel(name) ?? [])))[0];
}

function layOutFlat(source: Source): [ReactNode, Box] {
  const { terrain, snapshot, axis } = source;
  const own = findOwnPicture(source);
  if (own) return [panelContents.get(own), MAP_BOX];
  if (terrain.kind === 'octaves')
    return [<OctaveMaps key="maps" {...{ terrain, axis }} />, MAP_BOX];
  const height = measureGrid(snapshot);
  // The extra width is for a magnified step, and is cropped if there is none.
  return [<Grid key="grid" {...{ snapshot, axis }} />, { width: 1.6 * height, height, em: EM }];
}

function offerFlat(source: Source): OfferedFigure {
  const label = findOwnPicture(source)?.ariaLabel ?? 'Grid';
  return {
    label,
    note: 'An SVG of it, as it stands now.',
    name: nameFigure(source, label, 'svg'),
    draw: () => drawSvg(...layOutFlat(source)),
  };
}

/** The steps that lead up to this one. A finished terrain gives its first. */
function offerStrip({ terrain, snapshot, axis, stem }: Source): OfferedFigure[] {
  if (!hasSteps(terrain)) return [];
  const first = snapshot.isOverview ? 0 : Math.max(0, countSteps(snapshot) + 1 - STRIP_LENGTH);
  const last = first + STRIP_LENGTH - 1;
  const draw = (): Promise<Blob> => {
    const frames = range(first, last + 1).map((placed): Snapshot => {
      const step = placed > 0 ? stepsFrom(terrain, placed - 1).next().value : null;
      return { field: terrain.field, placed, step, reveal: 'height' };
    });
    const side = measureGrid(frames[STRIP_LENGTH - 1]);
    return drawSvg(
      <div className="figure-row">
        {frames.map((frame) => (
          <Captioned
            key={frame.placed}
            caption={frame.step ? `Step ${frame.placed}` : 'The corners'}
          >
            <Grid snapshot={frame} axis={axis} />
          </Captioned>
        ))}
      </div>,
      { width: STRIP_LENGTH * (side + 2 * EM) - 2 * EM, height: side + 2 * EM, em: EM },
    );
  };
  const note = `An SVG of steps ${first} to ${last}, side by side.`;
  return [{ label: 'Strip', note, name: `${stem}_steps${first}to${last}.svg`, draw }];
}

function offerFormula(source: Source): OfferedFigure[] {
  const panel = findPanel('Formula');
  if (!panel) return [];
  const swatches = COLOURED_ROLES.map((role) => (
    <i key={role} data-role={role} style={{ color: 'var(--role)' }} />
  ));
  const draw = (): Promise<Blob> =>
    renderOffStage(swatches, MAP_BOX, ({ children }) => {
      const colours = COLOURED_ROLES.map((role, at) => [
        role,
        String(getComputedStyle(children[at]).color.match(/\d+/g)),
      ]);
      return new Blob([writeLatex(panel, Object.fromEntries(colours))], { type: 'text/x-tex' });
    });
  const note = 'LaTeX, with its braces, labels and numbers.';
  return [{ label: 'Formula', note, name: nameFigure(source, 'Formula', 'tex'), draw }];
}

/** The names beside a chart's keys: in its own panel, or else wherever the view gives them. */
function readSeriesNames(panel: Element): string[] {
  const keys = [panel, panel.closest('.view')].map((scope) =>
    [...(scope?.querySelectorAll('.series-key') ?? [])].filter(
      (key) => key.nextSibling instanceof Text,
    ),
  );
  return (keys.find(({ length }) => length > 0) ?? []).map(
    (key) => key.parentElement?.textContent.trim() ?? '',
  );
}

function offerChart(source: Source, panel: Element): OfferedFigure {
  const label = panel.ariaLabel ?? 'Chart';
  const draw = (): Promise<Blob> => {
    // A caption opens with what the name leaves out, such as a row or a unit, unless with a key.
    const opening = panel.querySelector('.panel-caption:not(:has(> :first-child .series-key))');
    const detail = opening?.firstChild?.textContent ?? '';
    const keys = readSeriesNames(panel).map((name, at) => (
      <span key={at}>
        <SeriesKey index={at} /> {name}
      </span>
    ));
    return drawSvg(
      <div className="figure-row">
        <Captioned
          caption={
            <>
              <b>{label}</b>
              {!label.includes(detail.trim()) && <span>{detail}</span>}
              {keys}
            </>
          }
        >
          {panelContents.get(panel)}
        </Captioned>
      </div>,
      CHART_BOX,
    );
  };
  return {
    label,
    note: 'An SVG of the chart, with its key.',
    name: nameFigure(source, label, 'svg'),
    draw,
  };
}

/** Drawn anew, so the panel on the stage may be small, hidden or absent. */
function drawSurface({ snapshot, axis }: Source, panel: Element | null): Promise<SvgImage> {
  const content = (panel && panelContents.get(panel)) ?? (
    <LiveSurface snapshot={snapshot} axis={axis} relief={chooseRelief(axis)} />
  );
  const canvas = panel?.querySelector('.surface-view');
  const asSeen = (
    <SharedOrbit value={(canvas && orbits.get(canvas)) ?? null}>{content}</SharedOrbit>
  );
  return renderOffStage(asSeen, SURFACE_BOX, async (holder) => {
    while (!holder.querySelector('[data-drawn], .surface-trouble, .retry'))
      await new Promise(requestAnimationFrame);
    const failure = holder.querySelector('.retry p');
    if (failure) throw new Error(failure.textContent);
    return flattenToSvg(holder);
  });
}

/** "Picture" is of the tab that is chosen. The 3D view is on offer from the other tabs too. */
function offerPictures(source: Source): OfferedFigure[] {
  const surface = source.panels.find((name) => name.startsWith('Surface'));
  const offer = (label: string, of: string, take: () => Promise<SvgImage>): OfferedFigure => ({
    label,
    note: `A large PNG of ${of}.`,
    name: nameFigure(source, label, 'png'),
    draw: async () => rasterise(await take(), PICTURE_WIDTH),
  });
  const flat = offer('Picture', 'the first figure', () =>
    renderOffStage(...layOutFlat(source), flattenToSvg),
  );
  if (!surface) return [flat];
  const take = (): Promise<SvgImage> => drawSurface(source, findPanel(surface));
  const showsFlat =
    source.panel !== 'surface' && source.panels.some((name) => name !== surface && findPanel(name));
  return showsFlat
    ? [flat, offer('3D picture', 'the 3D view', take)]
    : [offer('Picture', 'the 3D view', take)];
}

/** All that the stage can give for lecture notes. */
export function listFigures(source: Source): OfferedFigure[] {
  const charts = [...document.querySelectorAll('.view .panel:has(.chart)')];
  return [
    offerFlat(source),
    ...(findOwnPicture(source) ? [] : offerStrip(source)),
    ...offerFormula(source),
    ...charts.map((panel) => offerChart(source, panel)),
    ...offerPictures(source),
  ];
}
