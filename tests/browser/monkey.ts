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

  function using<Target extends HTMLElement>(selector: string, act: (target: Target) => unknown) {
    return async () => {
      const target = oneOf(
        [...document.querySelectorAll<Target>(selector)].filter(
          (element) =>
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
    [12, using('.transport button', click)],
    [18, using('.app button:not(.transport *), summary, .switch', click)],
    [4, using('.hand-edits button', click)],
    [8, using('.teach button', click)],
    [1, using('.stage [popovertarget]', click)],
    [8, using('[role=application], .grid-grip, .point-picker, .timeline', stroke)],
    [8, using('[role=spinbutton], .line-grip, .line-handle', stroke)],
    [4, using('[role=spinbutton]', typeInFormula)],
    [3, using('[role=application], [role=slider], [role=spinbutton]', (target) => target.focus())],
    [4, using('a.try', click)],
    [1, using('.nav a, .prose a:not(.try, [download], [href^="#"], [href^=http])', click)],
    [2, using('.prose > section', (section) => section.scrollIntoView())],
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

  /** Returns whether there was a step for the panels to agree on. */
  function check() {
    const text = (selector: string) => document.querySelector(selector)?.textContent ?? '';
    const shown = ['.stage', '.practice[open]', 'main:not(.lesson)'].map(text).join();
    const nonsense = /.{0,40}(NaN|Infinity|(?<!!== )undefined|\[object).{0,40}/.exec(shown);
    if (nonsense) throw new Error(`The page says "${nonsense[0]}"`);
    if (text('.retry')) throw new Error(text('.retry'));

    const told = /^The (?:centre|midpoint) \((\d+),\s(\d+)\).* to (\S+)\.$/.exec(
      text('.narration-sentence'),
    );
    if (!told || !document.querySelector('.steps .katex')) return false;
    const [sentence, x, y, height] = told;
    const inGrid = document.querySelector<SVGElement>('.steps .grid-new')?.dataset.point;
    const atom = '.steps [data-part=point] .part-numbers .atom';
    // Beside a number that can be typed, there may be a note on what was.
    const inFormula = text(`${atom} [role=spinbutton]`) || text(atom);
    const inCode = text('.code dl');
    const agree =
      (!inGrid || inGrid === `${x},${y}`) &&
      inFormula === height &&
      (!inCode || (inCode.includes(`${x}, ${y}`) && inCode.endsWith(height)));
    if (!agree)
      throw new Error(`The panels disagree: ${[sentence, inGrid, inFormula, inCode].join(' | ')}`);
    return true;
  }

  async function monkey(count: number) {
    const done: string[] = [];
    let agreements = 0;
    let edits = 0;
    while (done.length < count) {
      const action = await oneOf(actions)();
      if (!action) continue;
      done.push(action);
      skipped += 100;
      // Mostly faster than frames, as an impatient reader is. React needs only a microtask.
      await (done.length % 5 ? Promise.resolve() : new Promise((resolve) => setTimeout(resolve)));
      edits += Number(document.querySelector('.grid-moved') !== null);
      try {
        agreements += Number(check());
      } catch (cause) {
        throw new Error(
          `${String(cause)} at ${location.search} after ${done.slice(-5).join('; ')}`,
        );
      }
    }
    skipped += 30_000;
    return { agreements, edits };
  }
  Object.assign(window, { monkey });
}
