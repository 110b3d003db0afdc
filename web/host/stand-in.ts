// What an element without children shows if it cannot draw or is slow to, and on paper if it has not yet: its
// picture or its words, plainly.

import { make } from '../common/dom.ts';
import { namesModel } from '../common/formats.ts';
import type { Explicit } from '../common/settings.ts';
import { layOutText, letteringOf } from '../content/lettering.ts';

export class StandIn {
  // A lazy picture that is not displayed is fetched only for printing.
  static readonly RULES = `
p { display: grid; place-content: center; height: 100%; margin: 0; container-type: size; white-space: pre-line }
img { width: 100cqw; height: 100cqh; object-fit: contain }
@media screen { .waiting { display: none } }`;

  /** The shape of the logo, where that is known before it has loaded. */
  aspect: number | undefined;
  readonly #element = make('p', { ariaHidden: 'true' });
  readonly #changed: () => void;
  #key = '';

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  update(host: HTMLElement, { src, text }: Explicit, shows: boolean, name: string): HTMLElement {
    this.#element.className = shows ? '' : 'waiting';
    const lettering = text && letteringOf(host);
    const key = JSON.stringify([src, text, name, lettering]);
    if (key === this.#key) return this.#element;
    this.#key = key;
    this.aspect = undefined;
    const words = make('span', {}, text || name);
    this.#element.replaceChildren(words);

    if (text && lettering) {
      const { width, height } = layOutText(text.slice(0, 1000), lettering);
      this.aspect = width / height || undefined;
      words.style.cssText = `white-space: pre; font-size: min(${96 / width}cqw, ${96 / height}cqh)`;
    } else if (src && !namesModel(src)) {
      const picture = make('img', { loading: 'lazy', alt: '', src });
      const settle = () => {
        if (key !== this.#key) return;
        this.aspect = picture.naturalWidth / picture.naturalHeight || undefined;
        if (!this.aspect) picture.replaceWith(words);
        this.#changed();
      };
      this.#element.replaceChildren(Object.assign(picture, { onload: settle, onerror: settle }));
    }
    return this.#element;
  }
}
