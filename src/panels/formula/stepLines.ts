import { shows, type Reveal } from '../../terrain/moment.ts';
import type { Step } from '../../terrain/steps.ts';
import { relation, stepNumbers } from '../../text/stepNumbers.ts';
import { POINT_LETTER, roleOfParent, type Role } from '../roles.ts';
import { bracketed, signedSum, type Lines } from './notation.ts';

/** The rule, the same with this step's numbers, and average + offset = height. */
export function stepLines(step: Step, reveal: Reveal, hasNoDraw: boolean): Lines {
  const { parents, average, scale, draw, offset, height } = stepNumbers(step);
  return ({ fraction, term, word, labelled }) => {
    const part = (role: Role, body: string, from: Reveal): string =>
      term(role, shows(reveal, from) ? body : word('?'));
    const mean = (texts: string[]): string => {
      const sum = texts.map((text, at) => ({
        text,
        wrap: (digits: string) => term(roleOfParent(step.parents[at].name), digits),
      }));
      return fraction(
        part('average', signedSum(sum), 'parents'),
        part('average', String(texts.length), 'parents'),
      );
    };
    const named = (role: Role): string => term(role, word(role));
    const push = hasNoDraw
      ? [named('offset'), part('offset', bracketed(offset.text), 'height')]
      : [
          `${named('scale')} × ${named('draw')}`,
          `${part('scale', scale.text, 'range')} × ${part('draw', bracketed(draw.text), 'height')}`,
        ];
    const result = (role: Role, text: string, from: Reveal, label: string = role): string =>
      term(role, labelled(shows(reveal, from) ? text : word('?'), label));
    const inputs = hasNoDraw ? [offset] : [scale, draw];

    return [
      [
        term('point', POINT_LETTER[step.phase]),
        `= ${mean(step.parents.map(({ name }) => name))} + ${push[0]}`,
      ],
      [
        '',
        `${relation(...parents, ...inputs)} ${mean(parents.map(({ text }) => text))} + ${push[1]}`,
      ],
      [
        '',
        `${relation(average, offset)} ${result('average', average.text, 'average')} + ` +
          `${result('offset', bracketed(offset.text), 'height')} ${relation(average, offset, height)} ` +
          result('point', height.text, 'height', 'height'),
      ],
    ];
  };
}
