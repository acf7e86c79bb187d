import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { DIST, ROOT } from '../../src/build/output.ts';
import { CHROMIUM_ARGS, chromiumPath } from '../browser/chromium.ts';
import { open } from '../browser/helpers.ts';

/** A page of someone else's, with a figure in a frame and room to scroll past it. */
const HOST_PAGE = `<!doctype html><body style="height: 400vh">
<iframe src="./?view=embed&size=33&step=0" width="900" height="600"></iframe>`;

export const scratch = mkdtempSync(join(tmpdir(), 'fractal-terrain-bench-'));
const servers: Server[] = [];

/** Serves a built site as a static host would, with gzip, and returns its address. */
async function serve(dist: string): Promise<string> {
  const root = join(scratch, `site${servers.length}`);
  cpSync(dist, root, { recursive: true });
  writeFileSync(join(root, 'host.html'), HOST_PAGE);
  for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' })) {
    const path = join(root, name);
    if (/(index\.html|\.js|\.css)$/.test(name))
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
  const server = createServer(
    sirv(root, {
      gzip: true,
      // The browser measures its workers' memory only for an isolated page.
      setHeaders: (response) => {
        response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
        response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
      },
    }),
  ).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

const baseURL = await serve(DIST);

/** Builds another commit with this checkout's packages, serves it, and returns its address. */
export function serveCommit(commit: string): Promise<string> {
  const checkout = join(scratch, 'checkout');
  mkdirSync(checkout);
  const archive = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['x'], { cwd: checkout, input: archive });
  symlinkSync(join(ROOT, 'node_modules'), join(checkout, 'node_modules'));
  const env = { ...process.env, OUT_DIR: '.' };
  execFileSync('npm', ['run', 'build', '--silent'], { cwd: checkout, env });
  return serve(join(checkout, 'dist'));
}

export const browser = await chromium.launch({
  executablePath: chromiumPath(),
  args: [...CHROMIUM_ARGS, '--enable-blink-features=ForceEagerMeasureMemory'],
});
process.on('exit', () => rmSync(scratch, { recursive: true }));

export async function closeSite(): Promise<void> {
  await browser.close();
  for (const server of servers) server.close();
}

/** Lends a new tab with an empty cache, and WebGL on. An error in the page ends the benchmark. */
export async function inTab<Result>(
  visit: (page: Page) => Promise<Result>,
  device: BrowserContextOptions = {},
): Promise<Result> {
  const page = await browser.newPage({ baseURL, ...device });
  page.on('pageerror', (error) => {
    throw error;
  });
  const result = await visit(page);
  await page.close();
  return result;
}

/** Waits until nothing on screen awaits a worker or a chunk, and every 3D view there is drawn. */
export async function drawn(page: Page): Promise<void> {
  await page.waitForFunction(
    () =>
      [
        ...document.querySelectorAll(
          '[aria-busy=true], .view:empty, .section-figure:empty, [data-panel=surface]:not(:has(canvas[data-drawn]))',
        ),
      ].every((part) => {
        const { top, bottom, height } = part.getBoundingClientRect();
        return height === 0 || bottom <= 1 || top >= innerHeight - 1;
      }),
    null,
    { polling: 30 },
  );
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

export async function openDrawn(page: Page, link: string): Promise<void> {
  await open(page, link);
  await drawn(page);
}
