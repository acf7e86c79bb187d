import { createRoot, extend, flushSync } from '@react-three/fiber';
import { DataTexture, Group, Mesh, Points, type Object3D, type WebGLRenderer } from 'three';
import { createStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { clamp } from '../../terrain/clamp.ts';
import { compileShaders, createRenderer, paceFrames } from './gpu.ts';
import { Scenes, type Shot, type Viewport } from './Scenes.tsx';

// One WebGL context draws every 3D panel, out of sight, and outlives them all. So the shaders are
// compiled once for the visit, and the page never waits for a picture that is being drawn.

extend({ DataTexture, Group, Mesh, Points });

/** The latest shot of each viewport, and those whose canvas does not show it yet. */
const shots = new Map<Viewport, Shot>();
const stale = new Set<Viewport>();
/** Null while there is no context. */
let requestFrame: (() => void) | null = null;

export function requestPicture(viewport: Viewport, shot: Shot): void {
  if (shallow(shots.get(viewport), shot)) return;
  shots.set(viewport, shot);
  stale.add(viewport);
  requestFrame ??= startRenderer();
  if (requestFrame) requestFrame();
  else viewport.onTrouble('refused');
}

export function releaseViewport(viewport: Viewport): void {
  stale.delete(viewport);
  if (shots.delete(viewport)) requestFrame?.();
}

/** Frees a canvas's picture now, since the collector does not see how large it is. */
export function blankCanvas(canvas: HTMLCanvasElement | null): void {
  canvas?.getContext('bitmaprenderer')?.transferFromImageBitmap(null);
}

function startRenderer(): (() => void) | null {
  const renderer = createRenderer();
  if (!renderer) return null;
  // A store holds its first state for good, so that must not be a terrain or a canvas.
  const staged = createStore<[Viewport, Shot][]>(() => []);
  staged.setState([...shots], true);
  const root = createRoot(renderer.domElement);
  const size = { width: 1, height: 1, top: 0, left: 0 };
  void root.configure({ gl: renderer, frameloop: 'never', linear: true, flat: true, dpr: 1, size });
  const { scene, advance } = root.render(<Scenes shots={staged} />).getState();

  renderer.domElement.addEventListener('webglcontextlost', () => {
    requestFrame = null;
    root.unmount();
    renderer.dispose();
    for (const viewport of shots.keys()) viewport.onTrouble('lost');
  });

  return paceFrames(renderer, compileShaders(renderer, scene), function listPictures() {
    flushSync(() => staged.setState([...shots], true));
    advance(performance.now());
    const due = [...shots].filter(([viewport]) => stale.has(viewport));
    stale.clear();
    // A panel has gone, and may have been a very large one for a download.
    if (due.length === 0) renderer.setSize(1, 1, false);
    return due.map(([viewport, shot]) => ({
      draw: () => drawShot(renderer, scene.getObjectByName(viewport.id) as Object3D, shot),
      show: (bitmap) => showShot(viewport, shot, bitmap),
    }));
  });
}

function drawShot(
  renderer: WebGLRenderer,
  scene: Object3D,
  { box, pixelRatio, camera }: Shot,
): void {
  const [width, height] = [box.width, box.height].map((length) =>
    clamp(Math.round(length * pixelRatio), 1, renderer.capabilities.maxTextureSize),
  );
  const canvas = renderer.domElement;
  if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
  renderer.setRenderTarget(null);
  renderer.clear();
  renderer.render(scene, camera);
}

function showShot({ canvas, onShow }: Viewport, { camera }: Shot, bitmap: ImageBitmap): void {
  if (!canvas.isConnected) return bitmap.close();
  const { width, height } = bitmap;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
  canvas.toggleAttribute('data-drawn', true);
  onShow(camera);
}
