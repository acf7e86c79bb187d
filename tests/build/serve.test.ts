import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serve } from '../../src/cli/serve.ts';

const folder = mkdtempSync(join(tmpdir(), 'fractal-terrain-serve-'));
writeFileSync(join(folder, 'index.html'), 'the page');
afterAll(() => rmSync(folder, { recursive: true }));

test('a busy port gives way to the next choice, still on loopback', async () => {
  const first = await serve(folder, [0]);
  const busy = (first.address() as AddressInfo).port;
  const second = await serve(folder, [busy, 0]);
  const { address, port } = second.address() as AddressInfo;
  expect(address).toBe('127.0.0.1');
  expect(port).not.toBe(busy);
  expect(await (await fetch(`http://${address}:${port}/`)).text()).toBe('the page');
  for (const server of [first, second]) server.close();
});

test('a missing build is named', async () => {
  await expect(serve(join(folder, 'none'), [0])).rejects.toThrow('npm run build');
});
