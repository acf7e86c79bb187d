/** As in Pandoc, maths hugs its dollars, so prices stay text. */
const HUGGED = String.raw`\$(?!\s)(?:\\.|[^\\$])+(?<!\s)\$(?!\d)`;
/** A space inside both dollars is allowed around one letter, or around a sign of TeX. */
const SPACED = String.raw`\$ (?=\s*[a-zA-Z]\s+\$|[^$]*[\\^_={])(?:\\.|[^\\$])+ \$(?!\w)`;
/** `\$`, `$$…$$`, `\(…\)` or `$…$`. */
const MARKS = new RegExp(String.raw`(\\\$|\$\$.+?\$\$|\\\(.+?\\\)|${HUGGED}|${SPACED})`, 's');

export function splitCaption(caption: string): (string | { tex: string })[] {
  return caption.split(MARKS).map((part, at) => {
    if (at % 2 === 0) return part;
    if (part === '\\$') return '$';
    const fence = /^\$[^$]/.test(part) ? 1 : 2;
    return { tex: part.slice(fence, -fence) };
  });
}

export function hasMaths(caption: string): boolean {
  return splitCaption(caption).some((part) => typeof part !== 'string');
}
