/**
 * Runs in the page. Does to it what a browser's translation does: swaps each text node for nested
 * `<font>` elements, now and whenever one appears. The words stay. React then throws if it moves
 * such a node, and this logs an error if it changes one, since the reader would never see that.
 */
export function translatePage() {
  const UNTRANSLATED = '[translate=no], script, style, textarea, option, svg, font';
  const places = new WeakMap<Node, string>();
  const stale = new MutationObserver((changes) => {
    for (const { target } of changes)
      console.error(`Translated text went stale: “${target.nodeValue}” in ${places.get(target)}`);
  });

  function translate(root: Node) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = root instanceof Text ? [root] : [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!parent || !text.data.trim() || parent.closest(UNTRANSLATED)) continue;
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = text.data;
      places.set(text, parent.outerHTML.slice(0, 200));
      text.replaceWith(font);
      stale.observe(text, { characterData: true });
    }
  }

  translate(document.body);
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach(translate);
  }).observe(document.body, { childList: true, subtree: true });
}
