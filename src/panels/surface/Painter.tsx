import { useFrame, useStore } from '@react-three/fiber';
import { useEffect, useRef, type RefObject } from 'react';
import { PerspectiveCamera, Vector3 } from 'three';
import type { StoreApi } from 'zustand/vanilla';
import type { Point } from '../../terrain/heightfield.ts';
import { placedAlong } from '../../terrain/moment.ts';
import type { Story } from '../story.ts';
import { createDiorama } from './diorama.ts';
import { frameModel } from './framing.ts';
import { layOutMarkers, traceOf } from './markerLayout.ts';
import type { Orbit } from './orbit.ts';
import { redraws } from './picture.ts';
import { placeMarkers } from './placeMarkers.ts';
import { whenCaughtUp } from './renderer.ts';
import { levelOf, type Subject } from './subject.ts';
import { spotsOf, tellingOf, type Spot } from './telling.ts';

export interface PainterProps {
  /** A store and not a prop, so that a step re-renders nothing inside the canvas. */
  subjects: StoreApi<Subject>;
  story: Story;
  orbit: Orbit;
  markers: RefObject<SVGSVGElement | null>;
}

/** Draws the model and its markers, when something has changed and the panel is on screen. */
export function Painter({ subjects, story, orbit, markers }: PainterProps): null {
  const root = useStore();
  const sources = useRef({ story, orbit });
  const painter = useRef<{ paint: () => void; request: () => void }>(null);

  useEffect(() => {
    const { gl, invalidate } = root.getState();
    const canvas = gl.domElement;
    const diorama = createDiorama(gl);
    const camera = new PerspectiveCamera();
    let compiled = false;
    let onScreen = false;
    let em = 14;
    let stopRefining: (() => void) | undefined;

    function draw(): void {
      const subject = subjects.getState();
      const { moment, scale, relief, marks, cut } = subject;
      const { width, height } = root.getState().size;
      const { story, orbit } = sources.current;
      const pixels = frameModel(camera, orbit.getState(), relief, {
        width,
        height,
        foot: em,
      });
      const telling = tellingOf(moment, story.getState());
      const moving = telling?.carriesMesh ? telling.point : null;
      const complete = diorama.draw(subject, moving, camera, pixels);
      // A large upload would hold the main thread for as long as the GPU is busy.
      stopRefining?.();
      stopRefining = complete ? undefined : whenCaughtUp(gl, request);

      const cells = moment.field.size - 1;
      const project = (spot: Spot): Point => {
        // A range far taller than the scale would otherwise reach behind the camera.
        const up = Math.max(-1, Math.min(1 + relief, levelOf(spot.height, scale) * relief));
        const { x, y } = new Vector3(spot.x / cells - 0.5, up, spot.y / cells - 0.5).project(
          camera,
        );
        return { x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 };
      };
      const layout = layOutMarkers(telling, spotsOf(moment, marks), { project, width, height, em });
      if (cut !== undefined) layout.cut = traceOf(placedAlong(moment, cut).map(project));
      if (markers.current) placeMarkers(markers.current, layout);
      canvas.toggleAttribute('data-drawn', complete);
    }

    const request = (): void => {
      if (compiled && onScreen) invalidate();
    };
    painter.current = { request, paint: () => (compiled && onScreen ? draw() : undefined) };
    diorama.compile(camera);
    const stopWaiting = whenCaughtUp(gl, () => {
      compiled = true;
      redraws.set(canvas, draw);
      request();
    });
    const sight = new IntersectionObserver((entries) => {
      onScreen = entries[entries.length - 1].isIntersecting;
      request();
    });
    sight.observe(canvas);
    // The legend is sized in em, so it resizes whenever the text does.
    const text = new ResizeObserver(() => {
      em = parseFloat(getComputedStyle(canvas).fontSize) || em;
      request();
    });
    const legend = markers.current?.nextElementSibling;
    if (legend) text.observe(legend);

    return () => {
      painter.current = null;
      redraws.delete(canvas);
      stopWaiting();
      stopRefining?.();
      sight.disconnect();
      text.disconnect();
      diorama.dispose();
    };
  }, [root, subjects, markers]);

  useEffect(() => {
    sources.current = { story, orbit };
    const request = (): void => painter.current?.request();
    const stops = [
      subjects.subscribe(request),
      orbit.subscribe(request),
      story.subscribe((progress) => {
        if (tellingOf(subjects.getState().moment, progress)?.pinOnly === false) request();
      }),
    ];
    request();
    return () => stops.forEach((stop) => stop());
  }, [subjects, story, orbit]);

  // A priority takes the rendering over from fiber.
  useFrame(() => painter.current?.paint(), 1);
  return null;
}
