import type { KatexOptions } from 'katex';

/** Allows `\htmlData`, which carries a term's role, and nothing else beyond strict TeX. */
export const KATEX_OPTIONS: KatexOptions = {
  trust: ({ command }) => command === '\\htmlData',
  strict: (code) => (code === 'htmlExtension' ? 'ignore' : 'error'),
};
