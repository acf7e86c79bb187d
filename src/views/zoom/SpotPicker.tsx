import type { KeyboardEvent, MouseEvent, ReactElement, ReactNode } from 'react';
import type { Pair } from '../../state/settings.ts';
import { clamp } from '../../terrain/clamp.ts';
import { ARROWS, hasModifier } from '../../ui/keys.ts';

interface Props {
  label: string;
  /** Fractions of the map, as is `width`: the side of the frame drawn round the spot. */
  spot: Pair;
  width: number;
  onPick: (spot: number[]) => void;
  children: ReactNode;
}

const KEY_STRIDE = 1 / 16;

export function SpotPicker({ label, spot, width, onPick, children }: Props): ReactElement {
  const pick = (...wanted: number[]): void =>
    onPick(wanted.map((fraction) => clamp(fraction, 0, 1)));
  function onClick(event: MouseEvent): void {
    const box = event.currentTarget.getBoundingClientRect();
    pick((event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || hasModifier(event)) return;
    event.preventDefault();
    pick(spot[0] + arrow.x * KEY_STRIDE, spot[1] + arrow.y * KEY_STRIDE);
  }
  const [left, top] = spot.map((fraction) => `${100 * clamp(fraction, width / 2, 1 - width / 2)}%`);
  return (
    <div className="map-holder">
      <div
        className="map spot-picker"
        role="application"
        tabIndex={0}
        aria-label={`${label}. The arrow keys move it.`}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        {children}
        <div className="spot" data-answer style={{ left, top, width: `${100 * width}%` }} />
      </div>
    </div>
  );
}
