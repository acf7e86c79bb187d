export { artefactRatios, type ArtefactRatios } from './artefacts.ts';
export { generate } from './generate.ts';
export type { Heightfield, HeightfieldLike, Point } from './heightfield.ts';
export { inspect, type Finding, type FindingKind, type Inspection } from './inspect/inspect.ts';
export type { Method } from './methods.ts';
export type { Corners, EdgeRule, TerrainParams } from './parameters.ts';
export type { Phase } from './schedule.ts';
export { diamondSquare, type Parent, type Step } from './steps.ts';
export { generateWindow } from './window.ts';
