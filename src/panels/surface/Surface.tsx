import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { Model, type ModelProps } from './Model.tsx';
import type { Trouble } from './Scenes.tsx';

export interface SurfaceProps extends Omit<ModelProps, 'onTrouble'> {
  /** Told when there will be no picture for now. */
  onStopped?: () => void;
}

/** In milliseconds, and how many times: a graphics driver may take seconds to come back. */
const RESTART_DELAY = 500;
const RESTARTS = 12;

/** The terrain in 3D, or the reason why there is none. */
export default function Surface({ onStopped, ...props }: SurfaceProps): ReactElement {
  const [isRunning, setRunning] = useState(true);
  // Null until a context has been lost, which shows that the browser does have WebGL.
  const [restartsLeft, setRestartsLeft] = useState<number | null>(null);
  const onTrouble = useCallback((trouble: Trouble) => {
    setRunning(false);
    setRestartsLeft((left) => (trouble === 'lost' ? RESTARTS : left && left - 1));
  }, []);

  useEffect(() => {
    if (!isRunning) onStopped?.();
  }, [isRunning, onStopped]);

  // A lost context may never be restored, so a new one takes its place.
  useEffect(() => {
    if (isRunning || !restartsLeft) return;
    const timer = setTimeout(() => setRunning(true), RESTART_DELAY);
    return () => clearTimeout(timer);
  }, [isRunning, restartsLeft]);

  if (isRunning) return <Model {...props} onTrouble={onTrouble} />;
  return (
    <p className="surface-trouble" role="status">
      <span>
        {restartsLeft === null
          ? 'The 3D view needs WebGL 2, which this browser lacks or has turned off.'
          : restartsLeft > 0
            ? 'The graphics were interrupted. Restarting the 3D view…'
            : 'The graphics were interrupted, and have not come back. '}
      </span>
      {restartsLeft === 0 && (
        <button type="button" onClick={() => setRestartsLeft(RESTARTS)}>
          Try again
        </button>
      )}
    </p>
  );
}
