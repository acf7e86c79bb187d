import type { ReactElement } from 'react';
import { encode } from 'uqr';

/** What the largest code holds. A link is ASCII, so these are characters too. */
const MOST_BYTES = 2953;

export function QrCode({ text }: { text: string }): ReactElement {
  if (text.length > MOST_BYTES) {
    return (
      <p>{`There is no QR code: one holds ${MOST_BYTES} characters, and this link has ${text.length}.`}</p>
    );
  }
  const { data, size } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join('')} fill="#000" />
    </svg>
  );
}
