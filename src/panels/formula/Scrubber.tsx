import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { clamp } from '../../terrain/clamp.ts';
import { MAX_HEIGHT } from '../../terrain/parameters.ts';
import { AMBIGUOUS_COMMA, formatNumber, isAmbiguous, parseNumber } from '../../text/numbers.ts';
import { followDrag, snap } from '../../ui/drag.ts';
import { hasModifier, UNITS_BY_KEY } from '../../ui/keys.ts';

const PIXELS_PER_UNIT = 4;

export interface Scrubbing {
  label: string;
  value: number;
  /** What an arrow key adds. */
  unit: number;
  low?: number;
  high?: number;
  onChange: (value: number) => void;
  onDragging: (isDragging: boolean) => void;
}

interface Draft {
  text: string;
  problem?: string;
  /** The value that stood when the text was refused. */
  refusedAt?: number;
}

/** A number in a formula that can be dragged, typed, or moved with the arrow keys. */
export function Scrubber(props: Scrubbing & { children: string }): ReactElement {
  const { label, value, unit, low = -MAX_HEIGHT, high = MAX_HEIGHT, onChange, onDragging } = props;
  const [draft, setDraft] = useState<Draft | null>(null);
  // Refused text would otherwise cover the numbers of later steps.
  if (draft?.problem && draft.refusedAt !== value) setDraft(null);
  const number = useRef<HTMLSpanElement>(null);
  const moveBy = (units: number): void =>
    onChange(clamp(snap(value + units * unit, unit), low, high));
  const startTyping = (): void => setDraft({ text: props.children });

  function onPointerDown(press: PointerEvent): void {
    // A finger's upward stroke is for scrolling.
    const lift = press.pointerType === 'touch' ? 0 : 1;
    followDrag(press, {
      onMove: (right, up) => moveBy((right + lift * up) / PIXELS_PER_UNIT),
      onDragging,
      onTap: startTyping,
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const units = UNITS_BY_KEY[event.key];
    if (hasModifier(event) || (event.shiftKey && units)) return;
    if (units) moveBy(units);
    else if (event.key === 'Enter') startTyping();
    else if (/^[\d.,-]$/.test(event.key)) setDraft({ text: event.key });
    else return;
    event.preventDefault();
  }

  /** Applies the text, or says why not. */
  function apply(text: string): boolean {
    const typed = isAmbiguous(text) ? null : parseNumber(text);
    if (typed === null || typed < low || typed > high) {
      const problem = isAmbiguous(text)
        ? AMBIGUOUS_COMMA
        : `${label} must be a number from ${formatNumber(low)} to ${formatNumber(high)}.`;
      setDraft({ text, problem, refusedAt: value });
      return false;
    }
    // The digits on show are rounded, so leaving them alone must not move the value.
    if (text !== props.children) onChange(typed);
    setDraft(null);
    return true;
  }

  return (
    <span className="scrubber">
      <span
        ref={number}
        role="spinbutton"
        tabIndex={0}
        aria-label={label}
        aria-valuenow={value}
        aria-valuetext={props.children}
        aria-valuemin={low}
        aria-valuemax={high}
        onPointerDown={onPointerDown}
        onKeyDown={onKeyDown}
      >
        {props.children}
      </span>
      {draft && (
        <input
          type="text"
          autoFocus
          autoComplete="off"
          // Decimal keypads on phones have no minus sign.
          inputMode={low < 0 ? 'text' : 'decimal'}
          aria-label={`${label}, typed`}
          aria-invalid={draft.problem ? true : undefined}
          value={draft.text}
          onFocus={({ target }) => draft.text === props.children && target.select()}
          onChange={({ target }) => setDraft({ text: target.value })}
          onBlur={({ relatedTarget }) =>
            relatedTarget === number.current || draft.problem ? setDraft(null) : apply(draft.text)
          }
          onKeyDown={(event) => {
            if (event.key === 'Escape' || (event.key === 'Enter' && apply(draft.text)))
              number.current?.focus();
          }}
        />
      )}
      {draft?.problem && (
        <span className="formula-note" role="alert" translate="yes">
          {draft.problem}
        </span>
      )}
    </span>
  );
}
