import {
  lazy,
  Suspense,
  useEffect,
  useReducer,
  useState,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Retry } from './Retry.tsx';

/**
 * Firefox and WebKit never fetch a failed module again, and a redeployed site no longer has it.
 * Only a reload helps then. Without a network it would lose the page, so this looks first.
 */
async function reloadIfOnline(): Promise<void> {
  const page = await fetch(location.href, { cache: 'reload' }).catch(() => null);
  if (page?.ok) location.reload();
}

/** WebKit remembers a failed preload even across a reload, unless its address is fetched afresh. */
function forgetPreloads(): void {
  for (const { href } of document.querySelectorAll<HTMLLinkElement>('[rel=modulepreload]')) {
    fetch(href, { cache: 'reload' }).catch(() => {});
  }
}

/** Left to itself, React keeps a fallback on screen for 300 ms, however soon the code arrives. */
function WakeOnLoad({
  loading,
  wake,
}: {
  loading: () => Promise<unknown>;
  wake: () => void;
}): null {
  useEffect(() => void loading().then(wake, wake), [loading, wake]);
  return null;
}

const loaders = new Set<() => Promise<unknown>>();

/** For a page that must outlast its network. A part that fails says so where it is needed. */
export async function loadEveryPart(): Promise<void> {
  // One at a time, so that input gets in between. A part's own parts join the set as it loads.
  for (const load of loaders) await load().catch(() => {});
}

/**
 * A component whose code loads when it is first shown. If that fails, or the component does, the
 * rest of the page carries on, and this part says why and offers to try again.
 * `standIn` shows while loading, and beside the message after a failure.
 */
export function lazyPart<Props extends object>(
  name: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
  standIn: (props: Props) => ReactNode = () => null,
): (props: Props) => ReactElement {
  loaders.add(load);
  const attempt = (isRetry = false): ComponentType<Props> =>
    lazy(() =>
      load().catch(async (cause: unknown) => {
        forgetPreloads();
        if (isRetry) await reloadIfOnline();
        throw new Error(`The code for ${name} could not be loaded.`, { cause });
      }),
    );
  // React remembers a failed load, so each retry needs a new lazy component.
  const latest = { Part: attempt() };
  const renew = (): void => {
    latest.Part = attempt(true);
  };
  const Latest = (props: Props): ReactElement => <latest.Part {...props} />;

  return function LazyPart(props) {
    const [, wake] = useReducer((count: number) => count + 1, 0);
    return (
      <ErrorBoundary
        onReset={renew}
        fallbackRender={({ error, resetErrorBoundary }) => (
          <>
            {standIn(props)}
            <Retry onRetry={resetErrorBoundary}>{(error as Error).message}</Retry>
          </>
        )}
      >
        <Suspense
          fallback={
            <>
              {standIn(props)}
              <WakeOnLoad loading={load} wake={wake} />
            </>
          }
        >
          <Latest {...props} />
        </Suspense>
      </ErrorBoundary>
    );
  };
}

const figureLoaders: (() => Promise<unknown>)[] = [];

/** A lazy part of one of the lesson's figures. Once fetched ahead, it is drawn without any wait. */
export function figurePart<Props extends object>(
  name: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactElement {
  const Lazy = lazyPart(name, load);
  let loaded: ComponentType<Props> | undefined;
  figureLoaders.push(async () => (loaded = (await load()).default));
  return function FigurePart(props) {
    const [Part] = useState(() => loaded ?? Lazy);
    return <Part {...props} />;
  };
}

/** One at a time, so that none holds up what the reader asks for. A failure shows at its own part. */
export async function fetchFigureParts(): Promise<void> {
  for (const load of figureLoaders) await load().catch(() => {});
}
