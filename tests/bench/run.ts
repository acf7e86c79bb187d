// Runs the parts named, or all: `npm run bench -- input tasks`. docs/performance.md has the methods.
import { execFileSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';

const PARTS = ['engine', 'files', 'homework', 'input', 'motion', 'tasks', 'loading', 'rest'];

const named = process.argv.slice(2);
const unknown = named.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${PARTS.join(', ')}.`);
  process.exit(2);
}

const load = (): string => `load average ${loadavg()[0].toFixed(1)}`;
console.log(
  `Node ${process.version}, ${process.arch}, ${cpus().length} × ${cpus()[0].model}, ${load()}.`,
);
for (const part of named.length > 0 ? named : PARTS) {
  const start = performance.now();
  // A process each, so that no part inherits another's heap or compiled code.
  execFileSync(process.execPath, [...process.execArgv, join(import.meta.dirname, `${part}.ts`)], {
    stdio: 'inherit',
  });
  console.log(`${part} took ${Math.round((performance.now() - start) / 1000)} s, ${load()}.`);
}
