import { setConsoleFunction, WebGLRenderer } from 'three';

/** Fiber's use of THREE.Clock, and events that the panel deals with itself. */
const HARMLESS =
  /Clock: This module has been deprecated|Context (Lost|Restored)|WEBGL_lose_context/;

setConsoleFunction((type, message, ...details) => {
  if (!HARMLESS.test(message)) console[type](message, ...details);
});

/** Null if the browser has no WebGL 2. */
export function createRenderer(canvas: HTMLCanvasElement): WebGLRenderer | null {
  const context = canvas.getContext('webgl2', { alpha: true, antialias: true });
  if (!context) return null;
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  renderer.autoClear = false;
  // Reading the shaders' logs makes the main thread wait for the GPU.
  renderer.debug.checkShaderErrors = import.meta.env.DEV;
  return renderer;
}

/** Calls back once the GPU has done its queue and compiled its shaders. Returns a canceller. */
export function whenCaughtUp(renderer: WebGLRenderer, then: () => void): () => void {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const parallel = gl.getExtension('KHR_parallel_shader_compile');
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  const isDone = (): boolean =>
    fence !== null &&
    gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.SIGNALED &&
    (!parallel ||
      (renderer.info.programs ?? []).every(({ program }) =>
        gl.getProgramParameter(program as WebGLProgram, parallel.COMPLETION_STATUS_KHR),
      ));
  const timer = setInterval(() => {
    if (!isDone()) return;
    clearInterval(timer);
    then();
  }, 10);
  return () => {
    clearInterval(timer);
    gl.deleteSync(fence);
  };
}
