import type { CSSProperties, ReactElement } from 'react';
import type { FigureState } from '../state/figure.ts';
import { isSameSpec } from '../state/requestTerrains.ts';
import { DEFAULTS } from '../state/settings.ts';
import { isFinished, steppedSpec } from '../state/specs.ts';
import placing from './openingPicture.json';

/** Whether a figure shows the landscape that the page opens with, drawn as it is there. */
export function showsOpening(state: FigureState): boolean {
  const [terrain] = state.shown.terrains;
  return (
    state.shown.view === DEFAULTS.show &&
    terrain?.kind === 'generated' &&
    isSameSpec(terrain.spec, steppedSpec(DEFAULTS)) &&
    isFinished(state) &&
    (['sea', 'wireframe', 'opacity'] as const).every(
      (name) => state.settings[name] === DEFAULTS[name],
    )
  );
}

/** Fetched before the script has run, the sharp still would hold up the first step on a slow line. */
function sharpen(still: HTMLElement | null): void {
  still?.setAttribute('data-sharp', '');
}

/** The opening's 3D view as a still, which needs no script. `npm run picture` draws it. */
export function OpeningPicture(): ReactElement {
  return (
    <div
      ref={sharpen}
      className="opening-picture"
      style={placing as CSSProperties}
      role="img"
      aria-label="A landscape of green hills and snowy peaks round a bay."
    />
  );
}
