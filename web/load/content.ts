// Content of the page as a source: what the browser shows there, painted again and traced.
import { describe } from '../content/describe.ts';
import type { Description } from '../content/items.ts';
import { paint } from '../content/paint.ts';
import type { Needs } from './needs.ts';
import { optionsOf, prefetchTracer, type Source, trace } from './source.ts';

/** Where `root` is `host`, it is only the wrapper of the content. */
export function openContent(root: Element, host: Element): Source {
  prefetchTracer();
  let known: { pageVersion: number; description: Description } | undefined;
  const describeFor = ({ pageVersion }: Needs) => {
    if (known?.pageVersion !== pageVersion)
      known = { pageVersion, description: describe(root, root === host) };
    return known.description;
  };
  return {
    name: 'The content',
    recipe: (needs) => [describeFor(needs), needs.fonts, needs.scheme],
    import: async (needs, signal) => {
      const description = describeFor(needs);
      const picture = await paint(description, host);
      return {
        ...(await trace(
          'The content',
          picture,
          needs.side,
          optionsOf('overlay', needs, false),
          signal,
        )),
        region: description.region,
      };
    },
  };
}
