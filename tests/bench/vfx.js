// VFX-JS on the same two elements, as its README shows.
import { VFX } from '@vfx-js/core';

const vfx = new VFX();
for (const element of document.querySelectorAll('img, h1'))
  vfx.add(element, { shader: 'glitch', overflow: 100 });
