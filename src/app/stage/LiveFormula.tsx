import type { ReactElement } from 'react';
import { Formula } from '../../panels/formula/Formula.tsx';
import { SumFormula } from '../../panels/formula/SumFormula.tsx';
import type { Terrain } from '../../state/terrains.ts';
import type { Moment } from '../../terrain/moment.ts';

interface Props {
  terrain: Terrain;
  moment: Moment;
  /** A step on the other side of a comparison, whose point a sum of octaves should explain too. */
  beside?: Moment['step'];
  brief?: boolean;
}

export function LiveFormula({
  terrain: { recipe, field },
  moment,
  beside,
  brief,
}: Props): ReactElement {
  if (!recipe?.octaves)
    return (
      <Formula moment={moment} params={recipe?.params} byHand={recipe?.byHand} brief={brief} />
    );
  const middle = (field.size - 1) / 2;
  return (
    <SumFormula
      params={recipe.params}
      count={recipe.octaves.count}
      point={beside ?? { x: middle, y: middle }}
      brief={brief}
    />
  );
}
