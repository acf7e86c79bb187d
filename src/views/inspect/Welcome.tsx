import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { MAX_MEGABYTES, MAX_SIDE } from '../../files/limits.ts';
import { openFiles, showMap } from './actions.ts';
import { HandIn } from '../../ui/HandIn.tsx';
import { Heading } from '../../ui/Heading.tsx';
import { Gallery } from './Gallery.tsx';
import { inspecting } from './state.ts';

export function Welcome({ takesFocus }: { takesFocus: boolean }): ReactElement {
  const files = useStore(inspecting, ({ maps }) => maps).filter(({ example }) => example === null);
  return (
    <div className="file-page welcome">
      <section>
        <Heading cue={takesFocus}>What did your program do?</Heading>
        <p className="welcome-lead">
          Bring the heights that it made. Inspect runs diamond-square backwards on them, measures
          their roughness, and names the likely bug if there is one.
        </p>
        <HandIn onFiles={openFiles} verb="Inspect" />
        {files.length > 0 && (
          <p className="row welcome-kept">
            Still in this tab:
            {files.map((map) => (
              <button key={map.file} type="button" onClick={() => showMap(map)}>
                <bdi translate="no">{map.name}</bdi>
              </button>
            ))}
          </p>
        )}
        <p className="quiet">
          CSV and other text, JSON, NumPy’s .npy, grey PNG or PGM, or 16-bit RAW, up to {MAX_SIDE}{' '}
          points a side and {MAX_MEGABYTES} MB. Faults show best from 65 × 65 up. Your map stays in
          this tab: nothing is uploaded, so a link or a reload cannot bring it along.
        </p>
      </section>
      <section>
        <h2>Find the bug</h2>
        <p className="welcome-lead">
          No program yet? Each of these came from one with a single mistake. Pick one, step through
          it and name the mistake.
        </p>
        <Gallery />
      </section>
    </div>
  );
}
