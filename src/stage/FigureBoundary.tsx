import type { ReactElement, ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { OfferedReset, Retry } from '../ui/Retry.tsx';
import { useFigure } from './useFigure.ts';

/** A figure that throws takes only itself down, and offers Reset. */
export function FigureBoundary({ children }: { children: ReactNode }): ReactElement {
  return (
    <OfferedReset value={useFigure().reset}>
      <ErrorBoundary
        fallbackRender={({ error, resetErrorBoundary }) => (
          <Retry onRetry={resetErrorBoundary}>
            {`This figure could not be drawn. ${(error as Error).message}`}
          </Retry>
        )}
      >
        {children}
      </ErrorBoundary>
    </OfferedReset>
  );
}
