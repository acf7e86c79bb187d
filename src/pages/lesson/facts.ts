import { DEFAULTS } from '../../state/settings.ts';
import { generate } from '../../terrain/generate.ts';
import { scaleAt, type EdgeRule } from '../../terrain/parameters.ts';
import { formatCount, formatNumber, formatRough } from '../../text/numbers.ts';

// The numbers that the prose quotes, from the engine.

export function PointCount(): string {
  return formatCount(DEFAULTS.size ** 2);
}

export function PercentKept({ roughness }: { roughness: number }): string {
  return `${formatNumber(scaleAt({ amplitude: 100, roughness }, 2), 0)}%`;
}

export function ScaleIn({
  iteration,
  roughness,
}: {
  iteration: number;
  roughness: number;
}): string {
  return formatRough(scaleAt({ ...DEFAULTS, roughness }, iteration));
}

/** Of a 3 × 3 grid without offsets, and with corner C at 12. */
export function TopMidpoint({ edges }: { edges: EdgeRule }): string {
  const corners = [0, 0, 12, 0] as const;
  return formatNumber(
    generate({ size: 3, roughness: 1, amplitude: 0, seed: 0, corners, edges }).heights[1],
  );
}
