const KATEX_FONTS_USED =
  /KaTeX_(Main-(Regular|Bold|Italic)|Math-\w+|(AMS|Caligraphic|Size\d)-Regular)\.woff2/;

/**
 * Keeps the KaTeX fonts that the formulas and a teacher's captions need, as woff2, and shows text
 * while they load. A browser fetches only those that are on show.
 */
export const fewerKatexFonts = {
  postcssPlugin: 'fewer-katex-fonts',
  AtRule: {
    'font-face'(rule: {
      toString: () => string;
      remove: () => void;
      walkDecls: (visit: (declaration: { prop: string; value: string }) => void) => void;
    }): void {
      if (!rule.toString().includes('KaTeX_')) return;
      if (!KATEX_FONTS_USED.test(rule.toString())) return rule.remove();
      rule.walkDecls((declaration) => {
        if (declaration.prop === 'src') [declaration.value] = declaration.value.split(',');
        if (declaration.prop === 'font-display') declaration.value = 'swap';
      });
    },
  },
};
