import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

/** With OUT_DIR, several builds and test runs can share one checkout. */
export const OUT_DIR = resolve(ROOT, process.env.OUT_DIR ?? '.');
export const DIST = join(OUT_DIR, 'dist');
export const LIB = join(OUT_DIR, 'lib');

export const SINGLE_FILE = 'fractal-terrain.html';
export const POLICY = 'content-security-policy.txt';
