// The @font-face rules that some text uses. An SVG image cannot see the page's fonts, so it needs its own.
import { failure } from '../common/failures.ts';
import { fetchFile } from '../common/fetch.ts';
import { keeping } from './images.ts';

/** A rule's descriptors, and what its addresses are relative to. */
type Rule = [style: CSSFontFaceRule['style'], base: string];

/** The page may use a sheet from another origin, and still not read it. */
const fetchSheet = keeping(async (address) => {
  const { file } = await fetchFile(new URL(address));
  return new CSSStyleSheet().replace(await file.text());
});

/** Adds the addresses of the sheets that it may not read to `closed`. */
function rulesIn(
  group: { cssRules: CSSRuleList; href?: string | null },
  base: string,
  closed: string[],
): Rule[] {
  const address = group.href || base;
  try {
    return [...group.cssRules].flatMap((rule): Rule[] => {
      if (rule instanceof CSSFontFaceRule) return [[rule.style, address]];
      const inner = rule instanceof CSSImportRule ? rule.styleSheet : rule;
      return inner && 'cssRules' in inner && !(rule instanceof CSSStyleRule)
        ? rulesIn(inner, address, closed)
        : [];
    });
  } catch {
    closed.push(address);
    return [];
  }
}

const keyOf = ({ family, weight, style, unicodeRange }: FontFace): string =>
  [family.replace(/["']/g, ''), weight, style, unicodeRange].join().toLowerCase();

/** A face spells its descriptors in the browser's own way. */
function faceOf([style]: Rule): FontFace {
  const explicit = (name: string) => style.getPropertyValue(name) || undefined;
  return new FontFace(explicit('font-family')?.replace(/["']/g, '') ?? '', 'local(none)', {
    weight: explicit('font-weight'),
    style: explicit('font-style'),
    unicodeRange: explicit('unicode-range'),
  });
}

/** The rule with only the file that a browser would choose, at a whole address. */
function spell([style, base]: Rule): string {
  const sources = style.getPropertyValue('src').match(/url\(".*?"\)[^,]*/g) ?? [];
  const [, address] =
    sources
      .find((source) => !/\.eot\b|format\("?(embedded-opentype|svg)/.test(source))
      ?.match(/"(.*?)"/) ?? [];
  const src = address ? `src: url("${new URL(address, base)}")` : '';
  return `@font-face { ${style.cssText.replace(address ? /\bsrc:(".*?"|[^;])*/ : '', () => src)} }`;
}

/** `texts` has the text in each CSS `font`. Rejects if one of their faces has no rule that can be read. */
export async function fontRulesFor(texts: Map<string, string>): Promise<string> {
  const loading = [...texts].map(([font, text]) => document.fonts.load(font, text).catch(() => []));
  const wanted = new Map((await Promise.all(loading)).flat().map((face) => [keyOf(face), face]));
  if (wanted.size === 0) return '';
  const found = new Map<string, Rule>();
  const closed: string[] = [];
  const search = (sheet: CSSStyleSheet, base: string) => {
    for (const rule of rulesIn(sheet, base, closed)) {
      const key = keyOf(faceOf(rule));
      if (wanted.has(key)) found.set(key, rule);
    }
  };
  for (const sheet of [...document.styleSheets, ...document.adoptedStyleSheets])
    search(sheet, document.baseURI);
  for (const address of closed)
    if (found.size < wanted.size)
      await fetchSheet(address).then(
        (sheet) => search(sheet, address),
        () => {},
      );
  for (const [key, { family }] of wanted)
    if (!found.has(key))
      throw failure(
        'unsupported',
        `The font ${family}`,
        'has no @font-face rule that can be read',
        'Serve its style sheet from this site, or with CORS',
      );
  return [...found.values()].map(spell).join('');
}
