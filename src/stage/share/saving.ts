import { createStore } from 'zustand/vanilla';
import type { FormatName } from '../../files/formats.ts';
import { stepsFrom } from '../../state/figure.ts';
import { createJobRunner } from '../../state/jobs.ts';
import { hasSteps, type Terrain } from '../../state/terrain.ts';
import { saveBlob } from '../../ui/saveBlob.ts';
import type { Downloadable } from './downloadables.ts';
import type { OfferedFigure } from './figures.tsx';
import type { Order, WrittenFile } from './writeOrder.ts';

/** Empty, or one of three: under way, done or failed. */
interface Saving {
  progress?: number;
  saved?: string;
  error?: string;
  /** Beside an error that trying again, or a reload, could mend. */
  retry?: () => void;
}

/** Outside the popover, so that closing it does not stop a download. */
export const saving = createStore<Saving>(() => ({}));

/** 2 MB: a copy that takes a few milliseconds. */
const HEIGHTS_PER_TASK = 2 ** 18;

const runner = createJobRunner<Order, WrittenFile>(
  () => import('./writeOrder.worker.ts?worker&inline'),
);

/** Counts requests, so that a superseded one can tell. */
let latest = 0;

function begin(status: Saving): () => boolean {
  const own = ++latest;
  runner.cancel();
  saving.setState(status, true);
  return () => own === latest;
}

export function cancelSaving(): void {
  begin({});
}

function download({ name, blob }: WrittenFile): void {
  saveBlob(name, blob);
  saving.setState({ saved: name }, true);
}

/** Posting 2049² heights to a worker would copy them all in one long task. */
async function copyToBlob(heights: Float64Array): Promise<Blob> {
  const parts: Blob[] = [];
  for (let at = 0; at < heights.length; at += HEIGHTS_PER_TASK) {
    parts.push(
      new Blob([heights.subarray(at, at + HEIGHTS_PER_TASK) as Float64Array<ArrayBuffer>]),
    );
    await new Promise((resolve) => setTimeout(resolve));
  }
  return new Blob(parts);
}

export async function saveFile(
  format: FormatName,
  terrain: Terrain,
  choice: Downloadable,
  sea: number,
): Promise<void> {
  const { stem, ground, isAllLand } = choice;
  const retry = (): void => void saveFile(format, terrain, choice, sea);
  const isWanted = begin({ progress: 0 });
  const steps = format === 'steps' && hasSteps(terrain) ? [...stepsFrom(terrain, 0)] : undefined;
  const source =
    terrain.kind === 'imported' ? await copyToBlob(terrain.field.heights) : terrain.spec;
  if (!isWanted()) return;
  runner.run(
    { format, source, stem, ground, steps, sea: isAllLand ? null : sea },
    {
      onProgress: (progress) => saving.setState({ progress }, true),
      onResult: download,
      onError: (error, mayPass) => saving.setState(mayPass ? { error, retry } : { error }, true),
    },
  );
}

export async function saveFigure({ name, draw }: OfferedFigure): Promise<void> {
  const isWanted = begin({ progress: 0 });
  try {
    const blob = await draw();
    if (isWanted()) download({ name, blob });
  } catch (error) {
    if (isWanted()) saving.setState({ error: (error as Error).message }, true);
  }
}
