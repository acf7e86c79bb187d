import { endStory, tellStory } from '../../state/clock.ts';
import { writeLink } from '../../state/link.ts';
import {
  completePreset,
  type Preset,
  type SettingName,
  type Settings,
} from '../../state/settings.ts';
import { asksFirst, move, play, type Direction } from '../../state/stepping.ts';
import { change, placedIn, setStage, store } from '../../state/store.ts';
import { SHARE_ID } from '../controls/ShareMenu.tsx';
import { CUES, cueIndexOf } from './cues.ts';

export function goToCue(index: number): void {
  endStory();
  // The teacher's own Predict lasts. The script's ends with its beat.
  const wasScripted = CUES[cueIndexOf(store.getState().settings)].stage.predict;
  setStage({ ...(wasScripted && { predict: false }), ...CUES[index].stage });
}

/** Steps and scenes alike. Within a scene, whatever the teacher has changed stays changed. */
export function click(direction: Direction): void {
  const state = store.getState();
  const index = cueIndexOf(state.settings);
  if (direction < 0 && state.settings.ask && !CUES[index].stage.ask) return move(-1);
  const [from, to] = [CUES[index], CUES[index + direction]];
  if (!to) return;
  document.getElementById(SHARE_ID)?.togglePopover(to.shares === true);
  if (to.stage.scene !== from.stage.scene) return goToCue(index + direction);

  const isOneStepOn = direction > 0 && to.set.step === placedIn(state) + 1;
  if (isOneStepOn && asksFirst(state) && !from.stage.ask) return move(1);

  const target = completePreset({ view: 'present', ...to.stage });
  const changed = Object.keys(direction > 0 ? to.set : from.set) as SettingName[];
  const patch: Preset = Object.fromEntries(changed.map((name) => [name, target[name]]));
  endStory();
  change({ ask: target.ask, point: null, ...patch, beat: target.beat }, { playing: false });
  if (isOneStepOn) tellStory();
  if (direction > 0 && to.plays) play();
}

export function isOffScript(settings: Settings): boolean {
  const { stage, plays } = CUES[cueIndexOf(settings)];
  const { view, predict, ask, speed, step } = settings;
  return (
    writeLink(settings) !==
    writeLink(completePreset({ ...stage, view, predict, ask, speed, ...(plays && { step }) }))
  );
}
