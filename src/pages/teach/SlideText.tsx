import { useState, type ComponentProps, type ReactElement } from 'react';
import { MAX_CAPTION, MAX_LINES } from './classFile.ts';

const READABLE_LINES = 12;

/** Why a slide cannot hold these lines. A caption counts as one. */
function findExcess(lines: string[]): string | null {
  if (lines.length > MAX_LINES)
    return `A slide holds ${MAX_LINES} lines, and this has ${lines.length}.`;
  const at = lines.findIndex(({ length }) => length > MAX_CAPTION);
  if (at < 0) return null;
  return `${lines.length > 1 ? `Line ${at + 1}` : 'This'} has ${lines[at].length} characters, and there is room for ${MAX_CAPTION}.`;
}

interface Props extends ComponentProps<'textarea'> {
  stored: string;
  hasLines?: boolean;
  /** Returns whether the class took it. */
  store: (text: string) => boolean;
}

/** What the class cannot take stays in the box, to be cut down. */
export function SlideText({ stored, hasLines, store, ...box }: Props): ReactElement {
  const [refused, setRefused] = useState<string | null>(null);
  const split = (text: string): string[] => (hasLines ? text.split('\n') : [text]);
  const lines = split(refused ?? stored);
  const message =
    refused === null
      ? lines.length > READABLE_LINES &&
        `${lines.length} lines will be too small for the back row. Move some to another slide.`
      : `Not saved yet. ${findExcess(lines) ?? 'The class is full.'}`;
  return (
    <>
      <textarea
        {...box}
        aria-invalid={refused !== null || undefined}
        value={refused ?? stored}
        onChange={({ target: { value } }) =>
          setRefused(!findExcess(split(value)) && store(value) ? null : value)
        }
      />
      {message && (
        <span className="problem" role="alert">
          {message}
        </span>
      )}
    </>
  );
}
