import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { listingPlugin } from './src/build/listing.ts';
import { prosePlugin } from './src/build/prose.ts';
import { fewerKatexFonts, perlinWithoutThree } from './src/build/slimming.ts';

export default defineConfig({
  base: './',
  plugins: [prosePlugin(), listingPlugin(), perlinWithoutThree(), react()],
  css: { postcss: { plugins: [fewerKatexFonts] } },
  worker: { plugins: () => [perlinWithoutThree()] },
  test: { include: ['tests/**/*.test.{ts,tsx}'] },
});
