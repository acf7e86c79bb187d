// Bugs that nobody chose: every small change of a few kinds, at every place where it can be made.
import type { AnyNode } from 'acorn';
import type { Program } from './programs.ts';
import { runProgram, type Inputs } from './run.ts';
import { applyEdits, isLoop, listNodes, parseProgram, type Edit } from './syntax.ts';

export interface Mutant extends Program {
  description: string;
}

const OTHER_OPERATORS: Record<string, string[]> = {
  '+': ['-', '*'],
  '-': ['+'],
  '*': ['/', '+'],
  '/': ['*'],
  '**': ['*'],
  '%': ['/'],
  '<': ['<=', '>'],
  '<=': ['<'],
  '>': ['>=', '<'],
  '>=': ['>'],
  '===': ['!=='],
  '&&': ['||'],
  '||': ['&&'],
  '+=': ['=', '-='],
  '*=': ['=', '/='],
  '/=': ['=', '*='],
};

const CONFUSED_NAMES = [
  ['x', 'y'],
  ['dx', 'dy'],
  ['row', 'column'],
  ['half', 'side'],
  ['size', 'last'],
  ['scale', 'amplitude'],
];

/** What could be typed in place of an expression. */
function listRewrites(node: AnyNode, quote: (node: AnyNode) => string): string[] {
  switch (node.type) {
    case 'BinaryExpression':
    case 'LogicalExpression':
    case 'AssignmentExpression': {
      const [left, right] = [quote(node.left), quote(node.right)];
      const swaps = (OTHER_OPERATORS[node.operator] ?? []).map((to) => `${left} ${to} ${right}`);
      const drops = /^([-+*/%]|\*\*|&&|\|\|)$/.test(node.operator) ? [left, right] : [];
      const whole = node.operator === '/' ? [`Math.trunc(${quote(node)})`] : [];
      return [...swaps, ...drops, ...whole];
    }
    case 'UnaryExpression':
      return [quote(node.argument)];
    case 'ParenthesizedExpression':
      return [quote(node.expression)];
    case 'Literal':
      return typeof node.value === 'number' ? [`${node.value + 1}`, `(${node.value - 1})`] : [];
    case 'Identifier':
      return CONFUSED_NAMES.filter((pair) => pair.includes(node.name))
        .flat()
        .filter((name) => name !== node.name);
    case 'CallExpression':
      return quote(node.callee) === 'draw'
        ? [`((${quote(node)} + 1) / 2)`, `Math.abs(${quote(node)})`]
        : [];
    default:
      return [];
  }
}

interface Change {
  at: AnyNode;
  what: string;
  edits: Edit[];
}

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text: ` ${text} ` });

/** Each statement of a block: left out, repeated, swapped with the next, moved into or out of a loop. */
function listMoves(block: AnyNode, quote: (node: AnyNode) => string): Change[] {
  if (isLoop(block) && block.body.type === 'BlockStatement') {
    return block.body.body.slice(-1).map((at) => ({
      at,
      what: 'moved out of its loop',
      edits: [{ start: at.start, end: at.end, text: '' }, insert(block.end, quote(at))],
    }));
  }
  if (block.type !== 'BlockStatement') return [];
  return block.body.flatMap((at, index) => {
    const cut = { start: at.start, end: at.end, text: '' };
    const put = (what: string, place: number): Change => ({
      at,
      what,
      edits: [cut, insert(place, quote(at))],
    });
    const [previous, next] = [block.body[index - 1], block.body[index + 1]];
    const loops = [previous, next].filter(Boolean).flatMap(listNodes).filter(isLoop);
    return [
      { at, what: 'left out', edits: [cut] },
      { at, what: 'repeated', edits: [insert(at.end, quote(at))] },
      ...(next ? [put('swapped with the next statement', next.end)] : []),
      ...(index > 1 ? [put('moved to the top of its block', block.start + 1)] : []),
      ...loops.map((loop, depth) => put(`moved into nearby loop ${depth + 1}`, loop.body.end - 1)),
    ];
  });
}

/** `keeps` picks some of the changes, before the work of making them. */
export function mutate(program: Program, keeps: () => boolean = () => true): Mutant[] {
  const { name, source } = program;
  const quote = (node: AnyNode): string => source.slice(node.start, node.end);
  const changes = listNodes(parseProgram(source)).flatMap((at): Change[] => [
    ...listRewrites(at, quote).map((text) => ({
      at,
      what: `→ ${text}`,
      edits: [{ start: at.start, end: at.end, text }],
    })),
    ...listMoves(at, quote),
  ]);
  return changes.filter(keeps).map(({ at, what, edits }) => {
    const lines = source.slice(0, at.start).split('\n');
    const place = `${name}:${lines.length}:${lines.at(-1)!.length + 1}`;
    const description = `${place} ${quote(at).split('\n')[0]} ${what}`;
    return { ...program, source: applyEdits(source, edits), description };
  });
}

/** The mutants that run to the end and change the output, with that output. Equal outputs count once. */
export function* runMutants(
  program: Program,
  inputs: Inputs,
): Generator<Mutant & { heights: Float64Array }> {
  const fingerprint = (heights: Float64Array): string =>
    Buffer.from(Float32Array.from(heights).buffer).toString('latin1');
  const seen = new Set([fingerprint(runProgram(program, inputs)!)]);
  for (const mutant of mutate(program)) {
    const heights = runProgram(mutant, inputs);
    if (!heights || seen.has(fingerprint(heights))) continue;
    seen.add(fingerprint(heights));
    yield { ...mutant, heights };
  }
}
