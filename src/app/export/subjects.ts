import { LAND } from '../../../content/land/credit.ts';
import { fileStem, MESH_WIDTH } from '../../files/formats.ts';
import type { Ground } from '../../files/writers/mesh.ts';
import type { InspectedMap } from '../../state/inspecting.ts';
import type { Recipe } from '../../state/recipes.ts';
import type { Shown } from '../../state/store.ts';
import type { Terrain } from '../../state/terrains.ts';
import { METHOD_NAMES, METHODS } from '../../terrain/methods.ts';
import { SIDES, type PanelName } from '../stage/panelNames.ts';

/** A terrain in view, as the Download part offers it. */
export interface Subject {
  label: string;
  /** Its files' name, without the extension. */
  stem: string;
  /** The names of the panels that may show it, best first. */
  panels: PanelName[];
  /** How far its mesh stretches. */
  ground: Ground;
  /** Whether low ground is coloured as sea. */
  hasSea: boolean;
}

/** A file does not say how wide its land is, so its mesh is this many times its height. */
const WIDTH_PER_HEIGHT = 3;
/** Leaves room for the rest of the name within the usual 255 bytes. */
const LONGEST_STEM = 48;

function square(width: number): Ground {
  return { width, depth: width };
}

function stemOf({ params, byHand, window }: Recipe): string {
  return [
    fileStem(params),
    ...(byHand ? ['numbers-whole'] : []),
    ...(window?.level ? [`zoom${window.level}_x${window.origin.x}_y${window.origin.y}`] : []),
  ].join('_');
}

function inspectedStem({
  example,
  seed,
  name,
  cropped,
  inspection,
  terrain,
}: InspectedMap): string {
  if (example !== null) return `faulty-example${example}_seed${seed}`;
  const { size } = terrain.field;
  // An earlier export's height range is not this one's: its levels were read as heights.
  const own = name
    .replace(/(_heights[-\d.]+to[-\d.]+)?\.\w+$/, '')
    .replace(/[^\p{L}\p{N}.]+/gu, '-');
  return [
    Array.from(own.replace(/^[-.]+|[-.]+$/g, '') || 'map')
      .slice(0, LONGEST_STEM)
      .join(''),
    ...(cropped ? ['cropped'] : []),
    ...(size < inspection.size ? ['subsampled'] : []),
    `size${size}`,
  ].join('_');
}

function namesOf(exhibit: Shown['exhibit'], at: number): Pick<Subject, 'label' | 'panels'> {
  const side = SIDES[at];
  const paired: PanelName[] = [`Surface, ${side}`, `Grid, ${side}`];
  switch (exhibit) {
    case 'compare':
      return { label: `The ${side} terrain`, panels: paired };
    case 'land':
      return { label: at === 0 ? 'The real land' : 'The generated land', panels: paired };
    case 'zoom':
      return at === 0
        ? { label: 'The window', panels: ['Surface', 'Window'] }
        : { label: 'The whole map', panels: ['Whole map'] };
    case 'artefacts': {
      const { label } = METHODS[METHOD_NAMES[at]];
      return { label, panels: [label] };
    }
    case 'tiles':
      return { label: 'One tile', panels: ['Tiled map'] };
    case 'steps':
    case 'inspect':
      return { label: 'The terrain', panels: ['Surface', 'Grid'] };
  }
}

/** One for each terrain in view. `map` is the one that Inspect shows, if any. */
export function subjectsOf({ exhibit, terrains }: Shown, map?: InspectedMap): Subject[] {
  function originOf({ recipe, range }: Terrain): Omit<Subject, 'label' | 'panels'> {
    if (map) {
      const ground = square(WIDTH_PER_HEIGHT * (range.high - range.low) || 1);
      return { stem: inspectedStem(map), ground, hasSea: false };
    }
    const stem = recipe ? stemOf(recipe) : `jacksboro-fault_size${LAND.size}_metres`;
    if (exhibit !== 'land') {
      return { stem, ground: square(MESH_WIDTH / 2 ** (recipe?.window?.level ?? 0)), hasSea: true };
    }
    const { eastWest, northSouth } = LAND.cellMetres;
    const cells = LAND.size - 1;
    return { stem, ground: { width: cells * eastWest, depth: cells * northSouth }, hasSea: false };
  }
  return terrains.map((terrain, at) => ({ ...namesOf(exhibit, at), ...originOf(terrain) }));
}
