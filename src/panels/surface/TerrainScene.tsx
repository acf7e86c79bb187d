import { useThree } from '@react-three/fiber';
import { memo, type ReactElement } from 'react';
import * as THREE from 'three';
import { clamp } from '../../terrain/clamp.ts';
import { iterationCount } from '../../terrain/schedule.ts';
import type { HeightAxis, Snapshot } from '../../terrain/snapshot.ts';
import { ease, findWave } from '../../terrain/swell.ts';
import { RAMP, RAMP_LENGTH } from '../palette.ts';
import { geometryFor, type BlockGeometry } from './geometry.ts';
import {
  countShown,
  findScenery,
  findSwellingLattice,
  listParents,
  MAX_DOTTED_SIDE,
  MAX_MESH_SIDE,
} from './lattice.ts';
import { shadedSide, toLevel } from './levels.ts';
import {
  DotsMaterial,
  LandMaterial,
  PARTS,
  SurroundMaterial,
  WaterMaterial,
  type BlockUniforms,
} from './materials.ts';
import { movingHeight } from './stepAnimation.ts';
import { SurfaceMaps, type Blend, type Crop } from './SurfaceMaps.tsx';

export interface TerrainSceneProps {
  snapshot: Snapshot;
  axis: HeightAxis;
  /** Of the step's animation or the swell, from 0 to 1. */
  progress: number;
  crop?: Crop;
  blend?: Blend;
  relief: number;
  water: boolean | number;
  wireframe: boolean;
  opacity: number;
  /** The map's width on screen, in CSS pixels. */
  pixels: number;
  pixelRatio: number;
}

/** Wires closer than this many pixels would merge into a sheet. */
const WIRE_GAP = 5;
const WHOLE: Crop = [0, 0, 1];
const NO_PARENTS = Array<number>(56).fill(0);

const ramp = new THREE.DataTexture(RAMP, RAMP_LENGTH, 1);
ramp.magFilter = ramp.minFilter = THREE.LinearFilter;
ramp.needsUpdate = true;

/** A block of land and sea. Its meshes are flat: the shaders raise and light them from three maps. */
export function TerrainScene(props: TerrainSceneProps): ReactElement {
  const {
    snapshot,
    axis,
    progress,
    crop = WHOLE,
    relief,
    water,
    wireframe,
    opacity,
    pixels,
    pixelRatio,
  } = props;
  const largestTexture = useThree((state) => state.gl.capabilities.maxTextureSize);

  const { field, step, swell, earlier } = snapshot;
  const blend =
    earlier && progress < 1 ? { field: earlier, share: 1 - ease(progress) } : props.blend;
  const fieldSide = shadedSide(field.size, pixels * pixelRatio, largestTexture);
  const shown = countShown(snapshot);
  const wave = findWave(swell?.from ?? shown, shown, progress);
  const { grain, ...lattice } = findSwellingLattice(fieldSide, wave);
  const newestHeight = movingHeight(snapshot, progress);
  const side = lattice.latticeSide;
  const meshSide = Math.min(side, MAX_MESH_SIDE);
  const stride = (field.size - 1) / (side - 1);
  // Dots and wires fade as the lattice gets too fine to count.
  const countable = clamp(iterationCount(MAX_DOTTED_SIDE) + 1 - grain, 0, 1);
  const shore = Math.max(0, toLevel(axis.sea, axis));
  const wireCells = Math.min(meshSide - 1, 2 ** Math.floor(Math.log2(pixels / WIRE_GAP)));
  const finestWires = wireCells === side - 1 ? 1 + grain - iterationCount(side) : 1;
  const wires = wireframe ? 1 : countable;

  return (
    <SurfaceMaps
      {...{ field, axis, lattice, crop, blend, relief }}
      parents={swell ? listParents(side, swell.rule) : NO_PARENTS}
      side={fieldSide}
      sea={Math.min(shore, 1.02)}
      moving={
        step && newestHeight !== null
          ? [step.x / stride, step.y / stride, toLevel(newestHeight, axis)]
          : [-1, -1, 0]
      }
    >
      {(maps) => (
        <>
          <Block
            {...{ ...maps, ramp, shore, pixelRatio }}
            geometry={geometryFor(meshSide)}
            flooded={shore > 0 ? Number(water) : 0}
            faceting={Math.min(1, 48 / 2 ** grain)}
            scenery={findScenery(grain)}
            solidity={opacity}
            wired={wireframe}
            wireCells={wires && wireCells}
            coarseWires={wires}
            fineWires={wires * finestWires}
          />
          <points geometry={geometryFor(meshSide).dots} visible={countable > 0}>
            <DotsMaterial
              {...{ ...maps, ...lattice, pixelRatio }}
              dotSize={
                pixelRatio * Math.sqrt(pixels) * Math.min(0.5, 0.7 - 0.1 * grain) * countable
              }
            />
          </points>
        </>
      )}
    </SurfaceMaps>
  );
}

type BlockProps = BlockUniforms & { geometry: BlockGeometry };

/** From back to front. Most steps change only the maps, and leave this as it is. */
const Block = memo(function Block({ geometry, ...uniforms }: BlockProps): ReactElement {
  const { square, land, walls, innerWalls } = geometry;
  const { flooded, solidity, wired } = uniforms;
  const isSolid = solidity === 1 && !wired;
  return (
    <>
      <mesh geometry={square}>
        <SurroundMaterial part={PARTS.TABLE} {...uniforms} />
      </mesh>
      <mesh geometry={innerWalls} visible={flooded > 0}>
        <SurroundMaterial part={PARTS.FAR_WATER} {...uniforms} />
      </mesh>
      {/* Its underside, which the walls then cover, hides the sea and the dots behind them. */}
      <mesh geometry={land}>
        <LandMaterial
          {...uniforms}
          side={THREE.DoubleSide}
          depthWrite={isSolid}
          blending={isSolid ? THREE.NoBlending : THREE.NormalBlending}
        />
      </mesh>
      <mesh geometry={walls}>
        <SurroundMaterial
          part={PARTS.WALLS}
          {...uniforms}
          side={isSolid ? THREE.FrontSide : THREE.DoubleSide}
        />
      </mesh>
      <mesh geometry={square} visible={flooded > 0}>
        <WaterMaterial {...uniforms} />
      </mesh>
      <mesh geometry={walls} visible={flooded > 0}>
        <SurroundMaterial part={PARTS.NEAR_WATER} {...uniforms} />
      </mesh>
    </>
  );
});
