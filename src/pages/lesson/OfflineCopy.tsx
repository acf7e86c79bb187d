import { useSyncExternalStore, type ReactElement, type ReactNode } from 'react';

const never = (): (() => void) => () => {};

/** A link to the whole page as one file, or plain text when this is that file. */
export function OfflineCopy({ children }: { children: ReactNode }): ReactElement {
  const isThatFile = useSyncExternalStore(
    never,
    () => location.protocol === 'file:',
    () => false,
  );
  return isThatFile ? (
    <span>{children} (you are reading it)</span>
  ) : (
    <a href="fractal-terrain.html" download>
      {children}
    </a>
  );
}
