import { useStore } from 'zustand';
import type { Kind } from '../../../content/exercises/titles.ts';
import { FRESH, progressStore, type Progress } from '../../state/progress.ts';

export function useProgress(kind: Kind): Progress {
  return useStore(progressStore, (entries) => entries[kind]?.progress ?? FRESH);
}

export function useIsUnsaved(kind: Kind): boolean {
  return useStore(progressStore, (entries) => entries[kind]?.isUnsaved ?? false);
}
