import { parseArgs } from 'node:util';

export const DEFAULT_PORT = 4257;
const LAST_PORT = 65535;

export const USAGE = `Usage: fractal-terrain [--port <number>]

Serves the lesson on the diamond-square algorithm, to this computer only.

  -p, --port <number>  The port to use, or 0 for any that is free.
                       Without it: ${DEFAULT_PORT}, or a free port if that one is busy.
  -h, --help           Show this help.`;

export interface Options {
  help: boolean;
  port?: number;
}

export function readOptions(args: string[]): Options {
  const { help, port } = parseArgs({
    args,
    options: {
      port: { type: 'string', short: 'p' },
      help: { type: 'boolean', short: 'h', default: false },
    },
  }).values;
  if (port === undefined) return { help };
  if (!/^\d+$/.test(port) || Number(port) > LAST_PORT) {
    throw new Error(`--port must be a whole number from 0 to ${LAST_PORT}, not "${port}".`);
  }
  return { help, port: Number(port) };
}
