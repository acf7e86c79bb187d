import { useEffect, useRef, type ComponentProps, type ReactElement } from 'react';

/** For content that replaces the button just pressed: it takes the focus whenever `cue` changes to a truthy value. */
export function Heading({
  cue,
  ...heading
}: ComponentProps<'h2'> & { cue: unknown }): ReactElement {
  const ref = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // A report may arrive late, and must not take the reader out of a menu.
    if (cue && !document.querySelector('.popover:popover-open')) ref.current?.focus();
  }, [cue]);
  return <h2 ref={ref} tabIndex={-1} {...heading} />;
}
