import katex from 'katex';
import { memo, type ReactElement } from 'react';
import { KATEX_OPTIONS } from './katexOptions.ts';

/** Memoised, so that a line that a step leaves alone is not typeset again. */
const Tex = memo(function Tex({ tex }: { tex: string }): ReactElement {
  return <span dangerouslySetInnerHTML={{ __html: katex.renderToString(tex, KATEX_OPTIONS) }} />;
});

export interface TypesetProps {
  tex: string[];
  plain: string[];
}

export default function Typeset({ tex }: TypesetProps): ReactElement {
  // The empty group gives a leading relation its usual spacing.
  return (
    <>
      {tex.map((cell, at) => (
        <Tex key={at} tex={`{}${cell}`} />
      ))}
    </>
  );
}
