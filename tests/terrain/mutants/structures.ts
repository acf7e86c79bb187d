// Faulty programs whose structure is wrong, in ways that are common in public code.
import { HELD_OUT_PROGRAMS, load, PROGRAMS, type Program } from './programs.ts';

const [LOOPS, , PER_SQUARE, WRAPPED] = PROGRAMS;
const [FLAT] = HELD_OUT_PROGRAMS;
const RECURSION = load('recursion', 'available');
const OWN_CENTRE = load('ownCentre', 'available');

/** The program with each text replaced by the next. */
export function edit(program: Program, name: string, ...edits: string[][]): Program {
  const source = edits.reduce((done, [from, to]) => {
    if (!done.includes(from)) throw new Error(`${program.name} has no ${from}`);
    return done.replaceAll(from, to);
  }, program.source);
  return { ...program, name, source };
}

const SIDE_LOOP = 'let x = (y + half) % side; x < size; x += side';
const KEEP_FIRST = ['const near', 'if (+map[y][x]) return; const near'];
const SKIP_UNSET = ['y <= last)', 'y <= last && +map[y][x])'];
const [DIAMOND_LOOP] = /for \(let y = half[^]*?(?=for \(let y = 0)/.exec(LOOPS.source)!;
const BY_SIZE = [
  '((y + last) % last) * size + ((x + last) % last)',
  '((y + size) % size) * size + ((x + size) % size)',
];
const NOT_WRAPPED: Program = { ...WRAPPED, edges: 'available' };

export const STRUCTURES = {
  recursion: RECURSION,
  ownCentre: OWN_CENTRE,
  keepsFirst: edit(RECURSION, 'keepsFirst', KEEP_FIRST),
  skipsUnset: edit(RECURSION, 'skipsUnset', SKIP_UNSET),
  keepsAndSkips: edit(RECURSION, 'keepsAndSkips', KEEP_FIRST, SKIP_UNSET),
  tooDeep: edit(
    RECURSION,
    'tooDeep',
    KEEP_FIRST,
    ['if (side < 2) return;', ''],
    ['side / 2', 'side >> 1'],
    ['const next', 'if (side < 2) return; $&'],
  ),
  visitsAll: edit(LOOPS, 'visitsAll', [SIDE_LOOP, 'let x = 0; x < size; x += half']),
  startsAtHalf: edit(LOOPS, 'startsAtHalf', [SIDE_LOOP, 'let x = half; x < size; x += side']),
  wrongParity: edit(FLAT, 'wrongParity', ['% 2 === 1', '% 2 === 0']),
  sidesFirst: edit(
    LOOPS,
    'sidesFirst',
    [DIAMOND_LOOP, ''],
    ['scale *=', `${DIAMOND_LOOP} scale *=`],
  ),
  oneLoop: edit(
    PER_SQUARE,
    'oneLoop',
    [
      'y + half);\n      }\n    }\n    for (let y = 0; y < last; y += side) {\n      for (let x = 0; x < last; x += side) {',
      'y + half);',
    ],
    ['let average;', 'if (+map[y][x]) return; let average;'],
  ),
  wraps: edit(NOT_WRAPPED, 'wraps'),
  wrapsBySize: edit(NOT_WRAPPED, 'wrapsBySize', BY_SIZE),
  shouldWrap: edit(WRAPPED, 'shouldWrap', BY_SIZE),
  clamped: edit(LOOPS, 'clamped', ['sum / count + scale * draw(x, y)', 'Math.max(0, $&)']),
  wholeNumbers: edit(
    LOOPS,
    'wholeNumbers',
    ['sum / count + scale * draw(x, y)', 'Math.floor($&)'],
    ['(top + bottom) / 4 + scale * draw(x, y)', 'Math.floor($&)'],
  ),
} satisfies Record<string, Program>;
