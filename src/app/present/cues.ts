import { SCENES } from '../../../content/scenes.ts';
import type { Preset, Settings } from '../../state/settings.ts';

/** One press of the clicker. */
export interface Cue {
  say: string;
  /** Starts playback. */
  plays?: boolean;
  /** Opens the QR code. */
  shares?: boolean;
  /** What this press changes. */
  set: Preset;
  /** The whole stage after it, if nobody has left the script. */
  stage: Preset & Pick<Settings, 'scene' | 'beat'>;
}

export const CUES: Cue[] = SCENES.flatMap(({ stage, beats }, sceneIndex) => {
  let sofar = stage;
  return beats.map(({ say, plays, shares, ...set }, beatIndex) => {
    sofar = { ...sofar, ...set };
    return {
      say,
      plays,
      shares,
      set,
      stage: { ...sofar, scene: sceneIndex + 1, beat: beatIndex + 1 },
    };
  });
});

/** A place beyond the end of a scene, or of the class, is that end. */
export function cueIndexOf({ scene, beat }: Pick<Settings, 'scene' | 'beat'>): number {
  return CUES.findLastIndex(
    ({ stage }) => stage.scene < scene || (stage.scene === scene && stage.beat <= beat),
  );
}
