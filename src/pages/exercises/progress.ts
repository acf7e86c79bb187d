import * as v from 'valibot';
import { attempt } from '../../state/attempt.ts';
import { MAX_SEED } from '../../terrain/parameters.ts';
import { createStore, useStore } from 'zustand';
import type { ExerciseKind } from '../../../content/exercises.ts';

/**
 * Each kind of exercise has its own key, so that damage to one spares the rest. The format's
 * version is in the key, so that an old copy of the page never overwrites a newer one's work.
 */
const KEY_PREFIX = 'fractal-terrain:practice:v1:';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED));
const Texts = v.record(v.string(), v.string());
const Saved = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    /** Of the exercise in hand, to which all but `solved` belongs. */
    seed: Count,
    answers: Texts,
    /** The answers as they stood when last checked. */
    checked: v.optional(Texts),
    /** The worked answer was opened before the exercise was solved. */
    wasShown: v.optional(v.boolean()),
    isSolved: v.boolean(),
    solved: Count,
  }),
  // Version 1.0 saved no `checked`.
  v.transform((saved) => (saved.isSolved ? { checked: saved.answers, ...saved } : saved)),
);

export type Progress = v.InferOutput<typeof Saved>;
export type Answers = Progress['answers'];

const FRESH: Progress = { seed: 1, answers: {}, isSolved: false, solved: 0 };

interface Entry {
  progress: Progress;
  /** The browser refused to store it, so this tab holds the only copy. */
  isUnsaved: boolean;
}

export const progressStore = createStore<Partial<Record<string, Entry>>>(() => ({}));

function latest(kind: string): Entry {
  const held = progressStore.getState()[kind];
  if (held?.isUnsaved) return held;
  try {
    const saved = v.safeParse(Saved, localStorage.getItem(KEY_PREFIX + kind));
    return { progress: saved.success ? saved.output : FRESH, isUnsaved: false };
  } catch {
    return { progress: held?.progress ?? FRESH, isUnsaved: true };
  }
}

function keep(kind: string, progress: Progress): void {
  const isUnsaved = !attempt(() => {
    if (progress === FRESH) localStorage.removeItem(KEY_PREFIX + kind);
    else localStorage.setItem(KEY_PREFIX + kind, JSON.stringify(progress));
  });
  progressStore.setState({ [kind]: { progress, isUnsaved } });
}

/** Edits what is stored now, not what this tab last saw: another tab may have moved on. */
function edit(kind: string, change: (progress: Progress) => Progress): void {
  const seen = progressStore.getState()[kind]?.progress ?? FRESH;
  const { progress } = latest(kind);
  keep(kind, progress.seed === seen.seed ? change(progress) : progress);
}

/** Loads a kind's progress, and follows other tabs' changes until the result is called. */
export function followProgress(kind: string): () => void {
  const load = (): void => progressStore.setState({ [kind]: latest(kind) });
  const onStorage = ({ key }: StorageEvent): void => {
    if (key === null || key === KEY_PREFIX + kind) load();
  };
  load();
  window.addEventListener('storage', onStorage);
  return () => window.removeEventListener('storage', onStorage);
}

/** An empty text takes the answer back. */
export function saveAnswer(kind: string, name: string, text: string): void {
  edit(kind, ({ answers: { [name]: _old, ...others }, ...progress }) => ({
    ...progress,
    answers: text === '' ? others : { ...others, [name]: text },
  }));
}

/** An exercise counts once, and not at all after its answer was shown. */
export function markChecked(kind: string, checked: Answers, isRight: boolean): void {
  edit(kind, (progress) => {
    const { isSolved, wasShown, solved } = progress;
    const counts = isRight && !isSolved && !wasShown;
    return { ...progress, checked, isSolved: isSolved || isRight, solved: solved + Number(counts) };
  });
}

export function markShown(kind: string): void {
  edit(kind, (progress) => (progress.isSolved ? progress : { ...progress, wasShown: true }));
}

export function moveOn(kind: string): void {
  edit(kind, ({ seed, solved }) => ({ ...FRESH, seed: (seed % MAX_SEED) + 1, solved }));
}

export function clearProgress(kinds: readonly string[]): void {
  for (const kind of kinds) keep(kind, FRESH);
}

export function useProgress(kind: ExerciseKind): Progress {
  return useStore(progressStore, (entries) => entries[kind]?.progress ?? FRESH);
}

export function useIsUnsaved(kind: ExerciseKind): boolean {
  return useStore(progressStore, (entries) => entries[kind]?.isUnsaved ?? false);
}
