import { readdirSync, readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readHeightMap } from '../../src/files/read.ts';
import { bumpy, expectFieldOrMessage, gridOf, heightsIn, read, table } from './samples.ts';

const PRINTOUTS = new URL('printouts/', import.meta.url);
const printouts = readdirSync(PRINTOUTS).filter((name) => name.endsWith('.txt'));
const printout = (name) => readFileSync(new URL(name, PRINTOUTS));

const european = (text) => text.replaceAll('.', ',');
const count = (rows, from = 0) => rows[0].map((_, at) => at + from);
const indexed = (rows, from = 0) => rows.map((row, y) => [y + from, ...row]);
const blocks = (rows, write) =>
  count(rows)
    .filter((x) => x % 4 === 0)
    .map((x) =>
      write(
        rows.map((row) => row.slice(x, x + 4)),
        x + 1,
      ),
    )
    .join('\n');

const points = (rows, write) =>
  rows.flatMap((row, y) => row.map((h, x) => write(x, y, h))).join('\n');

const FORMS = {
  csv: (g) => table(g),
  'comma and space': (g) => table(g, ', '),
  tsv: (g) => table(g, '\t'),
  spaces: (g) => table(g, ' '),
  'padded columns': (g) =>
    table(
      g.map((row) => row.map((h) => String(h).padStart(26))),
      '',
    ),
  'semicolons and decimal commas': (g) => european(table(g, ';')),
  'tabs and decimal commas': (g) => european(table(g, '\t')),
  'spaces and decimal commas': (g) => european(table(g, ' ')),
  'comma and space with decimal commas': (g) => european(table(g, ', ')),
  'quoted cells': (g) => table(g.map((row) => row.map((h) => `"${h}"`))),
  'trailing separator': (g) => table(g.map((row) => [...row, ''])),
  'rows ending in semicolons': (g) => table(g).replaceAll('\n', ';\n'),
  CRLF: (g) => `${table(g)}\n`.replaceAll('\n', '\r\n'),
  CR: (g) => table(g).replaceAll('\n', '\r'),
  'UTF-8 mark': (g) => `\ufeff${table(g)}`,
  'UTF-16LE': (g) => Buffer.from(`\ufeff${table(g, '\t')}`, 'utf16le'),
  'UTF-16BE': (g) => Buffer.from(`\ufeff${table(g)}`, 'utf16le').swap16(),
  'Unicode minus': (g) => table(g).replaceAll('-', '−'),
  'title in Latin-1': (g) => Buffer.from(`Höhe [m], seed 7\n${table(g)}`, 'latin1'),
  'title with brackets': (g) => `Terrain (seed 7)...\n${table(g, ' ')}\nDone in 3 ms`,
  'title cell over two lines': (g) => `"My\nterrain",,\n${table(g)}`,
  'size line': (g) => `${g.length} ${g.length}\n${table(g, ' ')}`,
  comments: (g) => `# 1,2,3\n// [4, 5, 6]\n% 7\n${table(g).replace('\n', ' # top\n')}`,
  'empty rows': (g) => `\n${table(g).replaceAll('\n', '\n\n,,,\n')}\n\n`,
  'empty first column': (g) => table(g.map((row) => ['', ...row])),
  'header in words': (g) => table([count(g).map((x) => `col ${x}`), ...g]),
  'numeric header': (g) => table([count(g), ...g]),
  'numeric index from 1': (g) => table(indexed(g, 1)),
  'header and index': (g) => table([['', ...count(g)], ...indexed(g)]),
  'header and index with a named corner': (g) => table([['y\\x', ...count(g)], ...indexed(g)]),
  'header and index with 0 in the corner': (g) => table([[0, ...count(g, 1)], ...indexed(g, 1)]),
  'labels in words': (g) => table([['', ...count(g)], ...g.map((row, y) => [`r${y}`, ...row])]),
  Markdown: (g) =>
    table(
      [count(g).map((x) => `x${x}`), count(g).map(() => '---'), ...g].map((row) => [
        '',
        ...row,
        '',
      ]),
      ' | ',
    ),
  'one a line': (g) => g.flat().join('\n'),
  'one a line with decimal commas': (g) => european(g.flat().join('\n')),
  'one a line after the size': (g) => [g.length, ...g.flat()].join('\n'),
  'one line': (g) => g.join(),
  'x, y, height': (g) =>
    table([['x', 'y', 'z'], ...g.flatMap((row, y) => row.map((h, x) => [x, y, h]))]),
  'y, x, height': (g) => `Row;Column;Height\n${points(g, (x, y, h) => `${y};${x};${h}`)}`,
  'JSON records of points': (g) =>
    JSON.stringify(g.flatMap((row, y) => row.map((h, x) => ({ y, x, h })))),
  'JSON columns of points': (g) => {
    const cells = count(g).flatMap((x) => g.map((row, y) => [x, y, row[x]]));
    const column = (at) => Object.fromEntries(cells.map((cell, row) => [row, cell[at]]));
    return JSON.stringify({ x: column(0), y: column(1), height: column(2) });
  },
  'coordinates along both sides': (g) =>
    table([['', ...count(g).map((x) => 10 * x)], ...g.map((row, y) => [10 * y, ...row])]),
  '(x, y): height': (g) => points(g, (x, y, h) => `(${x}, ${y}): ${h}`),
  'h[y][x] = height': (g) => `Seed: 7\n${points(g, (x, y, h) => `h[${y}][${x}] = ${h};`)}\nDone`,
  'h[y, x] = height, padded': (g) =>
    points(g, (x, y, h) => `h[${String(y + 7).padStart(2)},${String(x + 7).padStart(2)}] = ${h}`),
  'x= y= h=': (g) => points(g, (x, y, h) => `x=${x} y=${y} h=${h}`),
  'row, column and a decimal comma': (g) =>
    european(points(g, (x, y, h) => `row ${y}, column ${x}: ${h}`)),
  'pprint of a dictionary': (g) =>
    `{${points(g, (x, y, h) => ` (${x}, ${y}): ${h},`).slice(1, -1)}}`,
  'h[i] = height': (g) =>
    g
      .flat()
      .map((h, at) => `h[${at}] = ${h}`)
      .join('\n'),
  'labels run into the first cell': (g) =>
    g.map((row, y) => `Row ${y}: ${row.join(', ')}`).join('\n'),
  'numbers run into the first cell': (g) => g.map((row, y) => `${y}: ${row.join()}`).join('\n'),
  'labels that end in a number': (g) =>
    table(
      g.map((row, y) => [`y=${10 * y}`, ...row]),
      ' ',
    ),
  'times as labels': (g) => table(g.map((row, y) => [`12:3${y}`, ...row])),
  'nested JSON': (g) => JSON.stringify(g),
  'indented JSON': (g) => JSON.stringify(g, null, 2),
  'flat JSON': (g) => JSON.stringify(g.flat()),
  'JSON of strings': (g) => JSON.stringify(g.map((row) => row.map(String))),
  'JSON with a size': (g) => JSON.stringify({ size: g.length, heights: g.flat() }),
  'JSON with a typed array': (g) =>
    JSON.stringify({ size: g.length, heights: Float64Array.from(g.flat()) }),
  'JSON of a typed array': (g) => JSON.stringify(Float64Array.from(g.flat())),
  'JSON of typed rows': (g) => JSON.stringify(g.map((row) => Float64Array.from(row))),
  'console.log': (g) => inspect(g),
  'console.log of typed rows': (g) => inspect(g.map((row) => Float64Array.from(row))),
  'console.log of a field': (g) =>
    inspect({ size: g.length, heights: Float64Array.from(g.flat()) }),
  'a list a line': (g) => g.map((row) => `[${row.join(', ')}]`).join('\n'),
  'rows with subscripts': (g) => g.map((row, y) => `h[${y}] = [${row.join(', ')}]`).join('\n'),
  'rows with bare subscripts': (g) => g.map((row, y) => `[${y}]: [${row.join(', ')}]`).join('\n'),
  'rows with names': (g) => g.map((row, y) => `${'abcdefghi'[y]} = [${row.join(' ')}]`).join('\n'),
  'C initialiser': (g) =>
    `double h[9][9] = {${g.map((row) => `{${row.join(', ')}}`).join(',\n')}};`,
  'MATLAB mat2str': (g) => `[${g.map((row) => row.join(' ')).join(';')}]`,
  'MATLAB display': (g) =>
    `h =\n\n${blocks(g, (part, x) => `  Columns ${x} through ${x + 3}\n\n${table(part, '   ')}\n`)}`,
  'R write.csv': (g) =>
    table([
      ['""', ...count(g, 1).map((x) => `"V${x}"`)],
      ...g.map((row, y) => [`"${y + 1}"`, ...row]),
    ]),
  'R write.table': (g) =>
    table([count(g, 1).map((x) => `"V${x}"`), ...g.map((row, y) => [`"${y + 1}"`, ...row])], ' '),
  'R print': (g) =>
    blocks(g, (part, x) =>
      table(
        [
          ['   ', ...count(part, x).map((at) => `[,${at}]`)],
          ...part.map((row, y) => [`[${y + 1},]`, ...row]),
        ],
        ' ',
      ),
    ),
};

describe('the same heights give the same field', () => {
  test.each(Object.keys(FORMS))('%s', (form) => {
    for (const size of [3, 5, 9]) {
      for (const heightAt of [
        bumpy,
        (x, y) => bumpy(x, y) * 8 + 300,
        (x, y) => Math.sin(x + 9 * y) / 7,
      ]) {
        const grid = gridOf(size, size, heightAt);
        const input = FORMS[form](grid);
        expect(heightsIn(input), String(input)).toEqual(grid.flat());
        expect(read(input).cropped).toBe(false);
      }
    }
  });

  test.each(printouts.filter((name) => !name.startsWith('cut-')))('%s', (name) => {
    expect(heightsIn(printout(name), name)).toEqual(gridOf(17, 17, bumpy).flat());
  });

  test('for any heights, in any form', () => {
    const height = fc.oneof(
      fc.integer({ min: -400, max: 400 }),
      fc.double({ min: -1e9, max: 1e9, noNaN: true }).map((h) => h + 0),
    );
    const grids = fc.array(fc.array(height, { minLength: 5, maxLength: 5 }), {
      minLength: 5,
      maxLength: 5,
    });
    fc.assert(
      fc.property(grids, fc.constantFrom(...Object.keys(FORMS)), (grid, form) => {
        expect(heightsIn(FORMS[form](grid))).toEqual(grid.flat());
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  test("MATLAB's common factor is applied", () => {
    expect(heightsIn('h =\n\n   1.0e+03 *\n\n 1.5 2 3\n 4 5 6\n 7 8 0.25')).toEqual([
      1500, 2000, 3000, 4000, 5000, 6000, 7000, 8000, 250,
    ]);
  });

  test.each([
    ['998.5\t1,002\t1,204.5', [998.5, 1002, 1204.5]],
    ['998.5,"1,002","1,204.5"', [998.5, 1002, 1204.5]],
    ['998,5;1.002;1.204,5', [998.5, 1002, 1204.5]],
    ['998,5;1 002;1 204,5', [998.5, 1002, 1204.5]],
    ['0,125;1,002;998', [0.125, 1.002, 998]],
    ['998,100,200', [998, 100, 200]],
  ])('thousands in %j', (row, heights) => {
    expect(heightsIn(`${row}\n${row}\n${row}`).slice(0, 3)).toEqual(heights);
  });
});

describe('titles and labels change nothing', () => {
  const TITLES = [
    'corners 50,50',
    'corners 50 50 50 50',
    '"My map", 1,000 m',
    'corners,50,50',
    'roughness 0.5',
    'range;0,5;1.25',
    'seed\t1,002',
    'Generating ... 65 x 65',
    'Size 9 × 9 … 3 ms',
    '[INFO] Iteration 1 ... 3',
  ];
  // Every height has three decimals, and so could as well be a thousand times larger.
  const grid = gridOf(9, 9, (x, y) => bumpy(x, y) + 120);
  const fixed = grid.map((row) => row.map((h) => h.toFixed(3)));
  const BODIES = [
    ...[' ', '\t', ';', ', '].flatMap((gap) => [table(fixed, gap), european(table(fixed, gap))]),
    table(fixed),
    fixed.flat().join('\n'),
    points(fixed, (x, y, h) => `${x} ${y} ${h}`),
  ];

  test.each(TITLES)('%j above or below', (title) => {
    for (const body of BODIES) {
      for (const text of [`${title}\n${body}`, `${body}\n${title}`]) {
        expect(heightsIn(text), text).toEqual(grid.flat());
      }
    }
  });

  test.each([
    'Corners: [0, 0, 0, 0]',
    'Corners:\n[0, 0, 0, 0]\nHeights:',
    'Corners: [[0, 0], [0, 0]]',
    'shape (9, 9) range [-3, 4]',
    'corners (0, 0, 0, 0)',
    'h[0][0] = 5',
    'offsets in [-1, 1)',
    'draws in (0, 1]',
  ])('%j beside any brackets', (title) => {
    const forms = ['a list a line', 'rows with subscripts', 'flat JSON', 'nested JSON', 'csv'];
    const tuples = grid.map((row) => `(${row.join(', ')})`).join('\n');
    for (const body of [...forms.map((form) => FORMS[form](grid)), tuples]) {
      if (title.includes('[[') && body.startsWith('[[')) continue;
      for (const text of [`${title}\n${body}`, `${body}\n${title}`]) {
        expect(heightsIn(text), text).toEqual(grid.flat());
      }
    }
  });

  test('a labelled list as long as the rows is refused, unless the square needs it', () => {
    const rows = FORMS['a list a line'](grid);
    expect(() => read(`x: [${count(grid).join(', ')}]\n${rows}`)).toThrow(
      'line 1 could be a title or a row',
    );
    expect(heightsIn(`heights: ${rows}`)).toEqual(grid.flat());
  });

  test.each(['a list a line', 'rows with subscripts'])('a ragged row is no title in %s', (form) => {
    for (const y of [0, 8]) {
      for (const width of [2, 8, 25]) {
        expect(() =>
          read(`Terrain\n${FORMS[form](grid.with(y, grid.flat().slice(0, width)))}`),
        ).toThrow(`row ${y + 1} (line ${y + 2}) has ${width} values`);
      }
    }
  });

  test('a log does not outvote one long line', () => {
    const log = [1, 2, 3, 4].map((at) => `iteration ${at}: ${64 / at}`).join('\n');
    expect(heightsIn(`${log}\n${grid.flat().join(' ')}`)).toEqual(grid.flat());
  });

  test('long rows with decimal commas are read wherever the sample cuts them', () => {
    const wide = gridOf(65, 65, (x, y) => bumpy(x, y) + 120);
    const text = european(
      table(
        wide.map((row) => row.map((h) => h.toFixed(3))),
        ', ',
      ),
    );
    expect(heightsIn(text)).toEqual(wide.flat());
  });

  test('nor does a title settle what the heights leave in doubt', () => {
    expect(() => read(`scale 0.5\n${'998\t1,002\t1,010\n'.repeat(3)}`)).toThrow('could be');
  });

  test('one stray comma does not multiply the other heights', () => {
    expect(() => read(table(fixed.with(4, fixed[4].with(4, '50,5')), ' '))).toThrow(
      'line 1, column 1 is “107.500”, which could be about 108 or 107500',
    );
  });
});

test('a notice says which way round points were read', () => {
  const grid = gridOf(3, 3, bumpy);
  expect(read(FORMS['(x, y): height'](grid)).notices.join()).toContain('giving x, then y');
  expect(read(FORMS['h[y][x] = height'](grid)).notices.join()).toContain('giving y, then x');
});

describe('numbering and cropping', () => {
  test.each([
    [8, 8, 5],
    [10, 9, 9],
    [9, 10, 9],
    [20, 6, 5],
    [4, 4, 3],
  ])('%i × %i is cropped to %i', (columns, rows, size) => {
    const text = table(gridOf(columns, rows, bumpy));
    expect(heightsIn(text)).toEqual(gridOf(size, size, bumpy).flat());
    expect(read(text)).toMatchObject({
      cropped: true,
      notices: [expect.stringContaining(`${columns} × ${rows}`)],
    });
  });

  test('an index column does not pass a narrow grid off as whole', () => {
    const grid = gridOf(32, 32, bumpy);
    const text = table([[0, ...count(grid, 1)], ...indexed(grid, 1)]);
    expect(read(text).cropped).toBe(true);
    expect(heightsIn(text)).toEqual(gridOf(17, 17, bumpy).flat());
  });

  test('nor does it make an oblong grid square', () => {
    const [small, large] = [gridOf(4, 5, bumpy), gridOf(32, 33, bumpy)];
    const headed = table([['', ...count(small)], ...indexed(small)]);
    expect(heightsIn(headed)).toEqual(gridOf(3, 3, bumpy).flat());
    expect(heightsIn(table(indexed(large)))).toEqual(gridOf(17, 17, bumpy).flat());
  });

  test.each([3, 5, 33])('heights that happen to count are kept at %i', (size) => {
    for (const heightAt of [(x, y) => x + y, (x) => x, (x, y) => x + size * y]) {
      const grid = gridOf(size, size, heightAt);
      expect(read(table(grid))).toMatchObject({ cropped: false, notices: [] });
      expect(heightsIn(table(grid))).toEqual(grid.flat());
    }
  });
});

describe('messages', () => {
  test('points without their heights are refused, however they are written', () => {
    const forms = fc.record({
      size: fc.constantFrom(3, 5, 9, 17, 65),
      from: fc.constantFrom(0, 1),
      separator: fc.constantFrom(',', ', ', ';', '\t', ' '),
      header: fc.constantFrom('', 'x,y\n', 'My map, seed 7\n\n'),
      ending: fc.constantFrom('\n', '\r\n', ',\n'),
      yFirst: fc.boolean(),
    });
    fc.assert(
      fc.property(forms, ({ size, from, separator, header, ending, yFirst }) => {
        const lines = Array.from({ length: size ** 2 }, (_, at) => {
          const place = [from + (at % size), from + Math.floor(at / size)];
          return (yFirst ? place.reverse() : place).join(separator) + ending;
        });
        expect(() => read(header + lines.join(''))).toThrow('with no heights');
      }),
      { seed: 6 },
    );
  });

  test('decimal commas that only begin like places are heights', () => {
    expect([...read('0,0\n0,1\n0,2\n1,0\n1,1\n1,2\n2,0\n2,1\n7,5').field.heights]).toEqual([
      0, 0.1, 0.2, 1, 1.1, 1.2, 2, 2.1, 7.5,
    ]);
  });

  const withCell = (x, y, cell) =>
    gridOf(5, 5, (a, b) => (a === x && b === y ? cell : bumpy(a, b)));

  test.each([
    'NaN',
    'nan',
    '-nan(ind)',
    'None',
    'null',
    'Infinity',
    '-inf',
    'NA',
    '#N/A',
    '#DIV/0!',
    '1e999',
    '-3.4e38',
    'abc',
    '1.2.3',
  ])('%s is named wherever it stands', (cell) => {
    for (const [x, y] of gridOf(5, 5, (a, b) => [a, b]).flat()) {
      for (const separator of [',', ' ', ';']) {
        expect(() => read(table(withCell(x, y, cell), separator))).toThrow(
          `line ${y + 1}, column ${x + 1} is “${cell}”`,
        );
      }
    }
  });

  test.each(['MATLAB display', 'R print'])('NaN is named in blocks of columns: %s', (form) => {
    const text = FORMS[form](withCell(1, 2, NaN));
    const line = text.split('\n').findIndex((cells) => cells.includes('NaN')) + 1;
    expect(() => read(text)).toThrow(`line ${line}, column 2 is “NaN”`);
    const { field } = readHeightMap(new TextEncoder().encode(text), '', { keepUnset: true });
    expect([...field.heights]).toEqual(withCell(1, 2, NaN).flat());
  });

  test('a short or long row is named wherever it stands', () => {
    for (const width of [1, 2, 4, 6]) {
      for (let y = 0; y < 5; y++) {
        const grid = gridOf(5, 5, bumpy).with(y, gridOf(width, 1, bumpy)[0]);
        expect(() => read(table(grid))).toThrow(`line ${y + 1} has ${width} value`);
        expect(() => read(JSON.stringify(grid))).toThrow(
          `row ${y + 1} (line 1) has ${width} value`,
        );
      }
    }
  });

  test.each(
    [
      ['', 'empty'],
      ['\ufeff \r\n', 'empty'],
      ['Hello there', 'No rows of numbers'],
      ['[]', 'No rows of numbers'],
      [table(withCell(2, 3, '')), 'line 4, column 3 is missing'],
      [table(withCell(0, 0, '')), 'line 1, column 1 is missing'],
      [`"a\nb"\n# c\n\n${table(withCell(2, 3, NaN))}`, 'line 8, column 3'],
      [table(gridOf(5, 5, (x, y) => (y === 0 ? NaN : x * x))), 'line 1, column 1'],
      [table(gridOf(6, 5, (x, y) => (x === 0 ? 'None' : y * y))), 'line 1, column 1'],
      [table(gridOf(5, 5, () => NaN)), 'line 1, column 1'],
      [JSON.stringify(withCell(1, 2, NaN)), 'row 3, column 2 is “null”'],
      [JSON.stringify({ heights: withCell(1, 2, NaN) }), 'row 3, column 2 is “null”'],
      ['{"heights": [[1, 2, 3],\n[4, NaN, 6], [7, 8, 9]]}', 'row 2 (line 2), column 2 is “NaN”'],
      ['[[None, None, None], [None, None, None], [None, None, None]]', 'column 1 is “None”'],
      ['[[1,2,3],\nnull,[4,5,6],[7,8,9]]', 'line 2, in place of a row'],
      ['[[1,2,3],[4,5,6],\n[7,8', 'on line 2 is never closed'],
      ['[[1,2,3],[4,5,6],[7,8,9]]\n[[1,2,3],[4,5,6],[7,8,9]]', 'more than one grid'],
      ['[1, 2, 3,\n4, null, 6, 7, 8, 9]', 'position 5 of the list is “null”'],
      ['{"0": 1, "1":', 'This JSON cannot be read'],
      ['{"size": 5}', 'no list of heights'],
      [JSON.stringify({ size: 5, heights: Array(9).fill(2) }), 'size as 5'],
      ['[5,2,3,4,5,6,7,8,9,10,11]', 'list of 11 heights'],
      ['5;2\n3;4;\n', 'smallest grid'],
      [`corners,50,50,50,50\n${'Row: 7,2,9,4,5\n'.repeat(5)}`, 'line 1, column 1 is “corners”'],
      [table(gridOf(5, 5, bumpy).map((row) => [...row, 'ok'])), 'line 1, column 6 is “ok”'],
      ['(1500),2,3\n4,(1100),6\n7,8,(1900)', 'line 1, column 1 is “(1500)”'],
      ['[1] 4 8 1 7 5 2\n[7] 9 3 6', 'an R vector'],
      [
        `${points(gridOf(5, 5, bumpy), (x, y) => `set ${x} and ${y} to: 1`)}\n${table(gridOf(5, 5, bumpy), ' ')}`,
        'line 26 has 5 values',
      ],
      [JSON.stringify({ width: 12, height: 3, data: gridOf(12, 3, bumpy).flat() }), 'size as 12'],
      [JSON.stringify({ corners: [1, 2, 3, 4], map: gridOf(3, 3, bumpy) }), 'several lists'],
      [points(gridOf(5, 5, bumpy), (x, y, h) => `${x},${y},${h},1`), 'it has 4 columns'],
      [
        points(gridOf(5, 5, bumpy), (x, y, h) => `${h},${x},${y}`),
        'x, y and height, or x, height and z',
      ],
      [
        points(withCell(1, 2, NaN), (x, y, h) => `(${x}, ${y}): ${h}`),
        'line 12, column 3 is “NaN”',
      ],
      [
        points(withCell(1, 2, 99), (x, y, h) => (h === 99 ? '' : `h[${y}][${x}] = ${h}`)),
        'x = 1, y = 2 is missing',
      ],
      [`${FORMS['x, y, height'](gridOf(5, 5, bumpy))}\n3,1,99`, 'x = 3, y = 1 has two heights'],
      ['(0, 0): 5\n(4, 1): 6\n(2, 2): 7\n(1, 3): 8', 'not each point of a grid'],
      [
        gridOf(5, 5, bumpy)
          .map((row, y) => `Row ${y} ${row.join()}`)
          .join('\n'),
        '“Row 0 -12.5”, which is not',
      ],
      [
        gridOf(5, 5, bumpy)
          .map((row) => `${row.join()} m`)
          .join('\n'),
        'column 5 is “1.5 m”',
      ],
      [
        european(table(gridOf(5, 5, (x, y) => bumpy(x, y).toFixed(3)))),
        'both decimals and columns',
      ],
      ['998\t1,002\t1,010\n'.repeat(3), 'line 1, column 2 is “1,002”, which could be'],
      [inspect(gridOf(257, 1, bumpy)[0]), 'cut short'],
      ['Generating ... 65 x 65\nh = [1e-3 ... 2e-3]', 'cut short: “...” on line 2'],
      ['a  b ... y  z\nr0 nan 2 ... 3 4', 'cut short: “...” on line 2'],
      ['[array([1, 2], dtype=int8), ..., 3]', 'cut short'],
      ['1 2 3\n[ reached getOption("max.print") -- omitted 9 rows ]', 'cut short'],
      [table(gridOf(4098, 3, bumpy)), '4098 × 3 points, and the limit is 4097'],
      ['5,5,5,5\n'.repeat(5000), 'limit is 4097'],
    ].map(([text, message]) => ({ text, message })),
  )('$message', ({ text, message }) => {
    expect(() => read(text)).toThrow(message);
  });

  test.each(printouts.filter((name) => name.startsWith('cut-')))('%s', (name) => {
    expect(() => read(printout(name))).toThrow(/cut short: “...” on line 1 /);
  });
});

test.each(['1,', '1 ', '1\r'])(
  'more cells than the largest grid are refused: %j',
  (cell) => {
    expect(() => read(cell.repeat(18e6))).toThrow('too many values: the limit is 4097');
  },
  60_000,
);

test('any bytes, and any damage to good text, give finite heights or a message', () => {
  const piece = fc.constantFrom(
    ...'0123456789.,;-e"[]{}() \t\n#:\\'.split(''),
    'NaN',
    '...',
    '[,1]',
    '[1] ',
    'null',
    '{"0":',
  );
  const damaged = fc
    .tuple(
      fc.constantFrom(...Object.values(FORMS)),
      fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { maxLength: 4 }),
    )
    .map(([form, edits]) =>
      edits.reduce(
        (text, [at, cut, insert]) =>
          text.slice(0, at % (text.length + 1)) +
          insert +
          text.slice((at % (text.length + 1)) + cut),
        String(form(gridOf(5, 5, bumpy))),
      ),
    );
  const input = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    fc.string({ unit: piece, size: 'medium' }),
    damaged,
  );
  fc.assert(
    fc.property(input, fc.constantFrom('', 'a.csv', 'a.raw'), (bytes, name) =>
      expectFieldOrMessage(bytes, name),
    ),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 3000) },
  );
});
