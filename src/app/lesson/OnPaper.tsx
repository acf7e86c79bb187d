import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { ReliefMap } from '../../panels/map/ReliefMap.tsx';
import { scaleOf } from '../../state/moments.ts';
import { recipesFor } from '../../state/recipes.ts';
import { completePreset, type Preset } from '../../state/settings.ts';
import { terrainOf } from '../../state/terrains.ts';

/** Stands in for the stage in print. It is made only then, so it costs a reader on screen nothing. */
export function OnPaper({ children }: { children: ReactNode }): ReactElement {
  const [wasPrinted, setPrinted] = useState(false);
  useEffect(() => {
    const prepare = (): void => flushSync(() => setPrinted(true));
    window.addEventListener('beforeprint', prepare);
    return () => window.removeEventListener('beforeprint', prepare);
  }, []);
  return <div className="on-paper">{wasPrinted && children}</div>;
}

/** A preset's terrains, as shaded maps in a row. */
export function Maps({ children, ...preset }: Preset & { children: ReactNode }): ReactElement {
  const settings = completePreset(preset);
  return (
    <figure>
      {recipesFor(settings).map((recipe, at) => {
        const { field, range } = terrainOf(recipe);
        const scale = settings.show === 'artefacts' ? undefined : scaleOf([range], settings.sea);
        return <ReliefMap key={at} field={field} scale={scale} />;
      })}
      <figcaption>{children}</figcaption>
    </figure>
  );
}
