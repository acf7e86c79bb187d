import {
  BackSide,
  Camera,
  LinearMipmapLinearFilter,
  Mesh,
  NearestFilter,
  RedIntegerFormat,
  UnsignedIntType,
  Vector3,
  WebGLRenderTarget,
  type BufferGeometry,
  type Material,
  type RenderTargetOptions,
  type WebGLRenderer,
} from 'three';
import { createFieldTexture } from './fieldTexture.ts';
import { frontierOf, placedIn } from './frontier.ts';
import { landGeometry } from './geometry.ts';
import { MAX_MESH_SIDE } from './levels.ts';
import { passMaterial, setUniforms, type Uniforms } from './materials.ts';
import knownShader from './shaders/known.frag?raw';
import normalsShader from './shaders/normals.frag?raw';
import shadowsShader from './shaders/shadows.frag?raw';
import { levelOf, type Subject } from './subject.ts';
import type { Spot } from './telling.ts';

/** The textures that the model is shaped and lit from. They outlast turning and zooming. */
export interface Maps {
  compile: () => void;
  /** Redraws them if the surface has changed. False while detail up to `side` is still to come. */
  update: (subject: Subject, side: number, moving: Spot | null) => boolean;
  dispose: () => void;
}

interface Pass {
  mesh: Mesh<BufferGeometry, Material>;
  target: WebGLRenderTarget;
}

export function createMaps(renderer: WebGLRenderer, uniforms: Uniforms): Maps {
  const square = landGeometry(2);
  const camera = new Camera();
  const pass = (shader: string, options: RenderTargetOptions): Pass => {
    const material = passMaterial(uniforms, shader);
    material.side = BackSide;
    const mesh = new Mesh(square, material);
    mesh.frustumCulled = false;
    return { mesh, target: new WebGLRenderTarget(1, 1, { depthBuffer: false, ...options }) };
  };
  // Every WebGL 2 device can draw into integers, but not all into floats.
  const known = pass(knownShader, {
    format: RedIntegerFormat,
    type: UnsignedIntType,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
  const normals = pass(normalsShader, {
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
  });
  const shadows = pass(shadowsShader, {});
  const passes = [known, normals, shadows];
  shadows.target.setSize(MAX_MESH_SIDE, MAX_MESH_SIDE);
  setUniforms(uniforms, {
    known: known.target.texture,
    normals: normals.target.texture,
    shadows: shadows.target.texture,
    shadowCells: MAX_MESH_SIDE - 1,
  });

  const fields = createFieldTexture();
  let drawn = '';

  return {
    compile() {
      for (const { mesh } of passes) renderer.compile(mesh, camera);
    },
    update(subject, wanted, spot) {
      const { moment, scale, relief } = subject;
      const field = fields.get(moment.field, scale, wanted);
      const side = field.image.width;
      const frontier = frontierOf(side, placedIn(moment));
      const stride = (moment.field.size - 1) / (frontier.side - 1);
      const moving = spot
        ? new Vector3(spot.x / stride, spot.y / stride, levelOf(spot.height, scale))
        : new Vector3(-1, -1, 0);
      const key = JSON.stringify([field.id, field.version, frontier, moving, relief, scale.sea]);
      if (key === drawn) return side === wanted;
      drawn = key;

      const knownSide = Math.max(MAX_MESH_SIDE, frontier.side);
      known.target.setSize(knownSide, knownSide);
      normals.target.setSize(knownSide, knownSide);
      setUniforms(uniforms, {
        ...frontier,
        moving,
        field,
        fieldCells: side - 1,
        knownCells: knownSide - 1,
      });
      for (const { mesh, target } of passes) {
        renderer.setRenderTarget(target);
        renderer.render(mesh, camera);
      }
      renderer.setRenderTarget(null);
      return side === wanted;
    },
    dispose() {
      for (const { mesh, target } of passes) {
        mesh.material.dispose();
        target.dispose();
      }
      square.dispose();
      fields.dispose();
    },
  };
}
