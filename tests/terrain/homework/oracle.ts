// What a program really did at each point, found by running it on numbers that remember their
// origin. It knows nothing of the judge: it compares that record with the algorithm's definition.
import type { AnyNode } from 'acorn';
import type { Assignment, Cause } from '../../../src/terrain/homework/assignment.ts';
import { listParents } from '../mutants/parents.ts';
import type { Program } from '../mutants/programs.ts';
import type { Inputs } from '../mutants/run.ts';
import { applyEdits, listChildren, parseProgram } from '../mutants/syntax.ts';

/** A number as a weighted sum of heights read and draws made, plus a constant. */
class Traced {
  value: number;
  /** Keys are `read <index> <how often it had been written>`, `draw <x> <y>` and `constant`. */
  terms: Map<string, number>;
  /** What was done to it that a weighted sum cannot record. */
  marks: string[];
  constructor(value: number, terms: Map<string, number>, marks: string[] = []) {
    [this.value, this.terms, this.marks] = [value, terms, marks];
  }
  valueOf() {
    return this.value;
  }
  toString() {
    return String(this.value);
  }
}

type Value = Traced | number;
const lift = (value: Value) =>
  value instanceof Traced ? value : new Traced(+value, new Map([['constant', +value]]));
const kindsIn = ({ terms }: Traced) => [...terms.keys()].map((key) => key.split(' ')[0]);

function combine(value: number, ...parts: [Traced, number][]): Traced {
  const terms = new Map<string, number>();
  for (const [part, factor] of parts) {
    for (const [key, weight] of part.terms) terms.set(key, (terms.get(key) ?? 0) + factor * weight);
  }
  return new Traced(
    value,
    terms,
    parts.flatMap(([{ marks }]) => marks),
  );
}

function mark(value: number, traced: Traced, marks: string[]): Traced {
  return new Traced(value, traced.terms, [...traced.marks, ...marks]);
}

function operate(operator: string, left: Value, right: Value): Value {
  const value = {
    '+': +left + +right,
    '-': +left - +right,
    '*': +left * +right,
    '/': +left / +right,
  }[operator]!;
  if (!(left instanceof Traced || right instanceof Traced)) return value;
  const [a, b] = [lift(left), lift(right)];
  if (operator === '+' || operator === '-')
    return combine(value, [a, 1], [b, operator === '+' ? 1 : -1]);
  if (!(right instanceof Traced))
    return combine(value, [a, operator === '*' ? +right : 1 / +right]);
  if (!(left instanceof Traced) && operator === '*') return combine(value, [b, +left]);
  const both = combine(value, [a, 1], [b, 1]);
  return mark(
    value,
    both,
    kindsIn(both).map((kind) => `bent ${kind}`),
  );
}

const TRACED_MATH = {
  pow: Math.pow,
  trunc: (value: Value) =>
    value instanceof Traced ? mark(Math.trunc(+value), value, ['cut']) : Math.trunc(value),
  abs: (value: Traced) => mark(Math.abs(+value), value, ['bent draw']),
};

/** Turns arithmetic into calls of `operate`. */
function instrument(node: AnyNode, source: string): string {
  const inner = (child: AnyNode) => instrument(child, source);
  if (node.type === 'BinaryExpression' && /^[-+*/]$/.test(node.operator)) {
    return ` operate('${node.operator}', ${inner(node.left)}, ${inner(node.right)})`;
  }
  if (node.type === 'AssignmentExpression' && /^[-+*/]=$/.test(node.operator)) {
    const left = inner(node.left);
    return `${left} = operate('${node.operator[0]}', ${left}, ${inner(node.right)})`;
  }
  const edits = listChildren(node).map((child) => ({
    start: child.start - node.start,
    end: child.end - node.start,
    text: inner(child),
  }));
  return applyEdits(source.slice(node.start, node.end), edits);
}

/** Every value written to each point, in order. */
function trace({ source, isFlat }: Program, inputs: Inputs): Traced[][] {
  const { size, roughness, amplitude, corners } = inputs;
  const writes = Array.from({ length: size * size }, (): Traced[] => []);
  const watch = (start: number, length: number) => {
    const locate = (key: string | symbol) =>
      /^\d+$/.test(String(key)) && Number(key) < length ? start + Number(key) : null;
    return new Proxy([], {
      get(_, key) {
        const at = locate(key);
        if (at === null) return undefined;
        const terms = new Map([[`read ${at} ${writes[at].length}`, 1]]);
        return new Traced(writes[at].at(-1)?.value ?? 0, terms, ['read']);
      },
      set(_, key, value) {
        const at = locate(key);
        if (at !== null) writes[at].push(lift(value));
        return true;
      },
    });
  };
  const map = isFlat
    ? watch(0, size * size)
    : Array.from({ length: size }, (_, y) => watch(y * size, size));
  const draw = (x: number, y: number) =>
    new Traced(inputs.draw(x, y), new Map([[`draw ${x} ${y}`, 1]]));
  const code = `${instrument(parseProgram(source), source)}; return fill;`;
  // oxlint-disable-next-line no-implied-eval -- the source is one of the files in mutants/programs/
  new Function('operate', 'Math', code)(operate, TRACED_MATH)(
    map,
    size,
    roughness,
    amplitude,
    corners,
    draw,
  );
  return writes;
}

/** The definition, written apart from the engine. */
function define({ size, edges, amplitude, roughness }: Assignment, x: number, y: number) {
  const last = size - 1;
  let half = last / 2;
  while (x % half || y % half) half /= 2;
  const parents = listParents(size, x, y, half, edges);
  const draw = edges === 'wrap' ? `draw ${x % last} ${y % last}` : `draw ${x} ${y}`;
  return { parents, draw, scale: amplitude * ((2 * half) / last) ** roughness };
}

const isClose = (one: number, other: number) => Math.abs(one - other) <= 1e-9 * Math.abs(other);

/** Gives, for any point, the causes that are true of how the program set it. */
export function findTrueCauses(program: Program, assignment: Assignment, inputs: Inputs) {
  const writes = trace(program, inputs);
  const { size, corners } = assignment;
  const final = (at: number) => writes[at].at(-1)?.value ?? 0;

  return (x: number, y: number): Set<Cause> => {
    const at = y * size + x;
    const corner = [0, size - 1, size * size - 1, size * size - size].indexOf(at);
    if (corner >= 0) return new Set(final(at) === corners[corner] ? [] : ['corners']);
    if (writes[at].length === 0 || !(Math.abs(final(at)) <= 1e30)) return new Set(['unset']);
    const { parents, draw, scale } = define(assignment, x, y);

    // `map[y][x] += offset` reads the point's own earlier value, which stands for that value's sum.
    let sum = writes[at].at(-1)!;
    for (let version = writes[at].length - 1; version > 0; version--) {
      const key = `read ${at} ${version}`;
      const weight = sum.terms.get(key);
      if (!weight) continue;
      sum = combine(sum.value, [sum, 1], [writes[at][version - 1], weight]);
      sum.terms.delete(key);
      sum.marks.splice(sum.marks.indexOf('read'), 1);
    }

    const causes = new Set<Cause>();
    // Points of equal height, such as the two sides of a seam, are interchangeable as parents.
    const weights = new Map<number, number>();
    let count = 0;
    for (const [key, weight] of sum.terms) {
      const [kind, from, version] = key.split(' ');
      if (kind !== 'read' || weight === 0) continue;
      const height = writes[+from][+version - 1]?.value ?? 0;
      if (height !== final(+from)) causes.add('order');
      weights.set(height, (weights.get(height) ?? 0) + weight);
      count += weight;
    }
    const wanted = parents.map(final);
    const share = (height: number) =>
      wanted.filter((other) => other === height).length / wanted.length;
    const isStranger = [...weights.keys()].some((height) => !wanted.includes(height));
    const reads = sum.marks.filter((done) => done === 'read').length;
    if (isStranger || reads !== parents.length || wanted.some((height) => !weights.has(height)))
      causes.add('parents');
    const isUneven = [...weights].some(
      ([height, weight]) => share(height) > 0 && !isClose(weight, share(height)),
    );
    if (isUneven || !isClose(count, 1) || sum.marks.includes('bent read')) causes.add('weights');
    // A parent that counts double has been repeated.
    const least = Math.min(...[...weights].map(([height, weight]) => weight / share(height)));
    if (
      least > 0 &&
      [...weights].some(([height, weight]) => weight / share(height) > 1.001 * least)
    ) {
      causes.add('parents');
    }

    const used = sum.terms.get(draw) ?? 0;
    const hasOtherDraw = [...sum.terms.keys()].some(
      (key) => key.startsWith('draw') && key !== draw,
    );
    const isBent = sum.marks.includes('bent draw') || Boolean(sum.terms.get('constant'));
    if (hasOtherDraw || isBent || used < 1e-3 * scale) causes.add('offset');
    if (sum.terms.has(draw) && !isClose(used, scale)) causes.add('scale');
    if (isClose(used * parents.length, scale)) causes.add('weights');
    if (sum.marks.includes('cut')) causes.add('rounding');
    return causes;
  };
}
