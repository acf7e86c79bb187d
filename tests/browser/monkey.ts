// Both functions run inside the page, so they can use nothing from outside themselves.

/** Counts the WebGL objects that exist, by kind. Drawing is skipped: in software it would take an hour. */
export function watchGpu() {
  const { prototype } = WebGL2RenderingContext;
  const after = (name: string, note: (made: unknown, given: unknown) => void) =>
    Reflect.set(
      prototype,
      name,
      new Proxy(Reflect.get(prototype, name), {
        apply(method, gl, args) {
          const result = Reflect.apply(method, gl, args);
          note(result, args[0]);
          return result;
        },
      }),
    );
  const gpu: Record<string, number> = {};
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Program', 'VertexArray']) {
    const live = new Set();
    gpu[kind] = 0;
    after(`create${kind}`, (made) => (gpu[kind] = live.add(made).size));
    after(`delete${kind}`, (_, given) => (live.delete(given), (gpu[kind] = live.size)));
  }
  Object.assign(prototype, { drawElements() {}, drawArrays() {}, clear() {} });
  Object.assign(window, { gpu });
}

/** Adds `window.monkey(count)`, which acts at random and throws as soon as the page looks wrong. */
export function installMonkey(seed: number) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const oneOf = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];

  // The address allows so many updates in 30 seconds, which people take and a monkey does not.
  let skipped = 0;
  const now = performance.now.bind(performance);
  performance.now = () => now() + skipped;

  const LEAVES_THE_PAGE = /Print|Reload|Copy|Full screen|a file|files|Save|Download|One file/;
  const TYPED = [
    '0',
    '1',
    '2,5',
    '−4',
    '7/3',
    ' 12 ',
    '3',
    '1e9',
    '1e-9',
    '1,000',
    '',
    'x',
    '1/0',
    '<b>',
  ];
  const KEYS = [
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
    'ArrowLeft',
    'ArrowUp',
    'ArrowDown',
    'PageDown',
    'PageDown',
    'PageUp',
    'Home',
    'End',
    'Enter',
    ' ',
    '?',
  ];

  /** In the lesson, a reader acts on the sections that are on screen. */
  function isInReach(element: Element) {
    const box = element.closest('.lesson > section')?.getBoundingClientRect();
    return !box || (box.bottom > 0 && box.top < innerHeight);
  }
  function using<Target extends HTMLElement>(selector: string, act: (target: Target) => unknown) {
    return async () => {
      const target = oneOf(
        [...document.querySelectorAll<Target>(selector)].filter(
          (element) =>
            isInReach(element) &&
            element.checkVisibility({ visibilityProperty: true }) &&
            !(
              element.matches('a, button') &&
              LEAVES_THE_PAGE.test(`${element.textContent} ${element.ariaLabel}`)
            ),
        ),
      );
      if (target) await act(target);
      return target && `${selector} ${target.ariaLabel ?? target.textContent?.slice(0, 30)}`;
    };
  }
  function enter(input: HTMLInputElement | HTMLSelectElement, value: string) {
    // React would not notice a plain assignment.
    Reflect.set(Object.getPrototypeOf(input), 'value', value, input);
    for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
  }
  function chooseSpot(target: Element) {
    const { x, y, width, height } = target.getBoundingClientRect();
    return { clientX: x + random() * width, clientY: y + random() * height };
  }
  function click(target: Element) {
    const options = { bubbles: true, cancelable: true, ...chooseSpot(target) };
    target.dispatchEvent(new MouseEvent('click', options));
  }
  /** A tap or a drag. Now and then a key interrupts it, or the browser takes it for a scroll. */
  async function stroke(target: Element) {
    const spot = chooseSpot(target);
    // Only a pointer that exists can be captured, and the mouse's number is 1.
    const pointer = { pointerId: 1, pointerType: oneOf(['mouse', 'mouse', 'touch']) };
    async function send(type: string) {
      const options = { bubbles: true, cancelable: true, ...pointer, ...spot };
      (target.isConnected ? target : document.body).dispatchEvent(new PointerEvent(type, options));
      await Promise.resolve();
    }
    await send('pointerdown');
    for (let moves = oneOf([0, 0, 1, 2]); moves > 0; moves--) {
      const reach = oneOf([20, 200, 2000]);
      spot.clientX += reach * (random() - 0.5);
      spot.clientY += reach * (random() - 0.5);
      await send('pointermove');
      if (random() < 0.1) press();
    }
    await send(random() < 0.1 ? 'pointercancel' : 'pointerup');
  }
  function press(key = oneOf(KEYS), held: KeyboardEventInit = { shiftKey: random() < 0.3 }) {
    const options = { key, ...held, bubbles: true, cancelable: true };
    document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', options));
    return `key ${key}`;
  }
  async function type(box: HTMLInputElement) {
    box.focus();
    enter(box, oneOf(TYPED));
    await Promise.resolve();
    if (random() < 0.5) press(oneOf(['Enter', 'Escape']), {});
    box.blur();
  }
  async function typeInFormula(number: HTMLElement) {
    number.focus();
    press('Enter', {});
    await Promise.resolve();
    if (document.activeElement instanceof HTMLInputElement) await type(document.activeElement);
  }
  /** Mostly it waits for the figure to wake. Otherwise what follows meets one that is still asleep. */
  async function scroll() {
    const section = oneOf([...document.querySelectorAll('.lesson > section')]);
    if (!section) return undefined;
    const { top, height } = section.getBoundingClientRect();
    scrollBy(0, top + random() * Math.max(0, height - innerHeight));
    for (let frames = oneOf([0, 60, 60]); frames > 0 && !section.querySelector('.panel'); frames--)
      await new Promise(requestAnimationFrame);
    return `scroll #${section.id}`;
  }
  /** Never further back than the first entry, which would leave the page. */
  async function travel() {
    const [way, isOpen] = oneOf([
      ['back', navigation.canGoBack],
      ['back', navigation.canGoBack],
      ['forward', navigation.canGoForward],
    ] as const);
    if (!isOpen) return undefined;
    // The page may write the address meanwhile, which calls the journey off.
    await navigation[way]().finished?.catch(() => {});
    return way;
  }

  const weighted: [number, () => string | undefined | Promise<string | undefined>][] = [
    [20, press],
    [2, () => press('z', { ctrlKey: true })],
    [1, travel],
    [12, using('.transport button, .figure-bar button', click)],
    [18, using('.app button:not(.transport *), summary, .switch', click)],
    [4, using('.undo button', click)],
    [8, using('.teach button', click)],
    [1, using('.stage [popovertarget]', click)],
    [8, using('[role=application], .grid-grip, .point-picker, .timeline', stroke)],
    [8, using('[role=spinbutton], .line-grip, .line-handle', stroke)],
    [4, using('[role=spinbutton]', typeInFormula)],
    [3, using('[role=application], [role=slider], [role=spinbutton]', (target) => target.focus())],
    [8, using('a.try', click)],
    [1, using('.nav a, .prose a:not(.try, [download], [href^="#"], [href^=http])', click)],
    [5, scroll],
    [
      6,
      using<HTMLInputElement>('[type=range]', (slider) =>
        enter(slider, String(+slider.min + random() * (+slider.max - +slider.min))),
      ),
    ],
    [
      4,
      using<HTMLSelectElement>('select:enabled', (menu) =>
        enter(menu, oneOf([...menu.options]).value),
      ),
    ],
    [6, using('[type=text]:enabled, textarea', type)],
  ];
  const actions = weighted.flatMap(([weight, action]) => Array(weight).fill(action));

  /** Returns whether the figure has a step for its panels to agree on. */
  function checkFigure(figure: Element) {
    // An exercise in the section's text has a grid and a step of its own.
    const all = <Part extends Element>(selector: string) =>
      [...figure.querySelectorAll<Part>(selector)].filter((part) => !part.closest('.practice'));
    const text = (selector: string) => all(selector)[0]?.textContent ?? '';
    const told = /^The (?:centre|midpoint) \((\d+),\s(\d+)\).*\s(\S+)\.$/.exec(
      text('.narration-sentence'),
    );
    const atom = all('.formula .atom[data-role=point]:not(.atom-letter)').at(-1);
    if (!told || !atom || !figure.querySelector('.steps')) return false;
    const [sentence, x, y, height] = told;
    const inGrid = all<SVGElement>('.grid-new')[0]?.dataset.point;
    // Beside a number that can be typed, there may be a note on what was.
    const inFormula = (atom.querySelector('[role=spinbutton]') ?? atom).textContent;
    const inCode = text('.code dl');
    const agree =
      (!inGrid || inGrid === `${x},${y}`) &&
      inFormula === height &&
      (!inCode || (inCode.includes(`${x}, ${y}`) && inCode.endsWith(height)));
    if (!agree)
      throw new Error(`The panels disagree: ${[sentence, inGrid, inFormula, inCode].join(' | ')}`);
    return true;
  }

  function check() {
    const all = (selector: string) => [...document.querySelectorAll(selector)];
    const shown = all('.stage, .in-text, .practice[open], main:not(.lesson)')
      .map(({ textContent }) => textContent)
      .join();
    const nonsense = /NaN|Infinity|(?<!!== )undefined|\[object/.exec(shown)?.index;
    if (nonsense !== undefined)
      throw new Error(`The page says "${shown.slice(Math.max(0, nonsense - 40), nonsense + 50)}"`);
    for (const failure of all('.retry')) throw new Error(failure.textContent);
    // A section's text may hold some of its figure's panels.
    return all('.stage').filter((stage) => checkFigure(stage.closest('section') ?? stage)).length;
  }

  /** What it has done so far, so that a test can tell that it met each kind of thing. */
  const tally = { agreements: 0, edits: 0, phrases: 0, scrolls: 0, undos: 0, resets: 0 };

  async function monkey(count: number) {
    const done: string[] = [];
    while (done.length < count) {
      const action = await oneOf(actions)();
      if (!action) continue;
      done.push(action);
      skipped += 100;
      // Mostly faster than frames, as an impatient reader is. React needs only a microtask.
      await (done.length % 5 ? Promise.resolve() : new Promise((resolve) => setTimeout(resolve)));
      tally.edits += Number(document.querySelector('.grid-moved') !== null);
      tally.phrases += Number(action.startsWith('a.try'));
      tally.scrolls += Number(action.startsWith('scroll'));
      tally.undos += Number(action.endsWith(' Undo'));
      tally.resets += Number(action.endsWith(' Reset'));
      try {
        tally.agreements += check();
      } catch (cause) {
        const place = location.search + location.hash;
        throw new Error(`${String(cause)} at ${place} after ${done.slice(-5).join('; ')}`);
      }
    }
    skipped += 30_000;
  }
  Object.assign(window, { monkey, tally });
}
