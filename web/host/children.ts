// Which of a wrapper's children shows. Its own shadow root decides, so they are not edited.
import { restyle } from '../common/dom.ts';

export const showOnly = (wrapper: Element, index: number): void =>
  restyle(
    wrapper.shadowRoot as ShadowRoot,
    `::slotted(:not(:nth-child(${index + 1}))) { display: none !important }`,
  );
