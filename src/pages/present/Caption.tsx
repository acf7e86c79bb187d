import type { ReactElement } from 'react';
import { lazyPart } from '../../ui/lazyPart.tsx';
import { splitCaption } from './splitCaption.ts';

const Maths = lazyPart(
  'the maths in captions',
  () => import('./Maths.tsx'),
  ({ source }) => <span translate="no">{source}</span>,
);

/** Plain text, with TeX between dollar signs. */
export function Caption({ text }: { text: string }): ReactElement {
  return (
    // A browser's translation rewrites the words, so another text needs another element.
    <span key={text}>
      {splitCaption(text).map((part, at) =>
        typeof part === 'string' ? (
          part
        ) : (
          <span key={at}>
            <Maths source={part.tex} />
          </span>
        ),
      )}
    </span>
  );
}
