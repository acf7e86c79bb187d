import { useFrame } from '@react-three/fiber';
import { memo, type ReactElement } from 'react';
import type { Camera } from 'three';
import { useStore, type StoreApi } from 'zustand';
import type { Box } from '../../ui/useBox.ts';
import { CameraControls } from './CameraControls.tsx';
import type { Orbit } from './orbit.ts';
import { TerrainScene, type TerrainSceneProps } from './TerrainScene.tsx';

export type Trouble = 'refused' | 'lost';

/** A canvas on the page, which receives finished pictures. */
export interface Viewport {
  id: string;
  canvas: HTMLCanvasElement;
  orbit: Orbit;
  /** Told when a picture has reached the canvas, and through which camera it was drawn. */
  onShow: (camera: Camera) => void;
  onTrouble: (trouble: Trouble) => void;
}

/** All that a picture depends on. */
export type Shot = TerrainSceneProps & { camera: Camera; box: Box };

const Scene = memo(function Scene({
  viewport,
  shot,
}: {
  viewport: Viewport;
  shot: Shot;
}): ReactElement {
  return (
    <group name={viewport.id}>
      <TerrainScene {...shot} />
      <CameraControls orbit={viewport.orbit} canvas={viewport.canvas} />
    </group>
  );
});

/** A scene for each viewport. */
export function Scenes({ shots }: { shots: StoreApi<[Viewport, Shot][]> }): ReactElement[] {
  // A priority stops fiber from drawing them all into one picture.
  useFrame(() => {}, 1);
  return useStore(shots).map(([viewport, shot]) => (
    <Scene key={viewport.id} viewport={viewport} shot={shot} />
  ));
}
