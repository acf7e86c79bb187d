import { memo, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { htmlOf, lift, textsOf, type Lifted } from './template.ts';

/** KaTeX sets a shape once. A step then changes only its text, which spares most style and layout. */
function Shape({ lifted }: { lifted: Lifted }): ReactElement {
  const [html] = useState(() => ({ __html: htmlOf(lifted) }));
  const span = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const nodes = document.createTreeWalker(span.current as Node, NodeFilter.SHOW_TEXT);
    for (const text of textsOf(lifted)) {
      const node = nodes.nextNode() as Text;
      if (node.data !== text) node.data = text;
    }
  }, [lifted]);
  return <span ref={span} dangerouslySetInnerHTML={html} />;
}

const Tex = memo(function Tex({ tex }: { tex: string }): ReactElement {
  const lifted = lift(tex);
  return <Shape key={lifted.shape} lifted={lifted} />;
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
