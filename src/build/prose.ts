import mdx from '@mdx-js/rollup';
import type { KatexOptions } from 'katex';
import rehypeKatex from 'rehype-katex';
import remarkMath from 'remark-math';
import type { Plugin } from 'vite';
import { KATEX_OPTIONS } from '../panels/formula/katexOptions.ts';

const OPTIONS: KatexOptions = {
  ...KATEX_OPTIONS,
  // `\role{p1}{A}` gives a term its role's colour.
  macros: { '\\role': '\\htmlData{role=#1}{#2}' },
  // KaTeX would print a refused command in red, and report nothing.
  trust: (context) => {
    const { trust } = KATEX_OPTIONS;
    if (typeof trust === 'function' && trust(context)) return true;
    throw new Error(`${context.command} is not allowed in the lesson.`);
  },
};

/** rehype-katex only leaves a message about bad TeX, and carries on. */
function failOnMessages() {
  return (_tree: unknown, file: { messages: Error[] }): void => {
    const [first] = file.messages;
    if (first) throw new Error(`${first.message}: ${(first.cause as Error | undefined)?.message}`);
  };
}

export function prosePlugin(): Plugin {
  return {
    ...(mdx({
      include: '**/*.mdx',
      remarkPlugins: [remarkMath],
      rehypePlugins: [[rehypeKatex, OPTIONS], failOnMessages],
    }) as Plugin),
    enforce: 'pre',
  };
}
