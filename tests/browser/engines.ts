// Playwright drives only its own builds of Firefox and WebKit. These are the ones that people have.
import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { launch } from 'puppeteer-core';
import { findOnPath } from './chromium.ts';

export type Pixel = [x: number, y: number];

/** The little that one script needs of a browser. */
export interface Driver {
  go: (address: string) => Promise<unknown>;
  evaluate: (expression: string) => Promise<unknown>;
  /** Presses the mouse at the first place, and lets go at the last. */
  stroke: (path: Pixel[]) => Promise<unknown>;
  resize: (width: number, height: number) => Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot: () => Promise<string>;
  close: () => Promise<unknown>;
}

interface Engine {
  name: string;
  debianPackages: string;
  isInstalled: boolean;
  start: (width: number, height: number) => Promise<Driver>;
}

const FIREFOX = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr', 'firefox');

async function startFirefox(width: number, height: number): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    defaultViewport: { width, height },
    timeout: 0,
  });
  const page = await browser.newPage();
  return {
    go: (address) => page.goto(address, { timeout: 0 }),
    evaluate: (expression) => page.evaluate(expression),
    async stroke([first, ...rest]) {
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const pixel of rest) await page.mouse.move(...pixel);
      await page.mouse.up();
    },
    resize: (wide, high) => page.setViewport({ width: wide, height: high }),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function startWebKit(width: number, height: number): Promise<Driver> {
  const port = await findFreePort();
  // It has no headless mode. Detached, it and its screen are one group, which can be ended as one.
  const server = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 2000x1200x24', 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'],
    { detached: true, stdio: 'ignore' },
  );
  const stop = () => process.kill(-server.pid!);
  process.once('exit', stop);

  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await expect(() => send('status'), 'WebKitWebDriver starts').toPass();
  const session = `session/${(await send('session', { capabilities: {} })).sessionId}`;
  const evaluate = (expression: string) =>
    send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  const toolbar = await evaluate('outerHeight - innerHeight');
  const resize = (wide: number, high: number) =>
    send(`${session}/window/rect`, { width: wide, height: high + toolbar });
  await resize(width, height);

  return {
    go: (url) => send(`${session}/url`, { url }),
    evaluate,
    resize,
    stroke(path) {
      const [first, ...rest] = path.map(([x, y]) => ({ type: 'pointerMove', x, y }));
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const mouse = { type: 'pointer', id: 'mouse', actions: [first, down, ...rest, up] };
      return send(`${session}/actions`, { actions: [mouse] });
    },
    screenshot: () => send(`${session}/screenshot`),
    close: () =>
      send(session, undefined, 'DELETE').finally(() => {
        process.off('exit', stop);
        stop();
      }),
  };
}

export const ENGINES: Engine[] = [
  {
    name: 'Firefox',
    debianPackages: 'firefox-esr',
    isInstalled: Boolean(FIREFOX),
    start: startFirefox,
  },
  {
    name: 'WebKit',
    debianPackages: 'webkit2gtk-driver xvfb xauth',
    isInstalled: Boolean(findOnPath('WebKitWebDriver') && findOnPath('xvfb-run')),
    start: startWebKit,
  },
];
