import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { formatOffset, type Sheet } from './sheet.ts';
import type { Point } from '../../terrain/heightfield.ts';
import { DIRECTIONS } from '../../terrain/neighbours.ts';
import { cornerPoints } from '../../terrain/schedule.ts';
import type { Step } from '../../terrain/step.ts';
import { formatNumber } from '../../text/numbers.ts';
import { formatPoint } from '../../text/stepNumbers.ts';
import './sheetGrid.css';

interface Props {
  sheet: Sheet;
  /** What stands in a step's box, under its number and its offset. */
  inBox?: (step: Step) => ReactNode;
}

const placeInGrid = ({ x, y }: Point): CSSProperties => ({ gridArea: `${y + 1} / ${x + 1}` });

function describeBox(step: Step): string {
  return `Box ${step.index + 1} at ${formatPoint(step)}, offset ${formatOffset(step.offset)}`;
}

/** The boxes are in the algorithm's order, so Tab and a screen reader follow it. */
export function SheetGrid({ sheet: { settings, steps }, inBox }: Props): ReactElement {
  return (
    <div className="sheet-grid">
      {cornerPoints(settings.size).map((corner, at) => (
        <div key={`corner ${at}`} className="sheet-box sheet-corner" style={placeInGrid(corner)}>
          <small aria-hidden translate="no">
            {DIRECTIONS.diamond[at].name}
          </small>
          <span className="unseen">{`Corner at ${formatPoint(corner)}: `}</span>
          <b translate="no">{formatNumber(settings.corners[at])}</b>
        </div>
      ))}
      {steps.map((step) => (
        <label key={step.index} className="sheet-box" style={placeInGrid(step)}>
          <small aria-hidden translate="no">
            {step.index + 1}
            <span className="sheet-offset" data-role="offset">
              {formatOffset(step.offset)}
            </span>
          </small>
          <span className="unseen">{describeBox(step)}</span>
          {inBox?.(step)}
        </label>
      ))}
    </div>
  );
}
