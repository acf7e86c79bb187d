import { useEffect, useState, type ReactElement } from 'react';
import { ReliefMap } from '../../panels/map/ReliefMap.tsx';
import { openExample, readersSeed } from '../../state/inspecting.ts';
import { rangeOf, type Heightfield } from '../../terrain/heightfield.ts';
import { EXAMPLES } from '../../terrain/inspect/examples.ts';
import type { HeightScale } from '../../terrain/moment.ts';

export function Gallery(): ReactElement {
  const [pictures, setPictures] = useState<{ field: Heightfield; scale: HeightScale }[]>([]);
  // One picture to a task, so that the page keeps answering.
  useEffect(() => {
    const next = EXAMPLES.at(pictures.length);
    if (!next) return;
    const timer = setTimeout(() => {
      const field = next.make(readersSeed());
      const range = rangeOf(field.heights);
      setPictures([...pictures, { field, scale: { ...range, sea: range.low } }]);
    });
    return () => clearTimeout(timer);
  }, [pictures]);
  return (
    <div className="gallery">
      {EXAMPLES.map(({ kind }, at) => (
        <button key={kind} type="button" onClick={() => openExample(at + 1)}>
          <span>{pictures[at] && <ReliefMap {...pictures[at]} />}</span>
          Example {at + 1}
        </button>
      ))}
    </div>
  );
}
