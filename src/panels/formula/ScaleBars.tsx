import type { CSSProperties, ReactElement } from 'react';
import { formatScale } from '../../text/numbers.ts';

interface Props {
  title?: string;
  scales: number[];
  /** How many of them may show. */
  known?: number;
  /** What a full bar stands for. */
  largest?: number;
  /** The iteration under way. */
  current?: number;
}

/** A bar for each iteration. */
export function ScaleBars({
  title,
  scales,
  known = Infinity,
  largest,
  current,
}: Props): ReactElement {
  const full = (largest ?? Math.max(...scales)) || 1;
  return (
    <figure
      className="scale-bars"
      data-role="scale"
      style={{ '--bars': scales.length } as CSSProperties}
    >
      <ol>
        {scales.map((scale, at) => (
          <li
            key={at}
            aria-current={at + 1 === current ? 'step' : undefined}
            style={{ '--share': scale / full } as CSSProperties}
          >
            <b translate="no">{at < known ? formatScale(scale) : '?'}</b>
            {at < known && <i />}
            <span className="unseen"> in iteration </span>
            <span translate="no">{at + 1}</span>
          </li>
        ))}
      </ol>
      {title && <figcaption>{title}</figcaption>}
    </figure>
  );
}
