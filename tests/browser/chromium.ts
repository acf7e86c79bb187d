import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function findOnPath(...names: string[]) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

function installed() {
  return findOnPath(...NAMES) ?? [chromium.executablePath()].find((path) => existsSync(path));
}

function install() {
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  console.log(
    'The browser tests need Chromium, and CHROME_PATH and PATH have none. Installing it.',
  );
  if (isDebian && process.getuid?.() === 0) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-qq', '--no-install-recommends', 'chromium', 'fonts-dejavu-core');
  } else {
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    run(process.execPath, cli, 'install', '--no-shell', 'chromium');
  }
}

/** The Chromium named in CHROME_PATH, or one on PATH, or else a newly installed one. */
export function chromiumPath() {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROME_PATH names no file: ${named}`);
  if (!named && !installed()) install();
  const path = named || installed();
  if (!path) throw new Error('No Chromium was found after installing one. Set CHROME_PATH.');
  return path;
}

export const CHROMIUM_ARGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // Compositing the whole page through software WebGL would double the time of every test.
  '--disable-gpu-compositing',
  '--disable-background-networking',
  // Otherwise each test's window starts a renderer for an address bar that nobody sees. This
  // replaces Playwright's own list, so it ends with the entries of that list which matter here.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PaintHolding,AimEnabled,PreconnectToSearch',
];
