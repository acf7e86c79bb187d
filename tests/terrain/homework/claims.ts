// Holds each sentence of a fault against the record of what the program did. A sentence that no
// pattern here matches counts as false.
import { range, sum } from 'd3-array';
import type { Assignment, Fault } from '../../../src/terrain/homework/assignment.ts';
import { generate } from '../../../src/terrain/generate.ts';
import { portableDraw, portableDraws } from '../../../src/terrain/portable.ts';
import { listParents } from '../mutants/parents.ts';
import type { Write } from './oracle.ts';

const toNumber = (text: string) => Number(text.replaceAll('−', '-'));
const listPoints = (text: string) =>
  [...text.matchAll(/\((−?\d+), (−?\d+)\)/g)].map(([, x, y]) => [toNumber(x), toNumber(y)]);

/** The fault's sentences that are not true. `slack` is what printing may have hidden. */
export function listFalseClaims(
  { message, points: [first] }: Fault,
  writes: Write[][],
  assignment: Assignment,
  slack: number,
): string[] {
  const { size, amplitude, roughness, seed, corners, edges } = assignment;
  const [x, y] = message.startsWith('At (') ? listPoints(message)[0] : [first.x, first.y];
  const last = size - 1;
  const all = range(size * size);
  const halfOf = (at: number) => {
    const bits = (at % size) | Math.floor(at / size) | last;
    return bits & -bits;
  };
  const isCentre = (at: number) => ((at % size) & Math.floor(at / size) & halfOf(at)) > 0;
  const placed = all.filter((at) => halfOf(at) < last);
  const sides = placed.filter((at) => !isCentre(at));
  const parentsOf = (at: number, rule = edges) =>
    listParents(size, at % size, Math.floor(at / size), halfOf(at), rule);
  const scaleOf = (at: number) => amplitude * ((2 * halfOf(at)) / last) ** roughness;
  const drawOf = (at: number, period = edges === 'wrap' ? last : size) =>
    portableDraw(seed, (at % size) % period, Math.floor(at / size) % period);
  const final = (at: number) => writes[at].at(-1)?.value ?? 0;
  const meanOf = (at: number) => sum(parentsOf(at), final) / parentsOf(at).length;
  const locate = (text: string) => listPoints(text).map(([u, v]) => v * size + u);
  const isSame = (one: number, other: number) =>
    Math.abs(one - other) <= 1e-9 * (1 + Math.abs(one));
  const isNear = (one: number, other: number) => Math.abs(one - other) <= 3 * slack + 1e-4;
  const reads = (text: string, value: number, doubt = slack) =>
    Math.abs(toNumber(text) - value) <= 6e-4 * Math.abs(value) + 3 * doubt + 1e-4;
  const here = y * size + x;
  const [scale, draw] = [scaleOf(here), drawOf(here)];
  const parents = halfOf(here) < last ? parentsOf(here) : [];
  const count = parents.length;

  const averageIn = (write: Write) => sum(write.reads, (read) => read.weight * read.height);
  const offsetIn = ({ draws, constant }: Write) =>
    constant + sum(draws, (one) => one.factor * portableDraw(seed, one.x, one.y));
  /** A point may have been set more than once. */
  const once = (test: (write: Write) => boolean) => writes[here].some(test);
  /** Whether a write gave these points these weights. Points of equal height are interchangeable. */
  const weighs = (claimed: number[][]) =>
    once((write) => {
      const heightOf = (at: number) =>
        write.reads.find((one) => one.at === at)?.height ?? final(at);
      const terms = [
        ...write.reads.map(({ height, weight }) => [height, weight]),
        ...claimed.map(([at, weight]) => [heightOf(at), -weight]),
      ];
      return terms.every(
        ([height]) =>
          !height ||
          isSame(
            sum(terms, ([h, w]) => (isSame(h, height) ? w : 0)),
            0,
          ),
      );
    });
  const each = (points: number[], weight: number) => points.map((at) => [at, weight]);
  const averages = (points: number[]) => weighs(each(points, 1 / points.length));
  const changes = (text: string, by: number, divisor = count) =>
    weighs([...each(parents, 1 / divisor), ...each(locate(text), by / divisor)]);
  const offsetIs = (value: number) => once((write) => isNear(offsetIn(write), value));
  const scaleIn = ({ draws }: Write) => Math.abs(sum(draws, ({ factor }) => factor));
  /** The one-sided draw (draw + 1) / 2 halves the factor, and 2 × draw − 1 doubles it. */
  const hasScale = (write: Write, test: (scale: number) => boolean) =>
    (write.constant ? [1, 2, 0.5] : [1]).some((gain) => test(gain * scaleIn(write)));
  const scalesFollow = (rule: (done: number) => number) =>
    range(Math.log2(last))
      .slice(1)
      .every((done) =>
        placed.some(
          (at) =>
            halfOf(at) === last >> (done + 1) &&
            writes[at].some((write) =>
              hasScale(write, (used) => isSame(used, amplitude * rule(done))),
            ),
        ),
      );
  const isMarked = (mark: string) => once(({ marks }) => marks.includes(mark));
  const anyMarked = (mark: string) => writes.flat().some(({ marks }) => marks.includes(mark));
  const fits = (at: number) => isNear(final(at), meanOf(at) + scaleOf(at) * drawOf(at));
  const isOnBorder = (at: number) => !((at % size) % last && Math.floor(at / size) % last);
  const cornerAt = [0, last, size * size - 1, size * last].indexOf(here);
  /** Whether a point, or the centre among its parents, read another height here than the last. */
  const readsEarlier = (child: number) =>
    [child, ...(cornerAt < 0 ? [] : parentsOf(child).filter(isCentre))]
      .flatMap((at) => writes[at])
      .some(({ reads }) => reads.some(({ at, height }) => at === here && height !== final(here)));
  const advice = () => true;
  const RULES = { 'the three': 'available', 'only the two': 'border', four: 'wrap' } as const;

  // prettier-ignore
  const CLAIMS: [RegExp, (...parts: string[]) => boolean][] = [
    [/^you divided by (\S+), but (?:only|there are) (\d)/, (by, n) => +n === count && weighs(each(parents, 1 / (+toNumber(by).toFixed(2) === 0.33 ? 1 / 3 : toNumber(by))))],
    [/^you added the \d parents, but did not divide/, () => weighs(each(parents, 1))],
    [/^you averaged (the three|only the two|four) neighbours/, (rule) => averages(parentsOf(here, RULES[rule as 'four']))],
    [/^you averaged (.*), but its parents are (.*)/, (used, right) => averages(locate(used)) && String(locate(right).sort((a, b) => a - b)) === String(parents.toSorted((a, b) => a - b))],
    [/^(?:you averaged only the two ends.* left out|your average leaves out) (.*)/, (lost) => changes(lost, -1, count - locate(lost).length)],
    [/^your sum lacks (.*): a term/, (lost) => changes(lost, -1)],
    [/^you added (.*) twice/, (twice) => changes(twice, 1) || changes(twice, 1, count + 1)],
    [/^(.*) escaped the division/, (free) => changes(free, count - 1)],
    [/^(.*) went into your sum with a minus/, (minus) => changes(minus, -2)],
    [/^you read (.*) in place of (.*)/, (used, lost) => weighs([...each([...parents, ...locate(used)], 1 / count), ...each(locate(lost), -1 / count)])],
    [/^you multiplied the average by the offset/, () => isMarked('bent read') && isMarked('bent draw')],
    [/^you multiplied \w at/, () => isMarked('bent read')],
    [/^your average is (\S+), not (\S+): it was cut/, (_, right) => isMarked('cut') && reads(right, meanOf(here))],
    [/^the offset was cut/, () => isMarked('cut')],
    [/^the offset was divided along/, () => offsetIs((scale * draw) / count)],
    [/^you added scale and draw/, () => offsetIs(scale + draw)],
    [/^you divided the scale by the draw/, () => isMarked('bent draw')],
    [/^the height is just an average/, () => offsetIs(0) || once((write) => write.draws.length === 0 && !write.constant)],
    [/^the height is just an offset/, () => isMarked('bent read') || once((write) => isNear(averageIn(write), 0))],
    [/^your sum has (\S+) in it besides/, (extra) => once(({ constant }) => reads(extra, constant * count))],
    [/^you added the offset to (\S+), and not/, (base) => once((write) => reads(base, write.value - offsetIn(write) + write.constant))],
    [/^This map wraps, so it should repeat (.*)/, (twin) => final(here) !== final(locate(twin)[0])],
    [/^you used draw(.*), not draw/, (used) => once(({ draws }) => draws.some((one) => String(listPoints(used)) === String([one.x, one.y])))],
    [/^your draw is \S+, not (\S+): it cannot be negative/, (right) => reads(right, draw, 0) && once((write) => write.marks.includes('folded') || write.constant >= scaleIn(write) - 1e-9)],
    [/^your draw is .*: the offset is subtracted/, () => once(({ draws }) => sum(draws, ({ factor }) => factor) < 0)],
    [/^your draw is .*: draw\(x, y\) runs from/, () => once(({ constant }) => constant < 0)],
    [/^your draw is 1, .*: the offset is the scale alone/, () => once(({ draws, constant }) => draws.length === 0 && constant > 0)],
    [/^your scale is (\S+), not (\S+)$/, (used, right) => reads(right, scale, 0) && once((write) => write.draws.length === 0 ? reads(used, write.constant) : hasScale(write, (own) => reads(used.replace('−', ''), own, slack / Math.abs(draw))))],
    [/^You halve it/, () => scalesFollow((done) => 0.5 ** done)],
    [/^It never shrinks/, () => scalesFollow(() => 1)],
    [/^You multiply it by the roughness/, () => scalesFollow((done) => roughness ** done)],
    [/^It grows/, () => scalesFollow((done) => 2 ** (roughness * done))],
    [/^It shrinks one iteration (early|late)/, (when) => scalesFollow((done) => 2 ** (-roughness * (done + (when === 'late' ? -1 : 1))))],
    [/^Your map has the right numbers, but/, () => { const due = generate({ ...assignment, draws: portableDraws(assignment) }).heights.map(Math.abs).sort(); return Float64Array.from(all, (at) => Math.abs(final(at))).sort().every((height, at) => isNear(height, due[at])); }],
    [/^The same mistake gives your height at (.*)/, (point) => !fits(locate(point)[0])],
    [/^Every height is 0/, () => all.every((at) => isNear(final(at), 0))],
    [/^there is no number/, () => !(Math.abs(final(here)) <= 1e30)],
    [/^the height is exactly (\S+), as in a new map$/, (is) => isNear(toNumber(is), final(here))],
    [/^the height repeats the one on the opposite/, () => final(here) === final((y % last) * size + (x % last))],
    [/^All your heights are whole|^This is the right map, cut/, () => anyMarked('cut') || anyMarked('clamped')],
    [/^No new point goes past/, () => isMarked('clamped')],
    [/^The .* corner, .* is (.+), but should be (\S+)$/, (is, should) => reads(is, final(here)) && reads(should, corners[cornerAt], 0)],
    [/^Yet (.*) follows from its right height/, (child) => readsEarlier(locate(child)[0])],
    [/^That is the height of (.*), stored in the wrong place/, (owner) => once(({ draws, value }) => value === final(locate(owner)[0]) || draws.some((one) => String(listPoints(owner).flat().map((n) => n % (edges === 'wrap' ? last : size))) === String([one.x, one.y])))],
    [/^the height is (\S+), but its parents and offset give (\S+)$/, (is, should) => reads(is, final(here)) && reads(should, meanOf(here) + scale * draw)],
    [/^From their average of (\S+), that takes an offset of (\S+), or a draw of (\S+) in place of (\S+)$/, (mean, offset, own, right) => reads(mean, meanOf(here)) && reads(offset, final(here) - meanOf(here)) && reads(own, (final(here) - meanOf(here)) / scale, slack / scale) && reads(right, draw, 0)],
    [/^All (.*) follow from their parents/, (kinds) => placed.every((at) => fits(at) || !kinds.includes(isCentre(at) ? 'centres' : isOnBorder(at) ? 'border' : 'inner'))],
    [/^the height is (\S+), but it was (\S+) when (.*) was worked out/, (is, was, child) => reads(is, final(here)) && writes[locate(child)[0]].some((write) => write.reads.some(({ at, height }) => at === here && reads(was, height, 4 * slack)))],
    [/^A program that recurses/, () => placed.some((at) => halfOf(at) === 1 && writes[at][0]?.time < writes[here].at(-1)!.time)],
    [/^Your square step also sets points that already/, () => all.some((at) => !sides.includes(at) && writes[at].length > 1)],
    [/^the neighbour that lies off the map was counted, as −1/, () => once(({ constant }) => constant === -1 / 4)],
    [/^(An inner side averages|Set all of|Set only|Put brackets|Add it after|Wrap round by|Check that|Save it|Each iteration should)/, advice],
    [/^(Indices that|An index that|A draw that|A fourth term) .* gives? that( too)?$/, advice],
  ];
  return message
    .replace(/^At \(\d+, \d+\), /, '')
    .split(/\.(?: |$)/)
    .filter(Boolean)
    .filter((sentence) => {
      const [pattern, holds] = CLAIMS.find(([one]) => one.test(sentence)) ?? [];
      return !holds?.(...pattern!.exec(sentence)!.slice(1));
    });
}

/** A corner may be blamed only if it never held the right height. */
export function blamesSoundCorner(
  { cause, points: [{ x, y }], expected }: Fault,
  writes: Write[][],
  size: number,
): boolean {
  const stored = writes[y * size + x];
  const wasRight = stored.findIndex(({ value }) => value === expected);
  const wasRead = writes
    .flat()
    .some(({ reads }) =>
      reads.some(({ at, height }) => at === y * size + x && height === expected),
    );
  return cause === 'corners' && wasRight >= 0 && wasRead;
}
