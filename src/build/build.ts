import { spawnSync } from 'node:child_process';
import { chmod, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { readContent } from './bundle.ts';
import { bundleCommand, bundleLibrary } from './library.ts';
import { asComment, noticesFor } from './notices.ts';
import { DIST, LIB, POLICY, ROOT, SINGLE_FILE } from './output.ts';
import { bundleSingleFile, bundleSite, prerender, replaceOnce } from './page.ts';
import { writePolicy } from './policy.ts';

const NOTICES = 'licences.txt';

async function write(folder: string, name: string, content: string | Uint8Array): Promise<void> {
  const path = join(folder, name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

// Vite would otherwise follow the caller's setting, and ship React's development build.
process.env.NODE_ENV = 'production';

const [opening, site, single, library, command] = await Promise.all([
  prerender(),
  bundleSite(),
  bundleSingleFile(),
  bundleLibrary(),
  bundleCommand(),
]);
const filled = (html: string): string => replaceOnce(html, '<!--prerendered-->', opening);
const notices = noticesFor(site.assets);

await rm(DIST, { recursive: true, force: true });
await write(DIST, 'index.html', filled(site.html));
await write(DIST, SINGLE_FILE, filled(single) + asComment(notices));
await write(DIST, NOTICES, notices);
await write(DIST, POLICY, `${writePolicy([filled(site.html), filled(single)])}\n`);
for (const file of site.assets) await write(DIST, file.fileName, readContent(file));

await rm(LIB, { recursive: true, force: true });
const packaged = [...library, ...command];
await write(LIB, NOTICES, noticesFor(packaged));
for (const file of packaged) await write(LIB, file.fileName, readContent(file));
await chmod(join(LIB, 'cli.js'), 0o755);

const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
const args = [tsc, '--project', join(ROOT, 'tsconfig.lib.json'), '--outDir', join(LIB, 'types')];
const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
if (status !== 0) throw new Error('The engine has type errors.');
