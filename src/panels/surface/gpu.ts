import { Camera, setConsoleFunction, WebGLRenderer, type Scene } from 'three';

/** Fiber's use of THREE.Clock, events that the panel deals with, and optional extensions. */
const HARMLESS =
  /Clock: This module has been deprecated|Context (Lost|Restored)|WEBGL_lose_context|KHR_parallel/;

setConsoleFunction((type, message, ...details) => {
  if (!HARMLESS.test(message)) console[type](message, ...details);
});

/** Null if the browser gives no WebGL 2. */
export function createRenderer(): WebGLRenderer | null {
  // An OffscreenCanvas has no WebGL in some WebKits, and in Chromium ignores a ban on 3D.
  const canvas = document.createElement('canvas');
  // Asked for here, since three would throw. A picture must last until it is taken.
  const context = canvas.getContext('webgl2', { antialias: true, preserveDrawingBuffer: true });
  if (!context) return null;
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  renderer.autoClear = false;
  // Meshes are drawn in the order in which they are declared.
  renderer.sortObjects = false;
  // Reading the shaders' logs makes the main thread wait for the GPU.
  renderer.debug.checkShaderErrors = import.meta.env.DEV;
  return renderer;
}

/** In milliseconds. A GPU that takes longer over a picture would hold up the whole page. */
const QUICK = 16;

const sleep = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** WebGL sends no event when it is done, so this asks, ever more rarely. */
async function waitForGpu(renderer: WebGLRenderer, expectedMs: number): Promise<void> {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0) as WebGLSync;
  gl.flush();
  await sleep(Math.min(150, 0.75 * expectedMs));
  const isDone = (): boolean => gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.SIGNALED;
  let pause = Math.max(2, expectedMs / 12);
  while (!gl.isContextLost() && !isDone()) await sleep((pause = Math.min(40, 2 * pause)));
  gl.deleteSync(fence);
}

export async function compileShaders(renderer: WebGLRenderer, scene: Scene): Promise<void> {
  await renderer.compileAsync(scene, new Camera());
  await waitForGpu(renderer, 0);
  if (renderer.getContext().isContextLost()) return;
  // three would ask at each one's first draw, and wait behind the draws before it.
  for (const program of renderer.info.programs ?? []) program.getUniforms();
}

interface Picture {
  draw: () => void;
  show: (bitmap: ImageBitmap) => void;
}

/**
 * Returns the function that requests a frame. Taking a picture from the GPU waits until it is done.
 * So while the GPU is slow, pictures are drawn after the page's own frame, and taken only when they
 * are ready. They are shown together. Requests made meanwhile share the next frame.
 */
export function paceFrames(
  renderer: WebGLRenderer,
  compiled: Promise<void>,
  listPictures: () => Picture[],
): () => void {
  const isLost = (): boolean => renderer.getContext().isContextLost();
  let lag = QUICK;
  let isWanted = false;
  let lastFrame = compiled;

  async function drawFrame(): Promise<void> {
    const isSlow = lag >= QUICK;
    await new Promise(requestAnimationFrame);
    // A timer set during a frame fires after that frame has gone to the screen.
    if (isSlow) await sleep(0);
    isWanted = false;
    const pictures = isLost() ? [] : listPictures();
    if (pictures.length === 0) return;

    const start = performance.now();
    const bitmaps: ImageBitmap[] = [];
    for (const { draw } of pictures) {
      draw();
      if (isSlow) await waitForGpu(renderer, lag);
      if (isLost()) return;
      bitmaps.push(await createImageBitmap(renderer.domElement));
    }
    pictures.forEach(({ show }, at) => show(bitmaps[at]));
    if (!isSlow) await waitForGpu(renderer, lag);
    lag = (performance.now() - start) / pictures.length;
  }

  return function requestFrame() {
    if (!isWanted) lastFrame = lastFrame.then(drawFrame).catch(reportError);
    isWanted = true;
  };
}
