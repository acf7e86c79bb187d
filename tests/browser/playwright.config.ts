import { defineConfig } from '@playwright/test';
import { join } from 'node:path';
import { OUT_DIR } from '../../src/build/output.ts';
import { CHROMIUM_ARGS, chromiumPath } from './chromium.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: join(OUT_DIR, 'test-results'),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A test that needs its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  reportSlowTests: null,
  // Nothing is timed. These limits only end a test that is stuck, even on a busy machine.
  timeout: 240_000,
  expect: { timeout: 45_000, toPass: { timeout: 45_000, intervals: [50, 100, 250] } },
  use: {
    viewport: { width: 1280, height: 720 },
    reducedMotion: 'reduce',
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: chromiumPath(), args: CHROMIUM_ARGS },
  },
});
