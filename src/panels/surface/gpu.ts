import { Camera, setConsoleFunction, WebGLRenderer, type Scene } from 'three';

/** Fiber's use of THREE.Clock, events that the panel deals with, and optional extensions. */
const HARMLESS =
  /Clock: This module has been deprecated|Context (Lost|Restored)|WEBGL_lose_context|KHR_parallel/;

setConsoleFunction((type, message, ...details) => {
  if (!HARMLESS.test(message)) console[type](message, ...details);
});

/** Null if the browser gives no WebGL 2. A canvas gives the same context each time. */
export function openContext(canvas: HTMLCanvasElement): WebGL2RenderingContext | null {
  // The canvas only receives finished pictures, so it needs no depth or samples of its own.
  return canvas.getContext('webgl2', { alpha: true, antialias: false, depth: false });
}

export function createRenderer(canvas: HTMLCanvasElement): WebGLRenderer {
  const context = openContext(canvas) as WebGL2RenderingContext;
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

/** WebGL sends no event when it has done its queue, so this asks, ever more rarely. */
async function finishQueue(gl: WebGL2RenderingContext, expectedMs: number): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0) as WebGLSync;
  gl.flush();
  await sleep(Math.min(150, 0.75 * expectedMs));
  const isDone = (): boolean => gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.SIGNALED;
  let pause = Math.max(2, expectedMs / 12);
  while (!gl.isContextLost() && !isDone()) await sleep((pause = Math.min(40, 2 * pause)));
  gl.deleteSync(fence);
}

const queues = new Set<Promise<void>>();

/** Panels share the GPU, so each waits for the others too, and they show their pictures together. */
async function waitForGpu(renderer: WebGLRenderer, expectedMs: number): Promise<void> {
  const queue = finishQueue(renderer.getContext() as WebGL2RenderingContext, expectedMs);
  queues.add(queue);
  await queue;
  queues.delete(queue);
  await Promise.all(queues);
}

/**
 * A browser waits for a canvas's picture before it paints anything else. So while the GPU is slow,
 * a picture is drawn after the page's own frame, and shown only once it is done. The latest request
 * wins, and none is drawn off screen. `draw` returns the function that shows its picture.
 */
export function paceFrames(
  renderer: WebGLRenderer,
  scene: Scene,
  onRequest: (listener: () => void) => () => void,
  draw: () => () => void,
): () => void {
  let isWanted = true;
  let isOnScreen = false;
  let isBusy = true;
  let isStopped = false;
  let lag = QUICK;

  async function drawWanted(): Promise<void> {
    if (isBusy || isStopped || !isWanted || !isOnScreen) return;
    isBusy = true;
    const isSlow = lag >= QUICK;
    await new Promise(requestAnimationFrame);
    // A timer set during a frame fires after that frame has gone to the screen.
    if (isSlow) await sleep(0);
    if (isStopped) return;
    isWanted = false;
    const show = draw();
    if (!isSlow) show();
    const start = performance.now();
    await waitForGpu(renderer, lag);
    lag = performance.now() - start;
    if (isSlow && !isStopped) show();
    isBusy = false;
    void drawWanted();
  }

  async function compileShaders(): Promise<void> {
    await renderer.compileAsync(scene, new Camera());
    await waitForGpu(renderer, 0);
    if (isStopped || renderer.getContext().isContextLost()) return;
    // three would ask at each one's first draw, and wait behind the draws before it.
    for (const program of renderer.info.programs ?? []) program.getUniforms();
    isBusy = false;
  }

  void compileShaders().then(drawWanted);
  const sight = new IntersectionObserver((entries) => {
    isOnScreen = entries[entries.length - 1].isIntersecting;
    void drawWanted();
  });
  sight.observe(renderer.domElement);
  const unsubscribe = onRequest(() => {
    isWanted = true;
    void drawWanted();
  });

  return function stop() {
    isStopped = true;
    sight.disconnect();
    unsubscribe();
  };
}
