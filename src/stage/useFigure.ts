import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Figure, FigureState } from '../state/figure.ts';
import type { SettingName, Settings } from '../state/settings.ts';

export const FigureProvider = createContext<Figure | null>(null);

/** The figure that a panel, control or phrase belongs to, with its actions. */
export function useFigure(): Figure {
  const figure = use(FigureProvider);
  if (!figure) throw new Error('This part needs a FigureProvider around it.');
  return figure;
}

export function useFigureState<Slice>(select: (state: FigureState) => Slice): Slice {
  return useStore(useFigure(), select);
}

export function useSetting<Name extends SettingName>(name: Name): Settings[Name] {
  return useFigureState((state) => state.settings[name]);
}
