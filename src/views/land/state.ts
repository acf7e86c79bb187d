import { createStore } from 'zustand/vanilla';
import type { LandPair } from './pair.ts';

/** The last pair measured. It stays for a reader who scrolls away and back. */
export const landPair = createStore<LandPair | null>(() => null);
