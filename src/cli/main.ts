#!/usr/bin/env node
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { check } from './check.ts';
import { serve } from './serve.ts';

// This runs as lib/cli.js, beside dist/.
const PAGE = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));

const DEFAULT_PORT = 4257;
const LAST_PORT = 65535;

const USAGE = `Usage: fractal-terrain [--port <number>]
       fractal-terrain check [--homework <link>] <file or folder>...

Serves the lesson on the diamond-square algorithm, to this computer only.

  -p, --port <number>  The port to use, or 0 for any that is free.
                       Without it: ${DEFAULT_PORT}, or a free port if that one is busy.
  -h, --help           Show this help.

With check, it judges height maps and prints a CSV table, one row a file. It exits with
0 if all are correct or sound, 1 if not, and 2 on wrong usage.

  --homework <link>    Mark them against an assignment: its address, or the query alone.
                       Put it in quotes. Without it, they are inspected for faults.`;

const args = process.argv.slice(2);
const isCheck = args[0] === 'check';

function readPort(): number | undefined {
  const { port } = parseArgs({ args, options: { port: { type: 'string', short: 'p' } } }).values;
  if (port === undefined) return undefined;
  if (/^\d+$/.test(port) && Number(port) <= LAST_PORT) return Number(port);
  throw new Error(`--port must be a whole number from 0 to ${LAST_PORT}, not "${port}".`);
}

async function main(): Promise<void> {
  const { help, h } = parseArgs({ args, strict: false }).values;
  if (help || h) return console.log(USAGE);
  if (isCheck) {
    process.exitCode = await check(args.slice(1));
    return;
  }
  const port = readPort();
  const server = await serve(PAGE, port === undefined ? [DEFAULT_PORT, 0] : [port]);
  const taken = server.address() as AddressInfo;
  if (port === undefined && taken.port !== DEFAULT_PORT) {
    console.log(`Port ${DEFAULT_PORT} is busy, so this is another.`);
  }
  console.log(`Fractal Terrain is at http://${taken.address}:${taken.port}/ (Ctrl+C stops it)`);
}

main().catch((error: Error) => {
  console.error(`fractal-terrain: ${error.message}\nSee fractal-terrain --help.`);
  process.exitCode = isCheck ? 2 : 1;
});
