import mdx from '@mdx-js/rollup';
import type { Plugin } from 'vite';
import { KATEX_OPTIONS } from './typeset.ts';
import rehypeKatex from 'rehype-katex';
import remarkMath from 'remark-math';

interface HastNode {
  tagName?: string;
  properties?: { className?: string[]; translate?: string };
  children?: HastNode[];
  type?: string;
  value?: string;
}

/** rehype-katex only leaves a message about bad TeX, and carries on. */
function failOnMessages() {
  return (_tree: unknown, file: { messages: Error[] }): void => {
    const [first] = file.messages;
    if (first) throw new Error(`${first.message}: ${(first.cause as Error | undefined)?.message}`);
  };
}

/** A browser's translation must leave maths and code as they are. */
function keepUntranslated() {
  return function mark(node: HastNode): void {
    const { tagName, properties, children = [] } = node;
    if (properties && (tagName === 'code' || properties.className?.includes('katex')))
      properties.translate = 'no';
    else children.forEach(mark);
  };
}

/** Holds each piece of maths in a paragraph together with the punctuation after it. */
function keepUnbroken() {
  return function wrap({ tagName, children = [] }: HastNode): void {
    children.forEach((child, at) => {
      if (tagName !== 'p' || !child.properties?.className?.includes('katex')) return wrap(child);
      const next: HastNode | undefined = children[at + 1];
      const [mark] = /^[.,:;?]?/.exec(next?.value ?? '') as RegExpExecArray;
      if (next?.value) next.value = next.value.slice(mark.length);
      const properties = { className: ['unbroken'] };
      const held = [child, { type: 'text', value: mark }];
      children[at] = { type: 'element', tagName: 'span', properties, children: held };
    });
  };
}

export function prosePlugin(): Plugin {
  return {
    ...(mdx({
      include: '**/*.mdx',
      remarkPlugins: [remarkMath],
      rehypePlugins: [[rehypeKatex, KATEX_OPTIONS], failOnMessages, keepUntranslated, keepUnbroken],
    }) as Plugin),
    enforce: 'pre',
  };
}
