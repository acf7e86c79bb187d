import { renderToStaticMarkup } from 'react-dom/server';
import { SECTIONS } from '../../content/sections.ts';
import { TEACHING_COMPONENTS } from '../../src/pages/lesson/components.ts';
import { FigureProvider } from '../../src/stage/useFigure.ts';
import { createFigure } from '../../src/state/figure.ts';
import { pickSettings, SETTING_NAMES, type Preset } from '../../src/state/settings.ts';

const PROSE = import.meta.glob('../../content/sections/*.mdx', { eager: true, import: 'default' });

const toText = (node) =>
  renderToStaticMarkup(node)
    .replace(/<math.*?<\/math>/gs, '')
    .replace(/<[^>]*>/g, '');

/** A section's words as a reader sees them, and the settings of each of its marked phrases. */
export function readProse(id: string) {
  const Prose = PROSE[`../../content/sections/${id}.mdx`];
  const { preset } = SECTIONS.find((section) => section.id === id)!;
  const marked = [];
  function Try({ children, ...props }) {
    marked.push([children, pickSettings(props, SETTING_NAMES)]);
    return children;
  }
  const text = toText(
    <FigureProvider value={createFigure(preset, false)}>
      <Prose components={{ ...TEACHING_COMPONENTS, Try }} />
    </FigureProvider>,
  );
  const phrases: Record<string, Preset> = Object.fromEntries(
    marked.map(([children, settings]) => [toText(children), settings]),
  );
  /** The number that a sentence gives. It fails if the sentence is gone. */
  function quoted(pattern: RegExp) {
    const found = pattern.exec(text);
    if (!found) throw new Error(`${id} no longer says ${pattern}`);
    return Number(found[1]);
  }
  /** What the section's figure shows after one of its phrases, or at rest. */
  function shownAfter(phrase?: string) {
    const figure = createFigure(preset);
    if (phrase && !phrases[phrase]) throw new Error(`${id} has no phrase “${phrase}”`);
    if (phrase) figure.applyPhrase(phrases[phrase]);
    return figure.getState().shown;
  }
  return { text, phrases, quoted, shownAfter };
}
