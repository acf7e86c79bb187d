import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { listingPlugin } from './src/build/listing.ts';
import { prosePlugin } from './src/build/prose.ts';
import { fewerKatexFonts } from './src/build/slimming.ts';
import { typesetPlugin } from './src/build/typeset.ts';

export default defineConfig({
  base: './',
  plugins: [prosePlugin(), listingPlugin(), typesetPlugin(), react()],
  // The first with both popovers and light-dark(). index.html tells older ones so.
  build: { target: ['chrome123', 'edge123', 'firefox125', 'safari17.5', 'ios17.5'] },
  css: { postcss: { plugins: [fewerKatexFonts] } },
  // Nothing is timed: the limit only ends a test that is stuck, even on a busy machine.
  test: { include: ['tests/**/*.test.{ts,tsx}'], testTimeout: 120_000 },
});
