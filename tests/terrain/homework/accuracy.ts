// Prints the figures in docs/homework.md: `npm run accuracy:homework`.
import { HELD_OUT_PROGRAMS, PROGRAMS, UNSEEN_PROGRAMS } from '../mutants/programs.ts';
import { STRUCTURES } from '../mutants/structures.ts';
import { asItIs, scorePrograms, withOneBug, withTwoBugs, DEFAULT, OTHER } from './score.ts';

const SOUND = [...PROGRAMS, ...HELD_OUT_PROGRAMS, ...UNSEEN_PROGRAMS];
const FAULTY = Object.values(STRUCTURES);

const rows = (
  [
    ['One bug', SOUND, withOneBug, DEFAULT],
    ['One bug', SOUND, withOneBug, OTHER],
    ['One bug', SOUND, withOneBug, { ...DEFAULT, decimals: 2 }],
    ['Two bugs', SOUND, withTwoBugs, DEFAULT],
    ['A wrong structure', FAULTY, asItIs, DEFAULT],
    ['A wrong structure', FAULTY, asItIs, OTHER],
    ['A wrong structure and a bug', FAULTY, withOneBug, DEFAULT],
  ] as const
).map(([set, programs, breaker, trial]) => {
  const { judged, passed, unnamed, untrue } = scorePrograms([...programs], breaker, trial);
  const named = judged - passed.length - unnamed.length - untrue.length;
  console.log(`${set}: ${named} of ${judged} explained`);
  for (const line of [...passed, ...untrue]) console.log(line);
  return {
    set,
    size: trial.size,
    decimals: trial.decimals,
    programs: judged,
    'not called wrong': passed.length,
    'first point explained': `${((100 * named) / judged).toFixed(1)}%`,
    'a false sentence': untrue.length,
  };
});
console.table(rows);
