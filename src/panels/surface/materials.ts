import { shaderMaterial } from '@react-three/drei';
import { extend, type ThreeElement } from '@react-three/fiber';
import type { ExoticComponent } from 'react';
import {
  GLSL3,
  Material,
  Vector2,
  Vector3,
  type ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import { RAMP_LENGTH, ROCK, SHORE } from '../palette.ts';
import { BASE } from './geometry.ts';
import { MAX_MESH_SIDE } from './lattice.ts';
import common from './shaders/common.glsl?raw';
import dots from './shaders/dots.frag?raw';
import known from './shaders/known.frag?raw';
import land from './shaders/land.frag?raw';
import model from './shaders/model.vert?raw';
import normals from './shaders/normals.frag?raw';
import paint from './shaders/paint.glsl?raw';
import shadows from './shaders/shadows.frag?raw';
import surround from './shaders/surround.frag?raw';
import table from './shaders/table.glsl?raw';
import walls from './shaders/walls.glsl?raw';
import water from './shaders/water.glsl?raw';
import waterWalls from './shaders/waterWalls.glsl?raw';

// Each uniform becomes a prop of its material. The shaders say what they mean.
const NO_TEXTURE = null as Texture | null;
const SHAPE = { known: NO_TEXTURE, knownCells: 0, relief: 0, sea: 0 };
const LATTICE = {
  latticeSide: 0,
  diamondsEnd: 0,
  squaresEnd: 0,
  swellStart: 0,
  swell: new Vector2(),
};
const FIELD = {
  field: NO_TEXTURE,
  fieldCells: 0,
  toAxis: new Vector2(),
  other: NO_TEXTURE,
  otherShare: 0,
  moving: new Vector3(),
  parents: [0],
  crop: new Vector3(),
};
const MAPS = { ...SHAPE, normals: NO_TEXTURE, shadows: NO_TEXTURE };
const BLOCK = {
  ...MAPS,
  ramp: NO_TEXTURE,
  shore: 0,
  flooded: 0,
  faceting: 0,
  scenery: 0,
  solidity: 1,
  wired: false,
  wireCells: 0,
  coarseWires: 0,
  fineWires: 0,
  pixelRatio: 1,
};
export type MapUniforms = typeof MAPS;
export type BlockUniforms = typeof BLOCK;

type Uniforms = Parameters<typeof shaderMaterial>[0];
type MaterialElement<Own> = ExoticComponent<ThreeElement<new () => ShaderMaterial & Own>>;

/** The parts of the model, as the shaders know them. */
export const PARTS = {
  TABLE: 0,
  LAND: 1,
  WALLS: 2,
  WATER: 3,
  NEAR_WATER: 4,
  FAR_WATER: 5,
  DOTS: 6,
};

const DEFINES = {
  ...PARTS,
  BASE,
  SHORE,
  RAMP_LENGTH,
  SHADOW_CELLS: MAX_MESH_SIDE - 1,
  LOW_ROCK: `(vec3(${ROCK.low.join()}) / 255.0)`,
  HIGH_ROCK: `(vec3(${ROCK.high.join()}) / 255.0)`,
};
const FILL_TARGET = 'void main() { gl_Position = vec4(position, 1.0); }';

/**
 * three deletes a compiled program with its last material, and holds every material that is not
 * disposed of. So one material of each variant is kept for the next scene, and the others go.
 */
function keepProgram(material: ShaderMaterial, kept: Map<string, ShaderMaterial>): void {
  let hasProgram = false;
  material.onBeforeRender = () => void (hasProgram = true);
  material.dispose = () => {
    const variant = `${material.side} ${material.blending}`;
    const earlier = kept.get(variant);
    const [keeper, spare] = hasProgram || !earlier ? [material, earlier] : [earlier, material];
    kept.set(variant, keeper);
    if (spare && spare !== keeper) Material.prototype.dispose.call(spare);
  };
}

function defineMaterial<Own extends Uniforms>(
  uniforms: Own,
  [vertex, fragment]: [string, string],
  settings: ShaderMaterialParameters,
): MaterialElement<Own> {
  const kept = new Map<string, ShaderMaterial>();
  return extend(
    shaderMaterial(uniforms, vertex, fragment, (made) => {
      if (!made) return;
      made.setValues({ glslVersion: GLSL3, defines: DEFINES, ...settings });
      keepProgram(made, kept);
    }),
  );
}

/** A material that fills a whole render target. */
function defineMap<Own extends Uniforms>(uniforms: Own, shader: string): MaterialElement<Own> {
  return defineMaterial(uniforms, [FILL_TARGET, common + shader], { depthTest: false });
}

/** A material for the model. `part` declares the variable of that name to its shaders. */
function definePart<Own extends Uniforms>(
  part: string,
  uniforms: Own,
  shader: string,
): MaterialElement<Own> {
  const header = part + common;
  return defineMaterial(uniforms, [header + model, header + paint + shader], {
    transparent: true,
    depthWrite: false,
  });
}

export const KnownMaterial = defineMap({ ...SHAPE, ...LATTICE, ...FIELD }, known);
export const NormalsMaterial = defineMap(SHAPE, normals);
export const ShadowsMaterial = defineMap(SHAPE, shadows);

export const LandMaterial = definePart('const int part = LAND;', BLOCK, land);
export const DotsMaterial = definePart(
  'const int part = DOTS;',
  { ...BLOCK, ...LATTICE, dotSize: 0 },
  dots,
);
export const SurroundMaterial = definePart(
  'uniform int part;',
  { ...BLOCK, part: 0 },
  table + walls + waterWalls + surround,
);
export const WaterMaterial = definePart('const int part = WATER;', BLOCK, water);
