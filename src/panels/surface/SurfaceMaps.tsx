import { useFBO } from '@react-three/drei';
import { useFrame, type RootState } from '@react-three/fiber';
import { useLayoutEffect, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import * as THREE from 'three';
import { shallow } from 'zustand/shallow';
import type { Heightfield, Range } from '../../terrain/heightfield.ts';
import type { HeightAxis } from '../../terrain/snapshot.ts';
import { COVER } from './geometry.ts';
import { MAX_MESH_SIDE, type SwellingLattice } from './lattice.ts';
import { chooseStoredRange, toLevel, writeLevels } from './levels.ts';
import { KnownMaterial, NormalsMaterial, ShadowsMaterial, type MapUniforms } from './materials.ts';

const BYTES = { type: THREE.UnsignedByteType, depthBuffer: false };
const MIPMAPS = { ...BYTES, generateMipmaps: true, minFilter: THREE.LinearMipmapLinearFilter };
/** Every WebGL 2 device can draw into integers, but not all into floats. */
const INTEGERS = {
  format: THREE.RedIntegerFormat,
  type: THREE.UnsignedIntType,
  minFilter: THREE.NearestFilter,
  magFilter: THREE.NearestFilter,
  depthBuffer: false,
};

/** The square of the field that fills the map, in map widths. */
export type Crop = [x: number, y: number, width: number];

/** Another field of the same size, and its share of each height. */
export interface Blend {
  field: Heightfield;
  share: number;
}

interface SurfaceMapsProps {
  field: Heightfield;
  axis: HeightAxis;
  /** How finely to sample the field. */
  side: number;
  lattice: Omit<SwellingLattice, 'grain'>;
  /** From `listParents`. */
  parents: number[];
  crop: Crop;
  blend?: Blend;
  /** The lattice point that is on the move, and its level. */
  moving: [x: number, y: number, level: number];
  relief: number;
  sea: number;
  children: (maps: MapUniforms) => ReactNode;
}

/** Draws the surface as far as it is known, then its normals and shadows. They outlast turning. */
export function SurfaceMaps(props: SurfaceMapsProps): ReactElement {
  const { field, axis, side, lattice, parents, crop, blend, moving, relief, sea, children } = props;
  const knownSide = Math.max(lattice.latticeSide, MAX_MESH_SIDE);
  const known = useFBO(knownSide, knownSide, INTEGERS);
  const normals = useFBO(knownSide, knownSide, MIPMAPS);
  const shadows = useFBO(MAX_MESH_SIDE, MAX_MESH_SIDE, BYTES);
  const quads = useRef<THREE.Group>(null!);

  const stored = chooseStoredRange(field, axis);
  const toAxis = [
    (stored.high - stored.low || 1) / (axis.high - axis.low || 1),
    toLevel(stored.low, axis),
  ] as const;
  const source = [side, field, blend?.field, blend?.share, axis.low, axis.high];
  useFrameOnChange(
    [...source, ...Object.values(lattice).flat(), ...parents, ...crop, ...moving, relief, sea],
    ({ gl, camera }) => {
      for (const [order, target] of [known, normals, shadows].entries()) {
        gl.setRenderTarget(target);
        gl.render(quads.current.children[order], camera);
      }
    },
  );

  const shape = { known: known.texture, knownCells: knownSide - 1, relief, sea };
  return (
    <>
      <group ref={quads} visible={false}>
        <mesh geometry={COVER}>
          <KnownMaterial
            {...lattice}
            knownCells={knownSide - 1}
            fieldCells={side - 1}
            otherShare={blend?.share ?? 0}
            {...{ moving, parents, crop, toAxis }}
          >
            <Levels attach="field" {...{ field, side, ...stored }} />
            {blend && <Levels attach="other" field={blend.field} {...{ side, ...stored }} />}
          </KnownMaterial>
        </mesh>
        <mesh geometry={COVER}>
          <NormalsMaterial {...shape} />
        </mesh>
        <mesh geometry={COVER}>
          <ShadowsMaterial {...shape} />
        </mesh>
      </group>
      {children({ ...shape, normals: normals.texture, shadows: shadows.texture })}
    </>
  );
}

type LevelsProps = Pick<SurfaceMapsProps, 'field' | 'side'> & Range & { attach: string };

/** A field as a texture. */
function Levels({ attach, field, side, low, high }: LevelsProps): ReactElement {
  const levels = useMemo(() => new Float32Array(side ** 2), [side]);
  const texture = useRef<THREE.DataTexture>(null!);
  useLayoutEffect(() => {
    writeLevels(levels, side, field, { low, high });
    texture.current.needsUpdate = true;
  }, [levels, side, field, low, high]);
  return (
    <dataTexture
      ref={texture}
      attach={attach}
      args={[levels, side, side, THREE.RedFormat, THREE.FloatType]}
    />
  );
}

/** Runs `work` in the next frame that is drawn, and again only when `inputs` have changed. */
function useFrameOnChange(inputs: unknown[], work: (state: RootState) => void): void {
  const done = useRef<unknown[]>([]);
  useFrame((state) => {
    if (!shallow(done.current, inputs)) work(state);
    done.current = inputs;
  });
}
