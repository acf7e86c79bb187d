import type { ReactElement } from 'react';
import listing from '../../../content/listing.js?listing';
import { Code } from '../../panels/code/Code.tsx';
import type { Terrain } from '../../state/terrains.ts';
import type { Moment } from '../../terrain/moment.ts';

export default function LiveCode({
  terrain: { recipe },
  moment,
}: {
  terrain: Terrain;
  moment: Moment;
}): ReactElement {
  if (!recipe || recipe.octaves) {
    return (
      <p className="stand-in">
        The listing covers diamond-square and midpoint displacement. Choose either to see it run.
      </p>
    );
  }
  return <Code listing={listing} moment={moment} params={recipe.params} />;
}
