import { GLSL3, RawShaderMaterial, Vector2, Vector3, type IUniform, type Texture } from 'three';
import { RAMP_LENGTH, SHORE } from '../palette.ts';
import common from './shaders/common.glsl?raw';
import modelVertex from './shaders/model.vert?raw';
import paint from './shaders/paint.glsl?raw';
import passVertex from './shaders/pass.vert?raw';
import { BASE } from './subject.ts';

/** The shaders say what each one means. */
const DEFAULTS = {
  field: null as Texture | null,
  known: null as Texture | null,
  normals: null as Texture | null,
  shadows: null as Texture | null,
  ramp: null as Texture | null,
  picture: null as Texture | null,
  canvasSize: new Vector2(),
  fieldCells: 0,
  knownCells: 0,
  shadowCells: 0,
  side: 0,
  diamondsEnd: 0,
  squaresEnd: 0,
  moving: new Vector3(),
  relief: 0,
  sea: 0,
  shore: 0,
  flooded: false,
  opacity: 1,
  wireframe: false,
  wireCells: 0,
  faceting: 0,
  dotSize: 0,
  pixelRatio: 1,
};

type Values = typeof DEFAULTS;

/** One set serves all of a panel's shaders. */
export type Uniforms = Record<string, IUniform>;

export function setUniforms(uniforms: Uniforms, values: Partial<Values>): void {
  for (const [name, value] of Object.entries(values)) (uniforms[name] ??= { value }).value = value;
}

export function createUniforms(): Uniforms {
  const uniforms: Uniforms = {};
  setUniforms(uniforms, DEFAULTS);
  return uniforms;
}

export function passMaterial(uniforms: Uniforms, fragment: string): RawShaderMaterial {
  return new RawShaderMaterial({
    uniforms,
    glslVersion: GLSL3,
    vertexShader: passVertex,
    fragmentShader: common + fragment,
    depthTest: false,
  });
}

/** Paints one part of the model. */
export function partMaterial(
  uniforms: Uniforms,
  part: string,
  fragment: string,
): RawShaderMaterial {
  return new RawShaderMaterial({
    uniforms,
    glslVersion: GLSL3,
    defines: { [part]: 1, BASE, SHORE, RAMP_LENGTH: RAMP_LENGTH.toFixed(1) },
    vertexShader: common + modelVertex,
    fragmentShader: common + paint + fragment,
    transparent: true,
    forceSinglePass: true,
  });
}
