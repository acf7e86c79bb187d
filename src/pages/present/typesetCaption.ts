import katex, { type KatexOptions } from 'katex';

/** A caption may come from anyone: no links, pictures or HTML, and no rule that fills the screen. */
const UNTRUSTED: KatexOptions = { trust: false, strict: 'ignore', maxSize: 4, maxExpand: 300 };
/** Two expansions of a macro with arguments can make a million symbols, so counting them is no bound. */
const DEFINITION = /\\(?:[gex]?def|(?:future)?let|(?:new|renew|provide)command)(?![a-z])/i;
/** These make as many columns as they are told to. */
const COUNTED_COLUMNS = /\\begin\s*\{align(?:ed)?at/;
const LONGEST_HTML = 60_000;

export function typesetCaption(source: string): { html: string } | { problem: string } {
  const [refused] = DEFINITION.exec(source) ?? COUNTED_COLUMNS.exec(source) ?? [];
  if (refused) return { problem: `a slide cannot use ${refused}` };
  try {
    const html = katex.renderToString(source, UNTRUSTED);
    return html.length > LONGEST_HTML ? { problem: 'too much maths for a slide' } : { html };
  } catch (error) {
    return { problem: error instanceof katex.ParseError ? error.rawMessage : String(error) };
  }
}
