import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomSequence } from '../../../src/terrain/draws.ts';
import { checkHomework, portableDraw, type Assignment } from '../../../src/terrain/index.ts';
import { mutate } from '../mutants/mutate.ts';
import { HELD_OUT_PROGRAMS, PROGRAMS, UNSEEN_PROGRAMS } from '../mutants/programs.ts';
import { runProgram } from '../mutants/run.ts';
import { edit, STRUCTURES } from '../mutants/structures.ts';
import {
  asItIs,
  scorePrograms,
  withOneBug,
  withTwoBugs,
  DEFAULT,
  OTHER,
  type Trial,
} from './score.ts';

const ASSIGNMENT: Assignment = {
  size: 9,
  roughness: 0.8,
  amplitude: 20,
  seed: 7,
  corners: [12, 31, -7, 18],
  edges: 'available',
};
const [NESTED_LOOPS] = PROGRAMS;

/** The map of a sound program, once each text has been replaced by the next. */
function runWith(edits: string[][], assignment = ASSIGNMENT, program = NESTED_LOOPS) {
  const { source } = edit(program, program.name, ...edits);
  const draw = (x: number, y: number) => portableDraw(assignment.seed, x, y);
  const heights = runProgram({ ...program, source }, { ...assignment, draw })!;
  return { size: assignment.size, heights };
}

const printed = (map: ReturnType<typeof runWith>, print: (height: number) => unknown) => ({
  ...map,
  heights: map.heights.map((height) => Number(print(height))),
});

test('the portable draw has its published values', () => {
  expect(portableDraw(7, 2, 2)).toBeCloseTo(0.103138, 6);
  expect(portableDraw(7, 2, 0)).toBeCloseTo(0.851889, 6);
  expect(portableDraw(7 + 10007, 0, 2)).toBeCloseTo(0.374575, 6);
});

test('every sound program is correct, however it prints and whichever way round', () => {
  const height = fc.integer({ min: -9000, max: 9000 }).map((value) => value / 100);
  fc.assert(
    fc.property(
      fc.constantFrom(...PROGRAMS, ...HELD_OUT_PROGRAMS),
      fc.record({
        size: fc.constantFrom(3, 5, 9, 33),
        roughness: fc.integer({ min: 0, max: 15 }).map((tenths) => tenths / 10),
        amplitude: fc.integer({ min: 10, max: 500 }),
        seed: fc.nat(),
        corners: fc.tuple(height, height, height, height),
      }),
      fc.constantFrom<(height: number) => unknown>(
        String,
        Math.fround,
        (height) => height.toFixed(3),
        (height) => height.toPrecision(6),
      ),
      fc.boolean(),
      (program, settings, print, isTurned) => {
        const { edges } = program;
        const { size, corners } = settings;
        const assignment = { ...settings, edges };
        if (edges === 'wrap') assignment.corners = [corners[0], corners[0], corners[0], corners[0]];
        const { heights } = printed(runWith([], assignment, program), print);
        const turned = heights.map((_, at) => heights[(at % size) * size + Math.floor(at / size)]);
        const marking = checkHomework({ size, heights: isTurned ? turned : heights }, assignment);
        expect(marking).toMatchObject({ verdict: 'correct', isTransposed: isTurned });
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});

const BY_FOUR = ['sum / count', 'sum / 4'];
const NEVER_SHRUNK = ['scale *= 2 ** -roughness;', ''];

describe.each([5, 9, 65])('at size %i', (size) => {
  const [half, quarter] = [(size - 1) / 2, (size - 1) / 4];
  test.each([
    [BY_FOUR, 'weights', [half, 0], 'you divided by 4, but only 3 neighbours exist'],
    [['(top + bottom) / 4', 'top + bottom / 4'], 'weights', [half, half], 'escaped the division'],
    [['= corners[1]', '= corners[3]'], 'corners', [size - 1, 0], 'is 18, but should be 31'],
    [['[y - half][x + half]', '[y - half][x - half]'], 'parents', [half, half], 'in place of B'],
    [
      ['if (x > 0) {', 'sum += map[y][(x || last) - half]; count++; if (0) {'],
      'parents',
      [0, half],
      'far side',
    ],
    [NEVER_SHRUNK, 'scale', [quarter, quarter], 'never shrinks'],
    [['*= 2 ** -roughness', '/= 2'], 'scale', [quarter, quarter], 'halve'],
    [['2 ** -roughness', 'roughness'], 'scale', [quarter, quarter], 'multiply it by the roughness'],
    [['= amplitude', '= amplitude / 2 ** roughness'], 'scale', [half, half], 'one iteration early'],
    [['count + scale * draw(x, y)', 'count'], 'offset', [half, 0], 'no offset'],
    [['draw(x, y)', '(draw(x, y) + 1) / 2'], 'offset', [half, half], 'cannot be negative'],
    [['side > 1', 'side > 2'], 'unset', [1, 1], 'exactly 0'],
    [['sum / count', 'Math.trunc(sum / count)'], 'rounding', [half, 0], 'whole-number division'],
  ] as const)('%j is named', (edit, cause, [x, y], words) => {
    const assignment = { ...ASSIGNMENT, size };
    const marking = checkHomework(runWith([[...edit]], assignment), assignment);
    // At size 5, a class of points can be too small to prove a cut average.
    const faults = marking.faults.filter(
      (fault, at) => size > 5 || at === 0 || fault.cause !== 'unknown',
    );
    expect(faults.map((fault) => fault.cause)).toEqual([cause]);
    expect(faults[0].points[0]).toEqual({ x, y });
    expect(faults[0].message).toContain(words);
  });
});

test('a bug is named at size 3', () => {
  const assignment = { ...ASSIGNMENT, size: 3 };
  const [fault] = checkHomework(runWith([BY_FOUR], assignment), assignment).faults;
  expect(fault).toMatchObject({ cause: 'weights', studentSum: { divisor: 4 } });
  expect(fault.points).toHaveLength(4);
});

describe.each([9, 65])('at size %i, a wrong structure is one fault', (size) => {
  const [half, quarter] = [(size - 1) / 2, (size - 1) / 4];
  test.each([
    ['recursion', 'order', [half, quarter], 'recurses'],
    ['skipsUnset', 'order', [half, quarter], 'recurses'],
    ['ownCentre', 'order', [half, quarter], 'recurses'],
    ['keepsFirst', 'order', [half, quarter], 'then all its sides'],
    ['keepsAndSkips', 'parents', [half, quarter], 'both must be set before it'],
    ['sidesFirst', 'order', [half, 0], 'then all its sides'],
    ['visitsAll', 'order', [half, 0], 'square step also sets'],
    ['startsAtHalf', 'order', [half, 0], 'square step also sets'],
    ['wrongParity', 'order', [half, 0], 'square step also sets'],
    ['wraps', 'parents', [half, half], 'wrap round'],
  ] as const)('%s', (name, cause, [x, y], words) => {
    const assignment = { ...ASSIGNMENT, size };
    const { faults } = checkHomework(runWith([], assignment, STRUCTURES[name]), assignment);
    expect(faults.map((fault) => fault.cause)).toEqual([cause]);
    expect(faults[0].points[0]).toEqual({ x, y });
    expect(faults[0].message).toContain(words);
  });
});

const HALVED = ['*= 2 ** -roughness', '/= 2'];
const OFFSETS = 'scale * draw(x, y)';

test.each([
  [
    'a test of 0 < for 0 <=',
    [
      ['y > 0', 'y - half > 0'],
      ['x > 0', 'x - half > 0'],
    ],
    'parents',
  ],
  ['a draw that counts from 1', [['draw(x, y)', 'draw(x + 1, y + 1)']], 'offset'],
  ['a halved scale and a swapped draw', [HALVED, ['draw(x, y)', 'draw(y, x)']], 'offset scale'],
  ['a scale of its own and a divisor', [['= amplitude', '= 6.4'], BY_FOUR], 'scale weights'],
  [
    'two ends and no offset',
    [
      [
        `sum / count + ${OFFSETS}`,
        'y & half ? (map[y - half][x] + map[y + half][x]) / 2 : (map[y][x - half] + map[y][x + half]) / 2',
      ],
    ],
    'offset parents',
  ],
  ['a clamp at 0', [[`sum / count + ${OFFSETS}`, 'Math.max(0, $&)']], 'rounding'],
  [
    'swapped corners',
    [
      ['[2]', '[5 - 2]'],
      ['[3]', '[5 - 3]'],
    ],
    'corners',
  ],
])('%s', (_, edits, causes) => {
  const { faults } = checkHomework(runWith(edits), ASSIGNMENT);
  expect(faults.map(({ cause }) => cause).join(' ')).toBe(causes);
});

test('sides that never ask for their second centre are not put down to order', () => {
  const map = runWith([
    ['if (y > 0) {', 'if (y > 0 && (y & half || y === size - 1)) {'],
    ['if (x > 0) {', 'if (x > 0 && (x & half || x === size - 1)) {'],
  ]);
  expect(checkHomework(map, ASSIGNMENT).faults).toMatchObject([
    { cause: 'parents', message: expect.stringContaining('centres of both its squares') },
  ]);
});

test('a corner that is set again is not called wrong from the start', () => {
  const [fault] = checkHomework(runWith([], ASSIGNMENT, STRUCTURES.tooDeep), ASSIGNMENT).faults;
  expect(fault).toMatchObject({ cause: 'order', message: expect.stringContaining('set again') });
  expect(fault.points[0]).toEqual({ x: 0, y: 0 });
});

test('a right height is not listed because its parent was set again', () => {
  const map = runWith([]);
  map.heights[0] += 3;
  expect(checkHomework(map, ASSIGNMENT).faults).toMatchObject([
    { cause: 'order', points: [{ x: 0, y: 0 }] },
  ]);
});

test('a clamp is named among whole numbers too', () => {
  const assignment = { ...ASSIGNMENT, size: 33, corners: [2, 3, 5, 8] } as const;
  const map = runWith(
    [
      [`sum / count + ${OFFSETS}`, 'Math.max(0, Math.round($&))'],
      [`(top + bottom) / 4 + ${OFFSETS}`, 'Math.max(0, Math.round($&))'],
    ],
    assignment,
  );
  expect(checkHomework(map, assignment).faults).toMatchObject([{ cause: 'rounding' }]);
});

test('a scale that is early on the sides alone is not called a rule', () => {
  const map = runWith([['count + scale', 'count + scale / 2 ** roughness']]);
  expect(checkHomework(map, ASSIGNMENT).faults).toMatchObject([
    { cause: 'scale', message: 'At (4, 0), your scale is 11.49, not 20.' },
  ]);
});

test('sides that all hold one number are not split into a constant and a scale', () => {
  const { faults } = checkHomework(runWith([[`sum / count + ${OFFSETS}`, '4']]), ASSIGNMENT);
  expect(faults.map(({ cause }) => cause)).toEqual(['unknown']);
});

test('averages that are whole numbers are not taken for one constant', () => {
  const map = runWith([['sum / count', 'Math.floor(map[y][x > 0 ? x - half : half] / 8)']]);
  const messages = checkHomework(map, ASSIGNMENT).faults.map(({ message }) => message);
  expect(messages.length).toBeGreaterThan(0);
  expect(messages.join()).not.toContain('you added the offset to');
});

test('a wrap by the size is not put down to order', () => {
  const assignment = { ...ASSIGNMENT, size: 33, edges: 'wrap', corners: [12, 12, 12, 12] } as const;
  const { faults } = checkHomework(runWith([], assignment, STRUCTURES.shouldWrap), assignment);
  expect(faults).toMatchObject([{ cause: 'parents', message: expect.stringContaining('less 1') }]);
});

test.each<[string, (height: number, at: number, all: Float64Array) => number, string, string]>([
  ['untouched', () => 0, 'unset', 'Every height is 0'],
  ['one list for all rows', (_, at, all) => all[72 + (at % 9)], 'order', 'Every row'],
  ['cut to whole numbers', Math.trunc, 'rounding', 'whole numbers'],
  ['clamped afterwards', (height) => Math.max(0, height), 'rounding', 'cut off at 0.'],
  ['clamped above', (height) => Math.min(30, height), 'rounding', 'cut off at 30.'],
  ['made positive', Math.abs, 'unknown', 'the other sign'],
  ['mirrored', (_, at, all) => all[at + 8 - 2 * (at % 9)], 'unknown', 'other places'],
  ['upside down', (_, at, all) => all[72 - at + 2 * (at % 9)], 'unknown', 'other places'],
  ['rescaled', (height) => (height + 7) / 50, 'rounding', 'rescaled'],
])('a map that is %s has one fault, and not in its corners', (_, change, cause, words) => {
  const { faults } = checkHomework(
    { size: 9, heights: runWith([]).heights.map(change) },
    ASSIGNMENT,
  );
  expect(faults).toMatchObject([{ cause, message: expect.stringContaining(words) }]);
});

test.each([
  ['0.574', 2],
  ['0.574', 3],
  ['0.5743', 3],
  ['0.57', 2],
  ['0.57435', 6],
])('a factor of %s, printed to %i decimals, is one fault and no clamp', (factor, decimals) => {
  const map = printed(runWith([['2 ** -roughness', factor]]), (height) => height.toFixed(decimals));
  const { faults, message } = checkHomework(map, ASSIGNMENT, { decimals });
  expect(faults).toMatchObject([{ cause: expect.stringMatching(/scale|unknown/) }]);
  expect(message).not.toMatch(/ (\S+) in place of \1\.( |$)/);
});

test.each(['2 * draw(x, y) - 1', 'draw(x, y) + 1', '(draw(x, y) + 1) / 2', 'draw(x, y) - 0.5'])(
  'a draw of %s is not taken for a wrong amplitude',
  (draw) => {
    const { faults } = checkHomework(runWith([HALVED, ['draw(x, y)', `(${draw})`]]), ASSIGNMENT);
    expect(faults).toMatchObject([
      { cause: 'offset' },
      { cause: 'scale', message: expect.stringContaining('(2, 2), your scale is 10, not 11.49') },
    ]);
  },
);

test('an average that is rounded down is one fault, below 0 too', () => {
  const map = runWith([
    ['sum / count', 'Math.floor($&)'],
    ['(top + bottom) / 4', 'Math.floor($&)'],
  ]);
  expect(checkHomework(map, ASSIGNMENT).faults).toMatchObject([{ cause: 'rounding' }]);
});

test('a recursion is not blamed for points that only have the wrong scale', () => {
  const [alone, halved] = [[], [['2 ** -roughness', '0.5']]].map(
    (edits) => checkHomework(runWith(edits, ASSIGNMENT, STRUCTURES.recursion), ASSIGNMENT).faults,
  );
  expect(halved.map(({ cause }) => cause)).toEqual(['scale', 'order']);
  expect(halved[1].points).toEqual(alone[0].points);
});

test('a sentence is not about a point where the corners let two mistakes agree', () => {
  // B + C = 2A, so reading A for D gives the same first average as reading A throughout.
  const map = runWith([['[y + half][x - half]', '[y - half][x - half]']]);
  const [fault] = checkHomework(map, ASSIGNMENT).faults;
  expect(fault).toMatchObject({ cause: 'parents', studentSum: null });
  expect(fault.points[0]).toEqual({ x: 4, y: 4 });
  expect(fault.message).toMatch(/^At \(2, 2\), you read \(0, 0\) in place of D/);
});

test('two bugs at the same points are listed apart, and carried errors not at all', () => {
  const { faults } = checkHomework(runWith([BY_FOUR, NEVER_SHRUNK]), ASSIGNMENT);
  expect(faults.map(({ cause, points }) => [cause, points.length])).toEqual([
    ['weights', 4 * 7],
    ['scale', 81 - 9],
  ]);
});

test('random numbers of the student’s own get no cause, but the draw that they imply', () => {
  const random = randomSequence(3, 0);
  const heights = runProgram(NESTED_LOOPS, { ...ASSIGNMENT, draw: () => 2 * random() - 1 })!;
  const { faults } = checkHomework({ size: 9, heights }, ASSIGNMENT);
  const first = (2 * randomSequence(3, 0)() - 1).toPrecision(4).replace('-', '−');
  expect(faults).toMatchObject([
    { cause: 'unknown', message: expect.stringContaining(`a draw of ${first} in place of 0.1773`) },
  ]);
});

test('a lone wrong height is shown beside the right one, with no guess', () => {
  const map = runWith([]);
  const right = map.heights[1];
  map.heights[1] += 1.2345;
  expect(checkHomework(map, ASSIGNMENT).faults[0]).toMatchObject({
    cause: 'unknown',
    found: right + 1.2345,
    expected: expect.closeTo(right, 9),
  });
});

test('too few digits earn no tick, and whole numbers that drift are wrong', () => {
  const fine = { ...ASSIGNMENT, size: 65, roughness: 2 };
  const coarse = printed(runWith([], fine), (height) => height.toFixed(1));
  expect(checkHomework(coarse, fine)).toMatchObject({
    verdict: 'unreadable',
    message: expect.stringContaining('too few digits'),
  });
  const tall = { ...ASSIGNMENT, amplitude: 500 };
  expect(checkHomework(printed(runWith([], tall), Math.round), tall).verdict).toBe('correct');
  const cut = runWith([['sum / count + scale * draw(x, y)', 'Math.trunc($&)']], tall);
  for (const decimals of [0, 6]) {
    const { faults } = checkHomework(printed(cut, Math.trunc), tall, { decimals });
    expect(faults.map(({ cause }) => cause)).toEqual(['rounding']);
  }
});

test.each([
  ['one bug', [PROGRAMS[0], PROGRAMS[2]], withOneBug, 0.1],
  ['a bug in whole numbers', [STRUCTURES.wholeNumbers], withOneBug, 1],
  ['two bugs', [PROGRAMS[0]], withTwoBugs, 0.3],
  ['a wrong structure', Object.values(STRUCTURES), asItIs, 0],
])('with %s, no sentence is false', { timeout: 120_000 }, (_, programs, breaker, unnamed) => {
  const score = scorePrograms(programs, breaker, DEFAULT);
  expect(score.judged).toBeGreaterThanOrEqual(15);
  expect(score).toMatchObject({ passed: [], untrue: [] });
  expect(score.unnamed.length).toBeLessThanOrEqual(unnamed * score.judged);
});

test.each([
  ['round corners', ['helpers:19:20 y + half → y - half', 'helpers:4:17 0 → 1']],
  ['a corner read throughout', ['wraps:16:25 y + half → y - half']],
  ['a twin', ['flatWrapped:15:25 y - half → y + half', 'flatWrapped:26:19 0 → (-1)']],
  ['a level patch', ['wrongParity:25:20 scale * draw(x, y) → scale']],
  [
    'a border that reads itself',
    ['wrapsBySize:21:5 for (let x = 0; x < last; x += half) { moved into nearby loop 2'],
  ],
  ['many wrong points', ['flatDirections:26:9 y * size + x → y * size - x'], OTHER],
])('a match that comes from %s is no proof', (_, changes, trial?: Trial) => {
  const all = [...PROGRAMS, ...HELD_OUT_PROGRAMS, ...UNSEEN_PROGRAMS, ...Object.values(STRUCTURES)];
  const faulty = changes.reduce(
    (program, change) => mutate(program).find(({ description }) => description === change)!,
    all.find(({ name }) => changes[0].startsWith(`${name}:`))!,
  );
  const score = scorePrograms([faulty], asItIs, trial ?? DEFAULT);
  expect(score).toMatchObject({ judged: 1, passed: [], untrue: [] });
});
