import { memo, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Snapshot } from '../../terrain/snapshot.ts';
import type { Listing } from './listing.ts';
import { Tokens } from './Tokens.tsx';
import { findRegion, listVariables } from './variables.ts';

interface Props {
  listing: Listing;
  snapshot: Snapshot;
  /** Controls, for the bar above the listing. */
  children: ReactNode;
}

const Source = memo(function Source({
  listing,
  region,
}: {
  listing: Listing;
  region: string | undefined;
}): ReactElement {
  const scroller = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const pre = scroller.current as HTMLPreElement;
    const last = [...pre.querySelectorAll('mark')].at(-1);
    // Not scrollIntoView, which would move the page too.
    if (last) pre.scrollTo({ top: last.offsetTop + 1.5 * last.offsetHeight - pre.clientHeight });
  }, [listing, region]);
  // Both loops call `place`.
  const running = region === 'diamond' || region === 'square' ? [region, 'place'] : [region];
  return (
    <pre ref={scroller} tabIndex={0} role="group" aria-label="Listing" translate="no">
      {listing.map((line, at) => {
        const Row = line.region && running.includes(line.region) ? 'mark' : 'span';
        return (
          <Row key={at}>
            <Tokens tokens={line.tokens} />
          </Row>
        );
      })}
    </pre>
  );
});

/** The lines that placed the current point, over the values of their variables. */
export function Code({ listing, snapshot, children }: Props): ReactElement {
  return (
    <div className="code">
      <div className="code-bar">{children}</div>
      <Source listing={listing} region={findRegion(snapshot)} />
      <dl translate="no">
        {listVariables(snapshot).map(({ name, value, role }) => (
          <div key={name} data-role={role}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
