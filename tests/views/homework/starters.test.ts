import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { markFile } from '../../../src/files/marking.ts';
import { DEFAULT_ASSIGNMENT } from '../../../src/state/assignmentLink.ts';
import { STARTERS, writeStarter } from '../../../src/views/homework/starters.ts';

const PYTHON = `last = SIZE - 1
    heights[0][0], heights[0][last], heights[last][last], heights[last][0] = CORNERS
    half, scale = last // 2, AMPLITUDE
    while half:
        for ways, odd in ([(-1, -1), (1, -1), (1, 1), (-1, 1)], 2), ([(0, -1), (1, 0), (0, 1), (-1, 0)], 1):
            for y in range(0, SIZE, half):
                for x in range(0, SIZE, half):
                    if x // half % 2 + y // half % 2 == odd:
                        near = [(x + dx * half, y + dy * half) for dx, dy in ways]
                        near = [heights[b][a] for a, b in near if 0 <= a < SIZE and 0 <= b < SIZE]
                        heights[y][x] = sum(near) / len(near) + scale * draw(x, y)
        half, scale = half // 2, scale * 2 ** -ROUGHNESS`;

const C = `int last = SIZE - 1;
  heights[0][0] = CORNERS[0]; heights[0][last] = CORNERS[1];
  heights[last][last] = CORNERS[2]; heights[last][0] = CORNERS[3];
  double scale = AMPLITUDE;
  for (int half = last / 2; half >= 1; half /= 2, scale *= pow(2, -ROUGHNESS))
    for (int odd = 2; odd > 0; odd--)
      for (int y = 0; y < SIZE; y += half)
        for (int x = 0; x < SIZE; x += half) {
          if (x / half % 2 + y / half % 2 != odd) continue;
          double sum = 0, count = 0;
          for (int b = y - half; b <= y + half; b += half)
            for (int a = x - half; a <= x + half; a += half)
              if ((a == x ? 0 : 1) + (b == y ? 0 : 1) == odd && a >= 0 && b >= 0 && a < SIZE && b < SIZE) {
                sum += heights[b][a];
                count++;
              }
          heights[y][x] = sum / count + scale * draw(x, y);
        }`;
const JAVA = C.replace('pow', 'Math.pow');
const SOLUTIONS: Record<string, string> = {
  Python: PYTHON,
  JavaScript: JAVA.replace(/\b(int|double)\b/g, 'let'),
  C,
  Java: JAVA,
};

// A large seed would overflow the draw's 32-bit integers, if it were not reduced.
const assignment = { ...DEFAULT_ASSIGNMENT, size: 33, seed: 2 ** 32 - 1 };
// Java needs a JDK, which is large: `STARTERS=Java npx vitest run starters` runs it.
const languages = (process.env.STARTERS ?? 'Python,JavaScript,C').split(',');

describe.each(STARTERS.filter(({ language }) => languages.includes(language)))(
  'the $language starter',
  ({ language, file, template }) => {
    const starter = writeStarter(template, assignment, 'link');

    /** By the command that the starter itself gives. */
    function runAndMark(source: string) {
      const cwd = mkdtempSync(join(tmpdir(), 'starter-'));
      onTestFinished(() => rmSync(cwd, { recursive: true }));
      writeFileSync(join(cwd, file), source);
      execSync(/`(.+)`/.exec(source)![1], { cwd });
      return markFile(readFileSync(join(cwd, 'terrain.csv')), 'terrain.csv', assignment).row;
    }

    test('is correct once completed', () => {
      const completed = starter.replace(/(#|\/\/) Your code goes here\./, SOLUTIONS[language]);
      expect(runAndMark(completed)).toMatchObject({ verdict: 'correct' });
    });

    test('runs as it is, and is told that every height is 0', () => {
      expect(runAndMark(starter)).toMatchObject({
        verdict: 'wrong',
        cause: 'unset',
        message: expect.stringContaining('Every height is 0'),
        x: 0,
        y: 0,
      });
    });
  },
);
