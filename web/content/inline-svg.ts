// An inline <svg> as a file of its own, with what the page's CSS and other SVGs give it.
import { cannotDraw } from '../common/errors.ts';
import { escapeXml, SVG } from './images.ts';

const INHERITED =
  /^(color$|fill|stroke|paint-order|marker-|font-(family|size|weight|style)|letter-spacing|text-anchor|visibility|shape-rendering|clip-rule)/;
const OWN =
  /^(display|opacity|filter|clip-path$|mask-image|mix-blend-mode|stop-|flood-|vector-effect|dominant-baseline|transform(-origin|-box)?$|rotate|scale|translate)/;

let names: string[] | undefined;

/** What is inherited is left to inheritance, so that a <use> still passes its own colours down. */
function styleOf(element: Element, isRoot: boolean): string {
  const style = getComputedStyle(element);
  const parent =
    isRoot || !element.parentElement ? undefined : getComputedStyle(element.parentElement);
  names ??= [...style].filter((name) => INHERITED.test(name) || OWN.test(name));
  const isShared = !!element.closest('defs, symbol');
  const declarations = names.flatMap((name) => {
    const value = style.getPropertyValue(name);
    const keepsOwn =
      isShared &&
      /currentcolor|var\(/i.test(
        `${element.getAttribute(name)} ${(element as SVGElement).style?.getPropertyValue(name)}`,
      );
    const isSpelt = INHERITED.test(name)
      ? value !== parent?.getPropertyValue(name) || element.hasAttribute(name)
      : !isRoot &&
        !(
          value === 'none' &&
          /^(transform|display)$/.test(name) &&
          (name === 'transform' || (element.localName !== 'svg' && element.matches('defs, symbol')))
        );
    return isSpelt && !keepsOwn ? `${name}: ${value.replace(/url\("[^"#]*#/, 'url("#')}` : [];
  });
  return [isRoot ? '' : (element.getAttribute('style') ?? ''), ...declarations].join(';');
}

function markupOf(node: Node, root?: string): string {
  if (!(node instanceof Element))
    return node.nodeType === Node.TEXT_NODE ? escapeXml(node.textContent ?? '') : '';
  if (/^(script|style|animate\w*|set)$/.test(node.localName) || node.namespaceURI !== SVG)
    return '';
  const attributes = new Map(
    [...node.attributes]
      .filter(({ name }) => /^(xlink:href|[a-z][\w-]*)$/i.test(name))
      .map(({ localName, value }) => [localName.replace(/.*:/, ''), value]),
  );
  const href = attributes.get('href');
  if (href && node.localName === 'use' && !href.startsWith('#'))
    throw cannotDraw(`a <use> of ${href}, from another file`, 'Put that SVG in the page itself');
  if (href && node.localName === 'image') attributes.set('href', new URL(href, node.baseURI).href);
  for (const name of root ? ['width', 'height', 'xmlns', 'transform', 'opacity'] : [])
    attributes.delete(name);
  attributes.set('style', styleOf(node, !!root));
  const spelt = [...attributes].map(([name, value]) => ` ${name}="${escapeXml(value)}"`).join('');
  return `<${node.localName}${root ?? ''}${spelt}>${[...node.childNodes].map((child) => markupOf(child)).join('')}</${node.localName}>`;
}

export function inlineSvgMarkup(svg: SVGSVGElement, width: number, height: number): string {
  const [, start = '', end = ''] =
    markupOf(svg, ` xmlns="${SVG}" width="${width}" height="${height}"`).match(
      /^(.*)(<\/svg>)$/s,
    ) ?? [];
  // Sprites and gradients may be defined anywhere in the page, and may name others in turn.
  let shared = '';
  const seen = new Set<string>();
  for (let unread = start; unread; ) {
    const ids = [...unread.matchAll(/(?:href="|url\((?:&quot;)?)#(.+?)(?:&quot;|"|\))/g)].map(
      ([, id = '']) => id,
    );
    const elements = ids
      .filter((id) => !seen.has(id) && seen.add(id))
      .map((id) => (svg.getRootNode() as Document).getElementById(id));
    unread = elements
      .map((element) => (element && !svg.contains(element) ? markupOf(element) : ''))
      .join('');
    shared += unread;
  }
  const style = getComputedStyle(svg);
  const variables = [...new Set((start + shared).match(/(?<=var\()--[\w-]+/g))].map(
    (name) => `${name}: ${style.getPropertyValue(name)};`,
  );
  return `${start.replace(' style="', `$&${escapeXml(variables.join(''))}`)}<defs>${shared}</defs>${end}`;
}
