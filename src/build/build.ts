import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { contentOf } from './bundle.ts';
import { DIST, SINGLE_FILE } from './output.ts';
import { bundleSingleFile, bundleSite, prerender, replaceOnce } from './page.ts';

async function write(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

const [opening, site, single] = await Promise.all([prerender(), bundleSite(), bundleSingleFile()]);
const filled = (html: string): string => replaceOnce(html, '<!--prerendered-->', opening);

await rm(DIST, { recursive: true, force: true });
await write(join(DIST, 'index.html'), filled(site.html));
await write(join(DIST, SINGLE_FILE), filled(single));
for (const file of site.assets) await write(join(DIST, file.fileName), contentOf(file));
