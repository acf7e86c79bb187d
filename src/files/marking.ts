// One row for each file, for the page and the command alike.
import Papa from 'papaparse';
import type { Heightfield } from '../terrain/heightfield.ts';
import type { Assignment, Marking } from '../terrain/homework/assignment.ts';
import { checkHomework } from '../terrain/homework/check.ts';
import { inspect } from '../terrain/inspect/inspect.ts';
import { describeFit, verdictFor, type Verdict } from '../terrain/inspect/verdict.ts';
import { resolveParams } from '../terrain/parameters.ts';
import { readHeightMap, type HeightMap } from './read.ts';

export interface MarkRow {
  file: string;
  verdict: Marking['verdict'] | Verdict;
  /** The first wrong point. */
  x?: number;
  y?: number;
  /** Several are joined by `+`. */
  cause: string;
  message: string;
}

export interface MarkedFile {
  row: MarkRow;
  /** Of an unreadable row: the file is a map all the same, and can be inspected. */
  isMap?: true;
  /** Present if the file could be held against an assignment. `field` is as the file has it. */
  homework?: { field: Heightfield; marking: Marking };
}

const COLUMNS = ['file', 'verdict', 'x', 'y', 'cause', 'message'];
/** What a spreadsheet would take for a formula, a number or a date. */
const NOT_TEXT = /^\s*[=+\-@]|^[\t\r]|^[\d\s.,:/-]+(e\d+)?$/i;

const joinCauses = (causes: string[]): string => [...new Set(causes)].join('+');

export function unreadable(file: string, message: string): MarkedFile {
  return { row: { file, verdict: 'unreadable', cause: '', message } };
}

function markHomework(file: string, map: HeightMap, assignment: Assignment): MarkedFile {
  const { field, cropped, decimals, lossy } = map;
  const { size } = assignment;
  const refuse = (message: string): MarkedFile => ({ ...unreadable(file, message), isMap: true });
  if (cropped) return refuse(`This map is not ${size} × ${size}, as the assignment asks.`);
  if (lossy && field.size === size) {
    return refuse(
      `This file holds ${lossy}, which cannot be checked against the heights. Save the heights as text, with all their decimals.`,
    );
  }
  const marking = checkHomework(field, assignment, { decimals });
  const { verdict, faults, message } = marking;
  if (verdict === 'unreadable') return refuse(message);
  const cause = joinCauses(faults.map((fault) => fault.cause));
  const row = { file, verdict, ...faults[0]?.points[0], cause, message };
  return { row, homework: { field, marking } };
}

function markByInspection(file: string, { field, cropped, notices }: HeightMap): MarkedFile {
  const inspection = inspect(field, { judgeBorders: !cropped });
  const { findings, caveats } = inspection;
  const titles = findings.map(({ title }) => title.replace(/\.?$/, '.'));
  const fit = inspection.isSound ? [describeFit(inspection)] : [];
  const message = [...fit, ...titles, ...caveats, ...notices].join(' ');
  const cause = joinCauses(findings.map(({ kind }) => kind));
  return { row: { file, verdict: verdictFor(inspection), cause, message } };
}

/** A bad file gives the verdict `unreadable`. Only an invalid assignment throws. */
export function markFile(bytes: Uint8Array, name: string, assignment?: Assignment): MarkedFile {
  if (assignment) resolveParams(assignment);
  let map: HeightMap;
  try {
    map = readHeightMap(bytes, name, { keepUnset: Boolean(assignment) });
  } catch (error) {
    return unreadable(name, (error as Error).message);
  }
  return assignment ? markHomework(name, map, assignment) : markByInspection(name, map);
}

/** The order of the rows, in which 2 comes before 10. */
export const compareNames = new Intl.Collator('en', { numeric: true }).compare;

/** Tells Excel that a file is UTF-8. */
export const BYTE_ORDER_MARK = '\uFEFF';

export function writeMarkTable(rows: MarkRow[]): string {
  const table = { fields: COLUMNS, data: rows };
  return `${Papa.unparse(table, { newline: '\n', escapeFormulae: NOT_TEXT })}\n`;
}
