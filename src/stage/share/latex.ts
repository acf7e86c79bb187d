import {
  isMean,
  joinTerms,
  type Equation,
  type Maths,
  type Term,
  type Working,
} from '../../panels/formula/working.ts';

/** Each role's colour, as "red,green,blue". A role without one is black. */
export type RoleColours = Record<string, string>;

const SYMBOLS: Record<string, string> = {
  '−': '-',
  '×': '\\times ',
  '≈': '\\approx ',
  '·': '\\cdot ',
};
const SYMBOL = new RegExp(`[${Object.keys(SYMBOLS).join('')}]`, 'g');

function writeSymbols(text = ''): string {
  return text.replaceAll(SYMBOL, (symbol) => SYMBOLS[symbol]);
}

function writeWords(text: string): string {
  const plain = text
    .replaceAll(/\s+/g, ' ')
    .replaceAll('’', "'")
    .replaceAll(SYMBOL, (symbol) => `$${SYMBOLS[symbol].trim()}$`);
  return `\\text{${plain}}`;
}

function writeArray(columns: string, rows: string[]): string {
  return `\\begin{array}{${columns}}\n${rows.map((row) => `  ${row}`).join('\n')}\n\\end{array}`;
}

/** A whole document. Its body can be pasted into any other that loads the same two packages. */
export function writeDocument(workings: Working[], colours: RoleColours): string {
  const used = new Set<string>();
  function colour(role: string | undefined, tex: string): string {
    if (!role || !(role in colours)) return tex;
    used.add(role);
    return `\\textcolor{terrain-${role}}{${tex}}`;
  }

  function writeMaths(maths: Maths = []): string {
    if (typeof maths === 'string') return writeSymbols(maths);
    if (Array.isArray(maths)) return maths.map((part) => writeMaths(part)).join('');
    if (maths.kind === 'power')
      return colour(maths.role, `${writeMaths(maths.base)}^{${writeMaths(maths.exponent)}}`);
    if (maths.kind === 'mean') {
      const terms = joinTerms(maths.terms).map(({ sign = '', term }) => [sign, term]);
      return `\\dfrac{${writeMaths(terms)}}{${terms.length}}`;
    }
    return colour(maths.role, (maths.kind === 'word' ? writeWords : writeSymbols)(maths.text));
  }

  /** A row of symbols over a row of numbers, with a brace and a label under each term. */
  function writeRow(terms: Term[]): string {
    // Braces stand level if all of them clear a fraction.
    const strut = terms.some(({ symbols }) => isMean(symbols))
      ? '\\vphantom{\\dfrac00}'
      : '\\mathstrut';
    const upper = terms.map(
      ({ sign, symbols }) => `${writeSymbols(sign)} & ${writeMaths(symbols)}`,
    );
    const lower = terms.map((term) => {
      const { sign, numbersSign = sign, symbols, numbers = symbols, label = '', value } = term;
      const title = colour(term.role, writeWords(value ? `${label} ${value}` : label));
      const caption = `\\substack{${title}\\mathstrut \\\\ ${writeWords(term.gloss)}\\mathstrut}`;
      return `${writeSymbols(numbersSign)} &\n    \\underbrace{${strut} ${writeMaths(numbers)}}_{${caption}}`;
    });
    const rule = terms.some(({ numbers }) => numbers) ? [`${upper.join(' & ')} \\\\[2.8ex]`] : [];
    return writeArray('cc'.repeat(terms.length), [...rule, lower.join(' & ')]);
  }

  function writeEquation(equation: Equation): string {
    const {
      name,
      symbols,
      numbers,
      result,
      gloss,
      relations: [first, last] = ['=', '='],
    } = equation;
    const sides = [
      symbols ? ['=', symbols] : [],
      numbers ? [first, numbers] : [],
      result ? [last, result] : [],
    ];
    return `${writeMaths(name)} & {}${writeMaths(sides)} & ${gloss ? writeWords(gloss) : ''} \\\\[0.6ex]`;
  }

  function writeTable({ title, values }: NonNullable<Working['table']>): string {
    return writeArray('@{\\quad}c'.repeat(values.length), [
      `\\multicolumn{${values.length}}{c}{${writeWords(title)}} \\\\`,
      `${values.map((_, at) => at + 1).join(' & ')} \\\\ \\hline`,
      `\\rule{0pt}{2.5ex} ${values.map((value) => colour('scale', writeWords(value))).join(' & ')}`,
    ]);
  }

  const displays = workings.flatMap(({ title, row, equations, table }) => [
    ...(title ? [writeWords(`${title}:`)] : []),
    row ? writeRow(row.terms) : writeArray('r@{}l@{\\quad}l', equations.map(writeEquation)),
    ...(table ? [writeTable(table)] : []),
  ]);
  return [
    '\\documentclass{article}',
    '\\usepackage{amsmath,color}',
    '\\pagestyle{empty}\\setlength{\\textwidth}{15cm}',
    '\\begin{document}',
    '\\begingroup\\small\\setlength{\\arraycolsep}{2pt}',
    ...[...used].map((role) => `\\definecolor{terrain-${role}}{RGB}{${colours[role]}}`),
    ...displays.map((display) => `\\[\n${display}\n\\]`),
    '\\endgroup',
    '\\end{document}\n',
  ].join('\n');
}
