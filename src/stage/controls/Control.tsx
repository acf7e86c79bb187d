import { memo, use, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { readSetting, type Setting } from '../../state/settingKinds.ts';
import {
  drawOtherSeed,
  SETTINGS,
  type ControlName,
  type SettingName,
} from '../../state/settings.ts';
import { specsFor, type TerrainSpec } from '../../state/specs.ts';
import { isNoise } from '../../terrain/methods.ts';
import type { Corners } from '../../terrain/parameters.ts';
import { NumberBox } from '../../ui/NumberBox.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { StageParts } from '../parts.ts';
import { useFigureState, useSetting, useFigure } from '../useFigure.ts';
import { CornerBoxes } from './CornerBoxes.tsx';

/** A noise has neither borders nor corners. Each of these shapes the terrains picked out. */
const SHAPES: Partial<Record<SettingName, (specs: TerrainSpec[]) => TerrainSpec[]>> = {
  corners: (specs) => specs,
  edges: (specs) => specs.slice(0, 1),
  edges2: (specs) => specs.slice(1),
};

/** Any setting's control, built from its row in `SETTINGS`. */
export const Control = memo(function Control({ name }: { name: ControlName }): ReactElement {
  const row = SETTINGS[name].control;
  const { label } = row;
  const value = useSetting(name);
  const wraps = useSetting('edges') === 'wrap';
  const disabled = useFigureState(({ settings }) => {
    const shaped = SHAPES[name]?.(specsFor(settings)) ?? [];
    return shaped.length > 0 && shaped.every(({ params }) => isNoise(params.method));
  });
  const { change, hold } = useFigure();
  function holdSlider(press: PointerEvent): void {
    if (press.button !== 0) return;
    hold('slider');
    const listening = new AbortController();
    function release(): void {
      listening.abort();
      hold(null);
    }
    // On the window, since the slider may be gone by then.
    for (const type of ['pointerup', 'pointercancel'])
      addEventListener(type, release, { signal: listening.signal });
  }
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
            {row.ends && <small>{row.ends[0]}</small>}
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
            {row.ends && <small>{row.ends[1]}</small>}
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
            <button type="button" onClick={() => set(drawOtherSeed(value as number))}>
              Another
            </button>
          </>
        );
      case 'corners':
        return (
          <CornerBoxes
            corners={value as Corners}
            areOne={wraps}
            disabled={disabled}
            onChange={set}
          />
        );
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

/** A view's own row of controls. In the lesson they stand in the text instead. */
export function ViewControls({ children }: { children: ReactNode }): ReactElement | false {
  return use(StageParts).includes('controls') && <div className="view-controls">{children}</div>;
}
