import { setConsoleFunction, WebGLRenderer } from 'three';

/** Fiber's use of THREE.Clock, and events that the panel deals with itself. */
const HARMLESS =
  /Clock: This module has been deprecated|Context (Lost|Restored)|WEBGL_lose_context/;

setConsoleFunction((type, message, ...details) => {
  if (!HARMLESS.test(message)) console[type](message, ...details);
});

/** Null if the browser has no WebGL 2. */
export function createRenderer(canvas: HTMLCanvasElement): WebGLRenderer | null {
  // The canvas only receives finished pictures, so it needs no depth or samples of its own.
  const context = canvas.getContext('webgl2', { alpha: true, antialias: false, depth: false });
  if (!context) return null;
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  renderer.autoClear = false;
  // Reading the shaders' logs makes the main thread wait for the GPU.
  renderer.debug.checkShaderErrors = import.meta.env.DEV;
  return renderer;
}

/** In milliseconds. */
const SHORTEST_POLL = 4;
const LONGEST_POLL = 40;

/** WebGL sends no event when it is done, so this asks, ever more rarely. */
async function until(gl: WebGL2RenderingContext, isDone: () => boolean): Promise<void> {
  let pause = SHORTEST_POLL;
  do {
    await new Promise((resume) => setTimeout(resume, pause));
    pause = Math.min(LONGEST_POLL, 2 * pause);
  } while (!gl.isContextLost() && !isDone());
}

/** Resolves once the GPU has done its queue. */
export async function caughtUp(renderer: WebGLRenderer): Promise<void> {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0) as WebGLSync;
  gl.flush();
  await until(gl, () => gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.SIGNALED);
  gl.deleteSync(fence);
}

/** Resolves once every shader can be used without a wait. */
export async function compiled(renderer: WebGLRenderer): Promise<void> {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const programs = [...(renderer.info.programs ?? [])];
  const parallel = gl.getExtension('KHR_parallel_shader_compile');
  await caughtUp(renderer);
  // A panel that closes meanwhile takes its programs with it.
  for (const each of programs) {
    await until(
      gl,
      () =>
        !each.program ||
        !parallel ||
        gl.getProgramParameter(each.program, parallel.COMPLETION_STATUS_KHR) === true,
    );
    // three would ask at the first draw, and wait behind the draws before it.
    if (each.program && !gl.isContextLost()) each.getUniforms();
  }
}
