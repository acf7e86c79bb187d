import { range } from 'd3-array';
import type { ReactElement, ReactNode } from 'react';
import { SeriesKey } from '../../panels/charts/LineChart.tsx';
import { OnWorking } from '../../panels/formula/Board.tsx';
import type { Working } from '../../panels/formula/working.ts';
import { Grid } from '../../panels/grid/Grid.tsx';
import { latticeSide, MOST_DISCS } from '../../panels/grid/layout.ts';
import type { Role } from '../../panels/roles.ts';
import { stepsFrom, type Figure } from '../../state/figure.ts';
import type { Drawing, Drawings } from '../../state/registry.ts';
import { hasSteps, type Terrain } from '../../state/terrain.ts';
import { stepCount } from '../../terrain/schedule.ts';
import type { HeightAxis, Snapshot } from '../../terrain/snapshot.ts';
import { fetchFigureParts } from '../../ui/lazyPart.tsx';
import { flattenToSvg, rasterise, type SvgImage } from '../../ui/svgImage.ts';
import { OnPaper, type Box } from '../../ui/useBox.ts';
import { SurfaceAwaited } from '../LiveSurface.tsx';
import OctaveMaps from '../OctaveMaps.tsx';
import { StageParts, type StagePart } from '../parts.ts';
import { FigureProvider } from '../useFigure.ts';
import { writeDocument } from './latex.ts';
import { renderOffStage } from './offStage.ts';

export interface OfferedFigure {
  label: string;
  note: string;
  /** Of its file. */
  name: string;
  draw: () => Promise<Blob>;
}

/** One of a figure's terrains as it stands now, with what its view draws of it. */
interface Source extends Drawings {
  stem: string;
  terrain: Terrain;
  snapshot: Snapshot;
  axis: HeightAxis;
  owner: Figure;
  /** A formula keeps to the terms that its section has taught. */
  parts: readonly StagePart[];
}

const EM = 16;
const CHART_BOX = { width: 480, height: 320, em: EM };
const MAP_BOX = { width: 800, height: 480, em: EM };
const PICTURE_WIDTH = 1600;
const SURFACE_BOX = { width: PICTURE_WIDTH, height: 1100, em: 28 };
const STRIP_LENGTH = 4;
const COLOURED_ROLES: Role[] = ['p1', 'p2', 'p3', 'p4', 'scale', 'draw', 'offset'];

function provide({ owner, parts }: Source, content: ReactNode, isOnPaper = true): ReactNode {
  return (
    <FigureProvider value={owner}>
      <StageParts value={[...parts, 'formula']}>
        <OnPaper value={isOnPaper}>{content}</OnPaper>
      </StageParts>
    </FigureProvider>
  );
}

function flatten(source: Source, content: ReactNode, box: Box): Promise<SvgImage> {
  return renderOffStage(provide(source, content), box, flattenToSvg);
}

function toSvgFile({ markup }: SvgImage): Blob {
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

function drawFlat(source: Source): Promise<SvgImage> {
  const { picture, terrain, snapshot, axis } = source;
  if (picture) return flatten(source, picture.node, MAP_BOX);
  if (terrain.kind === 'octaves')
    return flatten(source, <OctaveMaps {...{ terrain, axis }} />, MAP_BOX);
  const height = measureGrid(snapshot);
  // The extra width is for a magnified step, and is cropped if there is none.
  return flatten(source, <Grid {...{ snapshot, axis }} />, { width: 1.6 * height, height, em: EM });
}

function offerFlat(source: Source): OfferedFigure {
  const label = source.picture?.label ?? 'Grid';
  return {
    label,
    note: 'An SVG of it, as it stands now.',
    name: nameFigure(source, label, 'svg'),
    draw: () => drawFlat(source).then(toSvgFile),
  };
}

/** The steps that lead up to this one. A finished terrain gives its first. */
function offerStrip(source: Source): OfferedFigure[] {
  const { picture, terrain, snapshot, axis, stem } = source;
  if (picture || !hasSteps(terrain)) return [];
  const first = snapshot.isOverview ? 0 : Math.max(0, countSteps(snapshot) + 1 - STRIP_LENGTH);
  const last = first + STRIP_LENGTH - 1;
  const draw = (): Promise<Blob> => {
    const frames = range(first, last + 1).map((placed): Snapshot => {
      const step = placed > 0 ? stepsFrom(terrain, placed - 1).next().value : null;
      return { field: terrain.field, placed, step, reveal: 'height' };
    });
    const side = measureGrid(frames[STRIP_LENGTH - 1]);
    return flatten(
      source,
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
    ).then(toSvgFile);
  };
  const note = `An SVG of steps ${first} to ${last}, side by side.`;
  return [{ label: 'Strip', note, name: `${stem}_steps${first}to${last}.svg`, draw }];
}

async function writeFormula(source: Source): Promise<Blob> {
  // A noise's formula has code of its own, which a hidden panel has not fetched.
  if (source.terrain.kind === 'octaves') await fetchFigureParts();
  const workings = new Map<string, Working>();
  const content = (
    <OnWorking value={(id, working) => void workings.set(id, working)}>
      {COLOURED_ROLES.map((role) => (
        <i key={role} data-role={role} style={{ color: 'var(--role)' }} />
      ))}
      {source.formula}
    </OnWorking>
  );
  const colours = await renderOffStage(provide(source, content), MAP_BOX, ({ children }) =>
    COLOURED_ROLES.map((role, at) => [
      role,
      String(getComputedStyle(children[at]).color.match(/\d+/g)),
    ]),
  );
  const latex = writeDocument([...workings.values()], Object.fromEntries(colours));
  return new Blob([latex], { type: 'text/x-tex' });
}

function offerFormula(source: Source): OfferedFigure[] {
  const note = 'LaTeX, with its braces, labels and numbers.';
  const name = nameFigure(source, 'Formula', 'tex');
  return source.formula ? [{ label: 'Formula', note, name, draw: () => writeFormula(source) }] : [];
}

function offerChart(source: Source, { label, node, keys }: Drawing): OfferedFigure {
  const series = keys?.map((name, at) => (
    <span key={at}>
      <SeriesKey index={at} /> {name}
    </span>
  ));
  const chart = (
    <div className="figure-row" data-titled>
      <Captioned
        caption={
          <>
            <b>{label}</b>
            {series}
          </>
        }
      >
        {node}
      </Captioned>
    </div>
  );
  return {
    label,
    note: 'An SVG of the chart, with its key.',
    name: nameFigure(source, label, 'svg'),
    draw: () => flatten(source, chart, CHART_BOX).then(toSvgFile),
  };
}

async function drawSurface(source: Source): Promise<SvgImage> {
  await import('../../panels/surface/Surface.tsx').catch(() => {
    throw new Error('The code for the 3D view could not be loaded.');
  });
  let onDrawn: (() => void) | undefined;
  const drawn = new Promise<void>((resolve) => (onDrawn = resolve));
  const content = <SurfaceAwaited value={onDrawn}>{source.surface}</SurfaceAwaited>;
  return renderOffStage(provide(source, content, false), SURFACE_BOX, (holder) =>
    drawn.then(() => flattenToSvg(holder)),
  );
}

/** "Picture" is of the tab that is chosen. The 3D view is on offer from the other tabs too. */
function offerPictures(source: Source): OfferedFigure[] {
  const offer = (label: string, of: string, take: typeof drawFlat): OfferedFigure => ({
    label,
    note: `A large PNG of ${of}.`,
    name: nameFigure(source, label, 'png'),
    draw: async () => rasterise(await take(source), PICTURE_WIDTH),
  });
  if (source.isSurfaceMain) return [offer('Picture', 'the 3D view', drawSurface)];
  const flat = offer('Picture', 'the first figure', drawFlat);
  return source.surface ? [flat, offer('3D picture', 'the 3D view', drawSurface)] : [flat];
}

/** All that a figure can give for lecture notes. */
export function listFigures(source: Source): OfferedFigure[] {
  return [
    offerFlat(source),
    ...offerStrip(source),
    ...offerFormula(source),
    ...(source.charts ?? []).map((chart) => offerChart(source, chart)),
    ...offerPictures(source),
  ];
}
