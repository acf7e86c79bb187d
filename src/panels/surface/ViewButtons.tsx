import { memo, type ReactElement } from 'react';
import { HOME, turnOrbit, ZOOM_STEP, zoomOrbit, type Orbit } from './orbit.ts';

const BUTTONS: [label: string, icon: string, act: (orbit: Orbit) => void, zooms?: true][] = [
  [
    'Turn view',
    'M11 4.4c2.1.5 3.5 1.5 3.5 2.6 0 1.3-1.8 2.4-4 2.8M5 4.4C2.9 4.9 1.5 5.9 1.5 7c0 1.6 2.7 2.9 6 3M5.5 7.7l2.3 2.3-2.3 2.3',
    (orbit) => turnOrbit(orbit, -Math.PI / 6),
  ],
  ['Zoom in', 'M3.5 8h9M8 3.5v9', (orbit) => zoomOrbit(orbit, ZOOM_STEP), true],
  ['Zoom out', 'M3.5 8h9', (orbit) => zoomOrbit(orbit, 1 / ZOOM_STEP), true],
  ['Reset view', 'M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3', (orbit) => orbit.setState(HOME)],
];

export const ViewButtons = memo(function ViewButtons({ orbit }: { orbit: Orbit }): ReactElement {
  return (
    <div className="surface-buttons">
      {BUTTONS.map(([label, icon, act, zooms]) => (
        <button
          key={label}
          type="button"
          aria-label={label}
          title={label}
          data-zooms={zooms}
          onClick={() => act(orbit)}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={icon} />
          </svg>
        </button>
      ))}
    </div>
  );
});
