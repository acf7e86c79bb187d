import { useEffect, useState, type ReactElement } from 'react';
import { ReliefMap } from '../../panels/map/ReliefMap.tsx';
import { openExample, readSeed } from './actions.ts';
import { measureRange, type Heightfield } from '../../terrain/heightfield.ts';
import { EXAMPLES } from '../../terrain/inspect/examples.ts';
import type { HeightAxis } from '../../terrain/snapshot.ts';

export function Gallery(): ReactElement {
  const [pictures, setPictures] = useState<{ field: Heightfield; axis: HeightAxis }[]>([]);
  // One picture to a task, so that the page keeps answering.
  useEffect(() => {
    const next = EXAMPLES.at(pictures.length);
    if (!next) return;
    const timer = setTimeout(() => {
      const field = next.make(readSeed());
      const range = measureRange(field.heights);
      setPictures([...pictures, { field, axis: { ...range, sea: range.low } }]);
    });
    return () => clearTimeout(timer);
  }, [pictures]);
  return (
    <div className="gallery">
      {EXAMPLES.map(({ kind }, at) => (
        <button key={kind} type="button" onClick={() => openExample(at + 1)}>
          <span>{pictures[at] && <ReliefMap {...pictures[at]} />}</span>
          {`Example ${at + 1}`}
        </button>
      ))}
    </div>
  );
}
