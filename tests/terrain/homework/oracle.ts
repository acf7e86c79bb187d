// What a program really did at each point, found by running it on numbers that remember their
// origin. It knows nothing of the judge.
import type { AnyNode } from 'acorn';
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
  /** Of a value that was stored: how many were stored before it. */
  time = 0;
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
  // A height that is multiplied by a point not yet set drops out.
  const both = value === 0 ? combine(0) : combine(value, [a, 1], [b, 1]);
  return mark(
    value,
    both,
    [...kindsIn(a), ...kindsIn(b)].map((kind) => `bent ${kind}`),
  );
}

const marking =
  (name: string, change: (...values: number[]) => number) =>
  (...values: Value[]) => {
    const result = change(...values.map(Number));
    const traced = values.find((value) => value instanceof Traced);
    return traced && result !== +traced ? mark(result, traced, [name]) : (traced ?? result);
  };

const TRACED_MATH = {
  pow: Math.pow,
  trunc: marking('cut', Math.trunc),
  floor: marking('cut', Math.floor),
  round: marking('cut', Math.round),
  min: marking('clamped', Math.min),
  max: marking('clamped', Math.max),
  abs: marking('folded', Math.abs),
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
  let time = 0;
  const watch = (start: number, length: number) => {
    const locate = (key: string | symbol) =>
      /^\d+$/.test(String(key)) && Number(key) < length ? start + Number(key) : null;
    return new Proxy([], {
      get(_, key) {
        const at = locate(key);
        if (at === null) return undefined;
        const terms = new Map([[`read ${at} ${writes[at].length}`, 1]]);
        return new Traced(writes[at].at(-1)?.value ?? 0, terms);
      },
      set(_, key, value) {
        const at = locate(key);
        if (at !== null)
          writes[at].push(Object.assign(mark(+value, lift(value), []), { time: time++ }));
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

/** One height stored, as a sum of heights read, draws made and a constant. */
export interface Write {
  value: number;
  time: number;
  reads: { at: number; height: number; weight: number; wasSet: boolean }[];
  draws: { x: number; y: number; factor: number }[];
  constant: number;
  marks: string[];
}

/** Every height stored at each point, in order. */
export function recordWrites(program: Program, inputs: Inputs): Write[][] {
  const writes = trace(program, inputs);
  return writes.map((versions, at) =>
    versions.map((stored, latest) => {
      // `map[y][x] += offset` reads the point's own earlier value, which stands for that value's sum.
      let sum = stored;
      for (let version = latest; version > 0; version--) {
        const key = `read ${at} ${version}`;
        const weight = sum.terms.get(key);
        if (!weight) continue;
        sum = combine(sum.value, [sum, 1], [versions[version - 1], weight]);
        sum.terms.delete(key);
      }
      const list = (kind: string) =>
        [...sum.terms]
          .filter(([key]) => key.startsWith(kind))
          .map(([key, weight]) => [...key.split(' ').slice(1).map(Number), weight]);
      return {
        value: stored.value,
        time: stored.time,
        reads: list('read').map(([from, version, weight]) => ({
          at: from,
          height: writes[from][version - 1]?.value ?? 0,
          weight,
          wasSet: version > 0,
        })),
        draws: list('draw').map(([x, y, factor]) => ({ x, y, factor })),
        constant: sum.terms.get('constant') ?? 0,
        marks: sum.marks,
      };
    }),
  );
}
