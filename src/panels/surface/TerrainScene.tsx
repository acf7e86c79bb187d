import { useThree } from '@react-three/fiber';
import { memo, type ReactElement } from 'react';
import * as THREE from 'three';
import type { HeightAxis, Snapshot } from '../../terrain/snapshot.ts';
import { RAMP, RAMP_LENGTH } from '../palette.ts';
import { geometryFor, type BlockGeometry } from './geometry.ts';
import { countShown, findLattice, MAX_DOTTED_SIDE, MAX_MESH_SIDE } from './lattice.ts';
import { shadedSide, toLevel } from './levels.ts';
import {
  DotsMaterial,
  LandMaterial,
  PARTS,
  SurroundMaterial,
  type BlockUniforms,
} from './materials.ts';
import { SurfaceMaps } from './SurfaceMaps.tsx';

export interface TerrainSceneProps {
  snapshot: Snapshot;
  axis: HeightAxis;
  /** Where the step animation holds the newest point, if that point shapes the mesh. */
  newestHeight: number | null;
  relief: number;
  water: boolean;
  wireframe: boolean;
  opacity: number;
  /** The map's width on screen, in CSS pixels. */
  pixels: number;
  pixelRatio: number;
}

/** Wires closer than this many pixels would merge into a sheet. */
const WIRE_GAP = 5;

const ramp = new THREE.DataTexture(RAMP, RAMP_LENGTH, 1);
ramp.magFilter = ramp.minFilter = THREE.LinearFilter;
ramp.needsUpdate = true;

/** A block of land and sea. Its meshes are flat: the shaders raise and light them from three maps. */
export function TerrainScene(props: TerrainSceneProps): ReactElement {
  const { snapshot, axis, newestHeight, relief, water, wireframe, opacity, pixels, pixelRatio } =
    props;
  const largestTexture = useThree((state) => state.gl.capabilities.maxTextureSize);

  const { field, step } = snapshot;
  const fieldSide = shadedSide(field.size, pixels * pixelRatio, largestTexture);
  const lattice = findLattice(fieldSide, countShown(snapshot));
  const side = lattice.latticeSide;
  const meshSide = Math.min(side, MAX_MESH_SIDE);
  const stride = (field.size - 1) / (side - 1);
  const isDotted = side <= MAX_DOTTED_SIDE;
  const shore = Math.max(0, toLevel(axis.sea, axis));
  const wireCells = Math.min(meshSide - 1, 2 ** Math.floor(Math.log2(pixels / WIRE_GAP)));

  return (
    <SurfaceMaps
      {...{ field, axis, lattice, relief }}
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
            flooded={water && shore > 0}
            faceting={Math.min(1, 48 / (side - 1))}
            solidity={opacity}
            wired={wireframe}
            wireCells={wireframe || isDotted ? wireCells : 0}
          />
          <points geometry={geometryFor(meshSide).dots} visible={isDotted}>
            <DotsMaterial
              {...{ ...maps, ...lattice, pixelRatio }}
              dotSize={pixelRatio * Math.sqrt(pixels) * (side <= 5 ? 0.5 : side <= 9 ? 0.4 : 0.3)}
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
      <mesh geometry={innerWalls} visible={flooded}>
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
      <mesh geometry={square} visible={flooded}>
        <SurroundMaterial part={PARTS.WATER} {...uniforms} />
      </mesh>
      <mesh geometry={walls} visible={flooded}>
        <SurroundMaterial part={PARTS.NEAR_WATER} {...uniforms} />
      </mesh>
    </>
  );
});
