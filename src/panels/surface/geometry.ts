import { BufferAttribute, BufferGeometry, Sphere } from 'three';

// The map runs from 0 to 1 in x and z. Heights are added by the vertex shaders.

function geometryOf(positions: Float32Array, triangles?: Uint32Array): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  if (triangles) geometry.setIndex(new BufferAttribute(triangles, 1));
  // Nothing is culled or sorted, so spare three the search for the true bounds.
  geometry.boundingSphere = new Sphere();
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

export function dotGeometry(side: number): BufferGeometry {
  return geometryOf(latticePoints(side));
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
  return geometryOf(latticePoints(side), triangles);
}

/** The four sides of the block, with y = 0 along the foot and 1 along the top. */
export function wallGeometry(side: number): BufferGeometry {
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
  return geometryOf(Float32Array.from(positions), Uint32Array.from(triangles));
}
