// A reader with a calculator. It knows the page only by what is printed, and none of the code that prints it.

/** The maths in each element, as it would be typed. Self-contained, so that a browser can run it too. */
export function copyMaths(roots: Element[]): string[] {
  const copy = (node: Node): string => {
    if (node.nodeType === 3) return node.textContent!;
    const element = node as Element;
    if (element.matches('.unseen, .formula-note, input')) return '';
    const parts = [...element.childNodes].map(copy).filter(Boolean);
    const slot = (number: number) => copy(element.querySelector(`[data-slot="${number}"]`)!);
    if (element.matches('.fraction')) return `((${slot(1)})÷${slot(2)})`;
    if (element.matches('.power')) return `${slot(1)}^(${slot(2)})`;
    return element.matches('.atom') ? ` ${parts.join('')} ` : parts.join('');
  };
  return roots.map(copy);
}

/** Undefined if the text has a name that is not `known`. */
export function calculate(text: string, known: Record<string, number>): number | undefined {
  const tokens = text.replaceAll('first weight', 'first').match(/[\d.]+|[a-zA-Z]+|\S/g)!;
  let isKnown = true;
  const take = (...wanted: string[]) => (wanted.includes(tokens[0]) ? tokens.shift() : undefined);
  function readValue(): number[] {
    if (take('−')) return [-readValue()[0]];
    const token = tokens.shift()!;
    let value = [known[token] ?? Number(token)];
    if (token === 'ease') {
      const [t] = readValue();
      value = [6 * t ** 5 - 15 * t ** 4 + 10 * t ** 3];
    } else if (token === '(') {
      value = [readSum()];
      if (take(',')) value.push(readSum());
      if (!take(')')) throw new Error(`A bracket stays open in “${text}”.`);
    } else if (Number.isNaN(value[0])) {
      if (!/^[a-z?]/i.test(token ?? '')) throw new Error(`“${text}” is not whole.`);
      isKnown = false;
    }
    return take('^') ? [value[0] ** readValue()[0]] : value;
  }
  function readProduct(): number {
    let value = readValue();
    while (/^[×÷·(a-z]/i.test(tokens[0] ?? '')) {
      const sign = take('×', '÷', '·');
      const [x, y] = readValue();
      value = [sign === '÷' ? value[0] / x : value[0] * x + (sign === '·' ? value[1] * y : 0)];
    }
    return value[0];
  }
  function readSum(): number {
    let value = readProduct();
    for (let sign; (sign = take('+', '−'));) value += (sign === '+' ? 1 : -1) * readProduct();
    return value;
  }
  const value = readSum();
  if (tokens.length > 0) throw new Error(`“${text}” does not end where it should.`);
  return isKnown ? value : undefined;
}

/**
 * What is false in the lines, and how many relations were checked. A line that opens with = or ≈
 * continues the one above. Names stand for the engine's own values, in `known`.
 */
export function judgeLines(lines: string[], known: Record<string, number>) {
  const faults: string[] = [];
  let checked = 0;
  let chain: string[] = [];
  const dust = 1e-13 * Math.max(1, ...Object.values(known).map(Math.abs));
  const isResult = (side: string) => /^−?[\d.]+$/.test(side);
  for (const line of lines) {
    const [first, ...rest] = line.split(/([=≈])/).map((piece) => piece.trim());
    if (rest.length === 0) faults.push(`“${line}” is no equation`);
    if (first) chain = [first];
    for (let at = 0; at < rest.length; at += 2) {
      const [relation, side] = rest.slice(at);
      for (const earlier of chain) {
        const [left, right] = [earlier, side].map((text) => calculate(text, known));
        if (left === undefined || right === undefined) continue;
        // A lone number must be right to its last digit. Two expressions are judged through it.
        const result = [side, earlier].find(isResult);
        const isExact = relation === '=' && earlier === chain.at(-1);
        if (!isExact && !result) continue;
        const slack = isExact ? 0 : 0.500001 * 10 ** -(result!.split('.')[1]?.length ?? 0);
        if (Math.abs(left - right) > slack + dust)
          faults.push(`“${line}”: ${left} is not ${relation} ${right}`);
        checked++;
      }
      chain.push(side);
    }
  }
  return { faults, checked };
}

/** What a step's symbols stand for. */
export function nameValues(step, params): Record<string, number> {
  const { height, average, offset, scale, draw, iteration, parents } = step;
  return {
    ...Object.fromEntries(parents.map((parent) => [parent.name, parent.height])),
    [step.phase === 'diamond' ? 'X' : 'P']: height,
    height,
    average,
    offset,
    scale,
    draw,
    amplitude: params.amplitude,
    r: params.roughness,
    k: iteration,
  };
}
