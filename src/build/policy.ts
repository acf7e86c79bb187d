import { fromHtml } from 'hast-util-from-html';
import { createHash } from 'node:crypto';

type HtmlNode = ReturnType<typeof fromHtml>['children'][number];

function listInlineScripts(node: HtmlNode): string[] {
  if (node.type !== 'element') return [];
  if (node.tagName !== 'script') return node.children.flatMap(listInlineScripts);
  return node.children.flatMap((child) => (child.type === 'text' ? child.value : []));
}

/** The Content-Security-Policy that these pages need. docs/hosting.md gives each part's reason. */
export function writePolicy(pages: string[]): string {
  const scripts = pages.flatMap((html) => fromHtml(html).children.flatMap(listInlineScripts));
  const hashes = [...new Set(scripts)].map(
    (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return [
    "default-src 'none'",
    `script-src 'self' ${hashes.join(' ')}`,
    "style-src 'unsafe-inline'",
    "font-src 'self' data:",
    "img-src 'self' data:",
    'worker-src blob:',
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
