import { isNoise } from '../terrain/methods.ts';
import { buildTerrain } from './buildTerrain.ts';
import { createJobRunner, type JobHandlers } from './jobs.ts';
import { draftPartialSum, needsDraft } from './partialSum.ts';
import type { TerrainSpec } from './specs.ts';
import { findFullSize, type BuiltTerrain, type Terrain } from './terrain.ts';

const runner = createJobRunner<TerrainSpec[], BuiltTerrain[]>(
  () => import('./buildTerrain.worker.ts?worker&inline'),
);

export const cancelTerrains = runner.cancel;

export function isSameSpec<Specs>(one: Specs, other: Specs): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Whether building it takes more than a few milliseconds. */
function isSlow({ params }: TerrainSpec): boolean {
  return params.size > (isNoise(params.method) ? 17 : 257);
}

/** Few enough points to sum here, without waiting for the worker to start. */
const FIRST_DRAFT_SIZE = 65;

/**
 * Returns the terrains at once if all are in `known` or quick to build. Otherwise they arrive
 * together through `handlers`, unless its owner makes a later request, and what it returns is
 * drafts, or null.
 */
export function requestTerrains(
  owner: object,
  specs: TerrainSpec[],
  known: Terrain[],
  handlers: Required<JobHandlers<Terrain[]>>,
): { terrains: Terrain[] } | { drafts: Terrain[] | null } {
  const finished = known.filter((terrain) => terrain.field.size === findFullSize(terrain));
  const ready = specs.map(
    (spec) =>
      finished.find((terrain) => terrain.kind !== 'imported' && isSameSpec(terrain.spec, spec)) ??
      (isSlow(spec) ? null : buildTerrain(spec)),
  );
  if (ready.every((terrain) => terrain !== null)) {
    runner.cancel(owner);
    return { terrains: ready };
  }
  const slow = specs.filter((_, at) => ready[at] === null);
  const complete = (built: Terrain[]): Terrain[] =>
    specs.map((spec, at) => ready[at] ?? built[slow.indexOf(spec)]);
  runner.run(
    slow,
    {
      ...handlers,
      onDraft: (drafts) => handlers.onDraft(complete(drafts)),
      onResult: (built) => handlers.onResult(complete(built)),
    },
    owner,
  );
  return {
    drafts: slow.every(needsDraft)
      ? complete(slow.map((spec) => draftPartialSum(spec, FIRST_DRAFT_SIZE)))
      : null,
  };
}
