import { fromHtml } from 'hast-util-from-html';
import katex, { type KatexOptions } from 'katex';
import { Visitor, type ESTree, type Plugin } from 'vite';
import type { TexBox } from '../panels/formula/tex.tsx';

export const KATEX_OPTIONS: KatexOptions = {
  // `\role{p1}{A}` gives a term its role's colour.
  macros: { '\\role': '\\htmlData{role=#1}{#2}' },
  strict: (code) => (code === 'htmlExtension' ? 'ignore' : 'error'),
  // KaTeX would print a refused command in red, and report nothing.
  trust: ({ command }) => {
    if (command === '\\htmlData') return true;
    throw new Error(`${command} is not allowed in the lesson.`);
  },
};

type HtmlNode = ReturnType<typeof fromHtml>['children'][number];

function readStyle(css: string): Record<string, string> {
  const camelCase = (name: string): string =>
    name.replace(/-(\w)/g, (_, first: string) => first.toUpperCase());
  return Object.fromEntries(
    [...css.matchAll(/([\w-]+):([^;]+)/g)].map(([, name, value]) => [camelCase(name), value]),
  );
}

function toBox(node: HtmlNode): TexBox {
  if (node.type !== 'element') return 'value' in node ? node.value : '';
  if (node.tagName !== 'span') throw new Error(`A live formula cannot hold <${node.tagName}>.`);
  const { className, style, dataRole, dataSlot } = node.properties;
  if (dataSlot) return { props: { 'data-slot': Number(dataSlot) }, children: [Number(dataSlot)] };
  const props = {
    className: (className as string[] | undefined)?.join(' '),
    style: style ? readStyle(String(style)) : undefined,
    'data-role': dataRole as string | undefined,
  };
  return { props, children: node.children.map(toBox) };
}

function typeset(source: string): TexBox {
  // A digit stands in for each slot, and gives it its height.
  const slotted = source.replaceAll(/#(\d)/g, '\\htmlData{slot=$1}{0}');
  const html = katex.renderToString(slotted, { ...KATEX_OPTIONS, output: 'html' });
  return toBox(fromHtml(html, { fragment: true }).children[0]);
}

const isTex = (node: ESTree.Node): boolean => node.type === 'Identifier' && node.name === 'tex';

/** Throws at a use of `tex` that cannot be set, which would otherwise throw in the page. */
function findTemplates(program: ESTree.Program): ESTree.TemplateLiteral[] {
  const templates: ESTree.TemplateLiteral[] = [];
  const renamed = 'tex is only set under its own name.';
  new Visitor({
    ImportSpecifier({ imported, local }) {
      if (isTex(imported) && !isTex(local)) throw new Error(renamed);
    },
    CallExpression({ callee }) {
      if (isTex(callee)) throw new Error('tex takes a template, not arguments.');
    },
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type === 'MemberExpression' && isTex(tag.property)) throw new Error(renamed);
      if (!isTex(tag)) return;
      if (quasi.expressions.length > 0) throw new Error('Use a slot such as #1 in tex, not ${…}.');
      templates.push(quasi);
    },
  }).visit(program);
  return templates;
}

/** KaTeX sets each tex`…` in the source while building, so the page need not load it. See tex.tsx. */
export function typesetPlugin(): Plugin {
  return {
    name: 'typeset',
    enforce: 'pre',
    transform: {
      filter: { id: { include: /\.(tsx?|mdx)$/, exclude: /\/node_modules\// }, code: /\btex\b/ },
      handler(code, id) {
        const program = this.parse(code, { lang: id.endsWith('.ts') ? 'ts' : 'tsx' });
        // From the last, so that the places of the others hold.
        return findTemplates(program).reduceRight(
          (text, { start, end, quasis }) =>
            `${text.slice(0, start)}(${JSON.stringify(typeset(quasis[0].value.raw))})${text.slice(end)}`,
          code,
        );
      },
    },
  };
}
