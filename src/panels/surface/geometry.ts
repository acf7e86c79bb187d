import { BufferAttribute, BufferGeometry, Sphere } from 'three';

// The map runs from 0 to 1 in x and z. Heights are added by the vertex shaders.

/** How far the block goes below the axis's lowest height, in map widths. */
export const BASE = 0.028;

export type BlockGeometry = Record<
  'square' | 'land' | 'walls' | 'innerWalls' | 'dots',
  BufferGeometry
>;

const SQUARE = landGeometry(2);
const built: Record<number, BlockGeometry> = {};

/** There are only a few lattices, so each is built once. */
export function geometryFor(side: number): BlockGeometry {
  return (built[side] ??= {
    square: SQUARE,
    land: landGeometry(side),
    walls: wallGeometry(side, 'out'),
    innerWalls: wallGeometry(side, 'in'),
    dots: createGeometry(latticePoints(side)),
  });
}

/** One triangle that covers a whole render target. */
export const COVER = createGeometry(Float32Array.of(-1, -1, 0, 3, -1, 0, -1, 3, 0));

function createGeometry(positions: Float32Array, triangles?: Uint32Array): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  if (triangles) geometry.setIndex(new BufferAttribute(triangles, 1));
  // Only the shaders know the true bounds, so three must not cull by them.
  geometry.boundingSphere = new Sphere(undefined, Infinity);
  return geometry;
}

function latticePoints(side: number): Float32Array {
  const positions = new Float32Array(side * side * 3);
  for (let at = 0; at < side * side; at++) {
    positions[3 * at] = (at % side) / (side - 1);
    positions[3 * at + 2] = Math.floor(at / side) / (side - 1);
  }
  return positions;
}

/** Diagonals alternate like a union jack, so each one ends at a diamond step's point. */
export function landGeometry(side: number): BufferGeometry {
  const triangles = new Uint32Array((side - 1) ** 2 * 6);
  let next = 0;
  for (let row = 0; row < side - 1; row++) {
    for (let column = 0; column < side - 1; column++) {
      const a = row * side + column;
      const b = a + 1;
      const c = b + side;
      const d = a + side;
      const cutsAC = (row + column) % 2 === 0;
      triangles[next++] = a;
      triangles[next++] = cutsAC ? c : d;
      triangles[next++] = b;
      triangles[next++] = c;
      triangles[next++] = cutsAC ? a : b;
      triangles[next++] = d;
    }
  }
  return createGeometry(latticePoints(side), triangles);
}

/** The four sides of the block, with y = 0 along the foot and 1 along the top. */
function wallGeometry(side: number, facing: 'out' | 'in'): BufferGeometry {
  const positions: number[] = [];
  const triangles: number[] = [];
  for (let wall = 0; wall < 4; wall++) {
    for (let along = 0; along < side; along++) {
      const t = along / (side - 1);
      const [x, z] = [
        [t, 1],
        [1, 1 - t],
        [1 - t, 0],
        [0, t],
      ][wall];
      const foot = positions.length / 3;
      positions.push(x, 0, z, x, 1, z);
      if (along > 0) triangles.push(foot - 2, foot, foot + 1, foot - 2, foot + 1, foot - 1);
    }
  }
  if (facing === 'in') triangles.reverse();
  return createGeometry(Float32Array.from(positions), Uint32Array.from(triangles));
}
