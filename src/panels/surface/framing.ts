import { Box2, Vector2, Vector3, type PerspectiveCamera } from 'three';
import { HOME, type Pose } from './orbit.ts';
import { BASE } from './subject.ts';

/** In map widths. Zooming changes the lens, so the camera never enters the hills. */
export const DISTANCE = 3.4;
export const FIELD_OF_VIEW = 20;

/** A canvas, and the strip along its foot that is left for its shadow, in CSS pixels. */
export interface Viewport {
  width: number;
  height: number;
  foot: number;
}

function aim(camera: PerspectiveCamera, { azimuth, polar, x, z }: Pose, relief: number): void {
  const target = new Vector3(x, relief / 2, z);
  camera.position.setFromSphericalCoords(DISTANCE + relief, polar, azimuth).add(target);
  camera.lookAt(target);
  camera.updateMatrixWorld();
}

/** The outline of the block and the air above it, on a plane one unit before the camera. */
function outline(camera: PerspectiveCamera, pose: Pose, relief: number): Box2 {
  aim(camera, { ...pose, x: 0, z: 0 }, relief);
  const box = new Box2();
  for (let corner = 0; corner < 8; corner++) {
    const { x, y, z } = new Vector3(
      corner & 1 ? 0.5 : -0.5,
      corner & 2 ? relief : -BASE,
      corner & 4 ? 0.5 : -0.5,
    ).applyMatrix4(camera.matrixWorldInverse);
    box.expandByPoint(new Vector2(x / -z, y / -z));
  }
  return box;
}

/**
 * Fits the model to the viewport and returns its width in pixels. The fit depends on the scale
 * and not on the heights, so it holds still while stepping and gives nothing away.
 */
export function frameModel(
  camera: PerspectiveCamera,
  pose: Pose,
  relief: number,
  { width, height, foot }: Viewport,
): number {
  const margin = 0.03 * Math.min(width, height);
  const fit = (box: Box2): number => {
    const span = box.getSize(new Vector2());
    return Math.max(1, Math.min((width - 2 * margin) / span.x, (height - foot - margin) / span.y));
  };
  // Never larger than at the home azimuth, or the model would swell and shrink as it turns.
  const atHome = fit(outline(camera, { ...pose, azimuth: HOME.azimuth }, relief));
  const box = outline(camera, pose, relief);
  const pixels = Math.min(atHome, fit(box)) * pose.zoom;
  const centre = box.getCenter(new Vector2()).divideScalar(Math.max(1, pose.zoom));
  centre.y -= (foot - margin) / 2 / pixels;

  aim(camera, pose, relief);
  const near = 1;
  const [across, up] = [width / 2 / pixels, height / 2 / pixels];
  camera.projectionMatrix.makePerspective(
    centre.x - across,
    centre.x + across,
    centre.y + up,
    centre.y - up,
    near,
    3 * (DISTANCE + relief),
  );
  return pixels / (DISTANCE + relief);
}

export function isSameView(one: PerspectiveCamera, other: PerspectiveCamera): boolean {
  return (
    one.matrixWorld.equals(other.matrixWorld) && one.projectionMatrix.equals(other.projectionMatrix)
  );
}
