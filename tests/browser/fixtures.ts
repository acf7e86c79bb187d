import { test as base, expect } from '@playwright/test';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { DIST } from '../../src/build/output.ts';

export { expect };

const SUB_PATH = '/courses/graphics/';

/** The server answers 503 for addresses that match. Only Chromium has `page.route`. */
export const outages = new Set<RegExp>();

interface Fixtures {
  /** Software WebGL is slow, so it is off unless a test says `test.use({ webgl: true })`. */
  webgl: boolean;
  /** Lets this test's page log errors that match: `expectError(/ERR_FAILED/)`. */
  expectError: (pattern: RegExp) => void;
}

/** Runs in the page. WebKit's driver reports no errors, so the page lists its own. */
function keepErrors() {
  const errors: string[] = [];
  addEventListener('error', ({ message }) => errors.push(message));
  // An error that React recovered from says nothing by itself.
  addEventListener('error', ({ error }) => error?.cause && console.error(error.cause.stack));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  Object.assign(window, { errors });
}

/** Playwright's `test`, on the built site. A console error or a request elsewhere fails it. */
export const test = base.extend<Fixtures, { site: string }>({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, provide) => {
      if (!existsSync(DIST)) throw new Error(`There is no ${DIST}. Run npm run build first.`);
      const serve = sirv(DIST, { dev: true });
      // A busy machine can miss an optional font, and layout would then vary from run to run.
      const page = readFileSync(join(DIST, 'index.html'), 'utf8')
        .replaceAll('font-display:optional', 'font-display:swap')
        .replace('</title>', `</title><script>(${String(keepErrors)})()</script>`);
      const server = createServer((request, response) => {
        if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
        if ([...outages].some((pattern) => pattern.test(request.url!)))
          return void response.writeHead(503).end();
        request.url = request.url.slice(SUB_PATH.length - 1);
        if (request.url.split('?')[0] !== '/') return serve(request, response);
        response.writeHead(200, { 'Content-Type': 'text/html' }).end(page);
      }).listen(0, '127.0.0.1');
      await once(server, 'listening');
      await provide(`http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`);
      server.close();
      server.closeAllConnections();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, provide) => provide(site),
  webgl: [false, { option: true }],
  expectError: [
    async ({ context, site, webgl }, provide) => {
      const expected: RegExp[] = [];
      const errors: string[] = [];
      const strays: string[] = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(site) && !/^(data|blob|file):/.test(url)) strays.push(url);
      });
      if (!webgl) await context.addInitScript(refuseWebGl);

      await provide((pattern) => expected.push(pattern));

      const unexpected = errors.filter((error) => !expected.some((known) => known.test(error)));
      expect(unexpected, 'console errors').toEqual([]);
      expect(strays, 'requests outside the site').toEqual([]);
    },
    { auto: true },
  ],
});

/** Runs in the page. Adds `loseContext()`, and `contexts`, which lists every WebGL context made. */
export function watchContexts() {
  const contexts: WebGL2RenderingContext[] = [];
  const { prototype } = HTMLCanvasElement;
  prototype.getContext = new Proxy(Reflect.get(prototype, 'getContext'), {
    apply(getContext, canvas, args) {
      const context = Reflect.apply(getContext, canvas, args);
      if (context instanceof WebGL2RenderingContext) contexts.push(context);
      return context;
    },
  });
  const loseContext = () => contexts.at(-1)!.getExtension('WEBGL_lose_context')!.loseContext();
  Object.assign(window, { contexts, loseContext });
}

export function refuseWebGl() {
  const { prototype } = HTMLCanvasElement;
  prototype.getContext = new Proxy(Reflect.get(prototype, 'getContext'), {
    apply: (getContext, canvas, args) =>
      /webgl/.test(args[0]) ? null : Reflect.apply(getContext, canvas, args),
  });
}
