import { memo, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { change, setSliding } from '../../state/actions.ts';
import { readSetting, type Setting } from '../../state/settingKinds.ts';
import { SETTINGS, type ControlName, type SettingName } from '../../state/settings.ts';
import { specsFor, type TerrainSpec } from '../../state/specs.ts';
import { isNoise } from '../../terrain/methods.ts';
import { NumberBox } from '../../ui/NumberBox.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { useAppState, useSetting } from '../useAppState.ts';
import { CornerBoxes } from './CornerBoxes.tsx';

/** A noise has neither borders nor corners. Each of these shapes the terrains picked out. */
const SHAPES: Partial<Record<SettingName, (specs: TerrainSpec[]) => TerrainSpec[]>> = {
  corners: (specs) => specs,
  edges: (specs) => specs.slice(0, 1),
  edges2: (specs) => specs.slice(1),
};
const SEEDS_OFFERED = 10_000;

const release = (): void => setSliding(false);

function holdSlider(press: PointerEvent): void {
  if (press.button !== 0) return;
  setSliding(true);
  // On the window, since the slider may be gone by then.
  for (const type of ['pointerup', 'pointercancel'])
    addEventListener(type, release, { once: true });
}

/** Any setting's control, built from its row in `SETTINGS`. */
export const Control = memo(function Control({ name }: { name: ControlName }): ReactElement {
  const row = SETTINGS[name].control;
  const { label } = row;
  const value = useSetting(name);
  const disabled = useAppState(({ settings }) => {
    const shaped = SHAPES[name]?.(specsFor(settings)) ?? [];
    return shaped.length > 0 && shaped.every(({ params }) => isNoise(params.method));
  });
  const set = (wanted: unknown): void => change({ [name]: wanted });
  const box = (
    <NumberBox
      label={label}
      read={(text) => readSetting(label, SETTINGS[name] as Setting<number>, text)}
      isSigned={SETTINGS[name].rule.accepts(-1)}
      value={value as number}
      onChange={set}
    />
  );

  function input(): ReactElement {
    switch (row.kind) {
      case 'slider':
        return (
          <>
            <input
              type="range"
              aria-label={label}
              min={row.low}
              max={row.high}
              step={row.step}
              value={value as number}
              onChange={(event) => set(event.target.valueAsNumber)}
              onPointerDown={holdSlider}
            />
            {row.typed && box}
          </>
        );
      case 'menu':
        return (
          <select
            aria-label={label}
            disabled={disabled}
            value={value as string}
            onChange={(event) => set(row.options[event.target.selectedIndex][0])}
          >
            {row.options.map(([option, text]) => (
              <option key={option} value={option}>
                {text}
              </option>
            ))}
          </select>
        );
      case 'tabs':
        return <Tabs label={label} options={row.options} value={value as string} onChange={set} />;
      case 'seed':
        return (
          <>
            {box}
            <button
              type="button"
              onClick={() =>
                set(
                  ((value as number) + 1 + Math.floor(Math.random() * (SEEDS_OFFERED - 1))) %
                    SEEDS_OFFERED,
                )
              }
            >
              Another
            </button>
          </>
        );
      case 'corners':
        return <CornerBoxes disabled={disabled} />;
      case 'switch':
        return (
          <Switch isOn={value as boolean} onChange={set}>
            {label}
          </Switch>
        );
    }
  }

  if (row.kind === 'switch') return input();
  return (
    <div className="control" data-setting={name}>
      <span aria-hidden>{label}</span>
      {input()}
    </div>
  );
});

export function Controls({
  names,
  children,
}: {
  names: readonly ControlName[];
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="controls">
      {names.map((name) => (
        <Control key={name} name={name} />
      ))}
      {children}
    </div>
  );
}
