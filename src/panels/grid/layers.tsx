import type { ReactElement } from 'react';
import type { Point } from '../../terrain/heightfield.ts';
import { DIRECTIONS } from '../../terrain/neighbours.ts';
import { cornerPoints } from '../../terrain/schedule.ts';
import type { HeightAxis, Snapshot } from '../../terrain/snapshot.ts';
import { roleOfParent } from '../roles.ts';
import { Discs } from './Discs.tsx';
import { toPixel, type Frame } from './frame.ts';
import type { Layout } from './layout.ts';
import { Ring, Span, StepMarks } from './StepMarks.tsx';

// What the grid draws, from its points up. Grid.tsx stacks them, and takes the input.

interface Picture {
  snapshot: Snapshot;
  axis: HeightAxis;
  isAnimated?: boolean;
}

interface Mark {
  layout: Layout;
  point: Point;
}

/** A `bare` frame leaves the step's marks to an inset. */
export function Points(props: Picture & { frame: Frame; bare?: boolean }): ReactElement {
  const { frame, snapshot, axis, isAnimated, bare } = props;
  const { field, step } = snapshot;
  return (
    <>
      {step && !bare && <Span frame={frame} snapshot={{ ...snapshot, step }} />}
      <Discs {...{ frame, snapshot, axis, isAnimated, bare }} />
      {step && !bare && <StepMarks frame={frame} snapshot={{ ...snapshot, step }} />}
      {!step &&
        !snapshot.isOverview &&
        cornerPoints(field.size).map((corner, at) => {
          const { name } = DIRECTIONS.diamond[at];
          return (
            <Ring
              key={name}
              frame={frame}
              at={toPixel(frame, corner)}
              letter={name}
              role={roleOfParent(name)}
            />
          );
        })}
    </>
  );
}

/** The step's neighbourhood, magnified, and a pin at its place on the map. */
export function Inset({ layout, ...picture }: Picture & { layout: Layout }): ReactElement | null {
  const { frame, inset } = layout;
  const { snapshot } = picture;
  if (!inset || !snapshot.step) return null;
  const pin = toPixel(frame, snapshot.step);
  const { left, top, width } = inset.square;
  return (
    <>
      <circle className="grid-pin" cx={pin.x} cy={pin.y} r={Math.max(6, frame.radius + 2)} />
      <rect className="grid-inset" x={left} y={top} width={width} height={width} rx={8} />
      <Points frame={inset.frame} {...picture} />
    </>
  );
}

export function Outline({ layout, point, className }: Mark & { className: string }): ReactElement {
  const { x, y } = toPixel(layout.frame, point);
  const reach = layout.isHeatMap ? 3 : layout.frame.radius + 3.5;
  const square = { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
  return <rect className={className} {...square} rx={reach / 3} />;
}

/** A small diamond beside a point that is set by hand. */
export function MovedMark({ layout, point }: Mark): ReactElement {
  const { x, y } = toPixel(layout.frame, point);
  const shift = layout.isHeatMap ? 0 : 0.74 * layout.frame.radius;
  return <path className="grid-moved" d={`M${x - shift} ${y + shift - 5}l5 5-5 5-5-5z`} />;
}
