import { BackSide, Camera, Mesh, type WebGLRenderer, type WebGLRenderTarget } from 'three';
import { landGeometry } from './geometry.ts';
import { passMaterial, type Uniforms } from './materials.ts';

/** A shader that fills a whole texture, or the canvas. */
export interface Pass {
  compile: () => void;
  run: () => void;
  dispose: () => void;
}

const CAMERA = new Camera();

export function createPass(
  renderer: WebGLRenderer,
  uniforms: Uniforms,
  shader: string,
  target: WebGLRenderTarget | null,
): Pass {
  const mesh = new Mesh(landGeometry(2), passMaterial(uniforms, shader));
  mesh.material.side = BackSide;
  mesh.frustumCulled = false;
  return {
    compile: () => renderer.compile(mesh, CAMERA),
    run() {
      renderer.setRenderTarget(target);
      renderer.render(mesh, CAMERA);
    },
    dispose() {
      mesh.material.dispose();
      mesh.geometry.dispose();
      target?.dispose();
    },
  };
}
