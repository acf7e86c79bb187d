#!/usr/bin/env node
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { DEFAULT_PORT, readOptions, USAGE } from './options.ts';
import { serve } from './serve.ts';

// This runs as lib/cli.js, beside dist/.
const PAGE = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));

async function main(): Promise<void> {
  const { help, port } = readOptions(process.argv.slice(2));
  if (help) return console.log(USAGE);
  const server = await serve(PAGE, port === undefined ? [DEFAULT_PORT, 0] : [port]);
  const taken = server.address() as AddressInfo;
  if (port === undefined && taken.port !== DEFAULT_PORT) {
    console.log(`Port ${DEFAULT_PORT} is busy, so this is another.`);
  }
  console.log(`Fractal Terrain is at http://${taken.address}:${taken.port}/ (Ctrl+C stops it)`);
}

main().catch((error: Error) => {
  console.error(`fractal-terrain: ${error.message}\nSee fractal-terrain --help.`);
  process.exitCode = 1;
});
