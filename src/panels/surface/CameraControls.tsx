import { OrbitControls } from '@react-three/drei';
import { memo, useEffect, useRef, useState, type ComponentRef, type ReactElement } from 'react';
import { PerspectiveCamera, Spherical, Vector3 } from 'three';
import { clamp } from '../../terrain/clamp.ts';
import { DISTANCE, FIELD_OF_VIEW } from './framing.ts';
import { moveOrbit, zoomOrbit, type Orbit, type Pose } from './orbit.ts';

/**
 * Turns drags and pinches into changes of the orbit. The controls move a stand-in camera, so
 * the orbit stays the one source of the view, whichever panel or button changes it.
 */
export const CameraControls = memo(function CameraControls({
  orbit,
  canvas,
}: {
  orbit: Orbit;
  canvas: HTMLCanvasElement;
}): ReactElement {
  const [standIn] = useState(() => new PerspectiveCamera(FIELD_OF_VIEW));
  const controls = useRef<ComponentRef<typeof OrbitControls>>(null);
  const dragging = useRef(false);

  useEffect(() => {
    const follow = ({ azimuth, polar, zoom, x, z }: Pose): void => {
      const target = controls.current?.target.set(x, 0, z);
      if (target)
        standIn.position.setFromSphericalCoords(DISTANCE / zoom, polar, azimuth).add(target);
    };
    follow(orbit.getState());
    return orbit.subscribe(follow);
  }, [orbit, standIn]);

  useEffect(() => {
    // Takes the wheel before the controls do: without Ctrl it is the page's.
    const onWheel = (event: WheelEvent): void => {
      event.stopImmediatePropagation();
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoomOrbit(orbit, Math.exp(-clamp(event.deltaY, -20, 20) / 100));
    };
    const listening = new AbortController();
    const { signal } = listening;
    canvas.addEventListener('wheel', onWheel, { capture: true, passive: false, signal });
    // A touch that turns out to be a scroll has already tilted the model a little.
    let before = orbit.getState();
    canvas.addEventListener('pointerdown', () => (before = orbit.getState()), { signal });
    canvas.addEventListener('pointercancel', () => orbit.setState(before), { signal });
    return () => listening.abort();
  }, [canvas, orbit]);

  function lead(): void {
    if (!dragging.current || !controls.current) return;
    const { target } = controls.current;
    const { theta, phi, radius } = new Spherical().setFromVector3(
      new Vector3().subVectors(standIn.position, target),
    );
    moveOrbit(orbit, {
      azimuth: theta,
      polar: phi,
      zoom: DISTANCE / radius,
      x: target.x,
      z: target.z,
    });
  }

  return (
    <OrbitControls
      ref={controls}
      camera={standIn}
      domElement={canvas}
      enableDamping={false}
      screenSpacePanning={false}
      rotateSpeed={0.6}
      onStart={() => (dragging.current = true)}
      onEnd={() => (dragging.current = false)}
      onChange={lead}
    />
  );
});
