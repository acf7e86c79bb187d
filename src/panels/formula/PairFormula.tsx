import type { ReactElement, ReactNode } from 'react';
import type { Point } from '../../terrain/heightfield.ts';
import { scaleAt, type ScaleRule } from '../../terrain/parameters.ts';
import { shows, type Reveal } from '../../terrain/snapshot.ts';
import { decimalsFor, formatNumber, formatRough } from '../../text/numbers.ts';
import {
  chooseDecimals,
  decidingFactors,
  formatPoint,
  relation,
  writeDraw,
  written,
  writtenTo,
  type Written,
} from '../../text/stepNumbers.ts';
import type { Role } from '../roles.ts';
import { SideBySide, type ComparedRow } from './SideBySide.tsx';
import { Atom, bracketed, SHRINKING_BY } from './terms.tsx';
import { tex } from './tex.tsx';

/** One side's sum: start + scale × draw. */
export interface SideSum {
  start: number;
  offset: number;
  /** Absent where the offset was measured or set by hand. */
  drawn?: { amplitude: number; roughness: number; scale: number; draw: number; iteration: number };
  /** Sets the digits. */
  scale: number;
  isNoise?: boolean;
}

export interface PairSide {
  head: ReactNode;
  scales: number[];
  /** Absent where the terrain was measured. */
  rule?: ScaleRule;
  sum?: SideSum;
}

interface Props {
  sides: PairSide[];
  /** Absent when no step is explained. The table then shows how the scale falls. */
  step?: { iteration: number; point: Point; reveal: Reveal };
}

const RULE = tex`\role{point}{\text{height}} = \role{average}{\text{average}} + \role{scale}{\text{amplitude} \times 2^{-r(k-1)}} \times \role{draw}{\text{draw}}`;
const MEASURED_RULE = tex`\role{point}{\text{height}} = \role{average}{\text{average}} + \role{offset}{\text{offset}}`;

function scaleWorking(
  { amplitude, roughness }: ScaleRule,
  iteration: number,
  decimals?: number,
): ReactElement {
  const value = scaleAt({ amplitude, roughness }, iteration);
  const scale =
    decimals === undefined ? written(value, decimalsFor(value)) : writtenTo(value, decimals);
  const first = written(amplitude, Math.max(2, decimalsFor(amplitude)));
  return (
    <span data-role="scale">
      {first.text} ×{' '}
      <span className="unseen">
        2 to the power of minus {roughness} times {iteration - 1}
      </span>
      <span aria-hidden>{SHRINKING_BY(formatNumber(roughness, 6), iteration - 1)}</span>{' '}
      {relation(first, scale)} <b>{scale.text}</b>
    </span>
  );
}

/** A row that has one cell when the sides agree. */
function row(label: string, role: Role, values: unknown[], cells: ReactNode[]): ComparedRow {
  return {
    label,
    role,
    cells: String(values[0]) === String(values[1]) ? cells.slice(0, 1) : cells,
  };
}

function scaleRows(sides: PairSide[]): ComparedRow[] {
  const last = sides[0].scales.length;
  const isMeasured = sides.some(({ rule }) => !rule);
  return [...new Set([1, Math.min(2, last), last])].map((iteration) =>
    row(
      `${isMeasured ? 'largest offset' : 'scale'} in iteration ${iteration}`,
      'scale',
      sides.map(({ scales }) => scales[iteration - 1]),
      sides.map(({ rule, scales }, side) =>
        rule && !isMeasured ? (
          scaleWorking(rule, iteration)
        ) : (
          <Atom key={side} role="scale">
            {rule && 'at most '}
            {formatRough(scales[iteration - 1])}
          </Atom>
        ),
      ),
    ),
  );
}

function sumRows(
  sums: SideSum[],
  { iteration, point, reveal }: NonNullable<Props['step']>,
): ComparedRow[] {
  const decimals = chooseDecimals(
    sums.flatMap(({ start, offset, scale }) => [start, offset, scale]),
    Math.min(...sums.map(({ scale }) => scale)),
  );
  const write = (value: number): Written => writtenTo(value, decimals);
  const atom = (role: Role, part: Reveal, text: string): ReactElement => (
    <Atom role={role}>{shows(reveal, part) ? text : '?'}</Atom>
  );
  const termRow = (
    label: string,
    role: Role,
    part: Reveal,
    term: 'start' | 'offset',
  ): ComparedRow => {
    const values = sums.map((sum) => sum[term]);
    const cells = values.map((value) => atom(role, part, write(value).text));
    return row(label, role, values, cells);
  };
  const startName = [
    ...new Set(sums.map(({ isNoise }) => (isNoise ? 'sum so far' : 'average'))),
  ].join(' or ');

  const heights = sums.map(({ start, offset, drawn }) => {
    const terms = drawn ? [write(drawn.scale), writeDraw(drawn.draw)] : [write(offset)];
    return (
      <>
        {atom('average', 'average', write(start).text)} +{' '}
        {drawn ? (
          <>
            {atom('scale', 'range', terms[0].text)} ×{' '}
            {atom('draw', 'height', bracketed(terms[1].text))}
          </>
        ) : (
          atom('offset', 'height', bracketed(terms[0].text))
        )}{' '}
        <Atom>
          {relation(write(start), ...decidingFactors(...terms), write(start + offset))}&nbsp;
          <b>{atom('point', 'height', write(start + offset).text)}</b>
        </Atom>
      </>
    );
  });
  const draws = sums.flatMap(({ drawn }) => drawn ?? []);
  const scales = row(
    `scale in iteration ${iteration}`,
    'scale',
    draws.map(({ scale }) => scale),
    draws.map((drawn) =>
      shows(reveal, 'range') ? scaleWorking(drawn, drawn.iteration, decimals) : '?',
    ),
  );
  const middle =
    draws.length === sums.length
      ? [
          { ...scales, isCause: scales.cells.length > 1 },
          row(
            sums.some(({ isNoise }) => isNoise) ? 'draw or noise' : 'draw, by chance',
            'draw',
            draws.map(({ draw }) => draw),
            draws.map(({ draw }) => atom('draw', 'height', writeDraw(draw).text)),
          ),
        ]
      : [termRow('offset', 'offset', 'height', 'offset')];
  return [
    termRow(startName, 'average', 'average', 'start'),
    ...middle,
    row(
      `height at ${formatPoint(point)}`,
      'point',
      sums.map(({ start, offset }) => [start, offset]),
      heights,
    ),
  ];
}

/** The same step on two terrains. */
export function PairFormula({ sides, step }: Props): ReactElement {
  const sums = sides.flatMap(({ sum }) => sum ?? []);
  const explained = sums.length === sides.length ? step : undefined;
  const isDrawn = explained ? sums.every(({ drawn }) => drawn) : sides.every(({ rule }) => rule);
  return (
    <SideBySide
      rule={(isDrawn ? RULE : MEASURED_RULE)()}
      heads={sides.map(({ head }) => head)}
      rows={explained ? sumRows(sums, explained) : scaleRows(sides)}
    />
  );
}
