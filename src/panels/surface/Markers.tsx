import { memo, type ReactElement, type Ref } from 'react';
import type { Role } from '../roles.ts';

const PARENT_ROLES = ['p1', 'p2', 'p3', 'p4'] as const;

/** A line on a casing, which sets it off from any ground. */
function Stroke({ name, role }: { name: string; role: Role }): ReactElement {
  return (
    <g className="surface-stroke" data-marker={name} data-role={role} display="none">
      <path />
      <path />
    </g>
  );
}

function Badge({ name, role }: { name: string; role: Role }): ReactElement {
  return (
    <g className="surface-badge" data-marker={name} data-role={role} display="none">
      <circle r="0.62em" />
      <text dy="0.34em" />
    </g>
  );
}

function Label({ name, role }: { name: string; role: Role }): ReactElement {
  return (
    <g className="surface-label" data-marker={name} data-role={role} display="none">
      <text dy="0.34em" />
    </g>
  );
}

/** The overlay's elements. They never re-render: `placeMarkers` moves them with each frame. */
export const Markers = memo(function Markers({ ref }: { ref: Ref<SVGSVGElement> }): ReactElement {
  return (
    <svg ref={ref} className="surface-markers" aria-hidden="true">
      <Stroke name="cut" role="point" />
      {PARENT_ROLES.map((role) => (
        <Stroke key={role} name={`${role}-link`} role={role} />
      ))}
      <Stroke name="range" role="scale" />
      <Stroke name="offset" role="offset" />
      <Stroke name="average" role="average" />
      <Stroke name="marks" role="offset" />
      <Stroke name="pin" role="point" />
      {PARENT_ROLES.map((role) => (
        <Badge key={role} name={role} role={role} />
      ))}
      <Stroke name="point" role="point" />
      <Label name="scale" role="scale" />
      <Label name="letter" role="point" />
    </svg>
  );
});
