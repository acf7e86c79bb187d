import type { Method, METHODS } from '../../terrain/methods.ts';

export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];

type Paired = 'Grid' | 'Surface' | 'Formula';

/** A panel's accessible name, by which the prose and the picture export also find it. */
export type PanelName =
  | Paired
  | `${Paired}, ${Side}`
  | (typeof METHODS)[Method]['label']
  | 'Code'
  | 'Cross-section'
  | 'Offsets by iteration'
  | 'Rain'
  | 'Scale by iteration'
  | 'Tiled map'
  | 'Whole map'
  | 'Window';

export function panelNamed(name: PanelName): HTMLElement | null {
  return document.querySelector(`.exhibit .panel[aria-label="${name}"]`);
}
