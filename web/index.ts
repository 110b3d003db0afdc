// The module that pages load: dist/logo-dissolve.js.
import { LogoDissolve } from './element.ts';

export type { LogoDissolveEventMap } from './attributes.ts';
export type { PlayOptions } from './element.ts';
export { memoryInUse } from './engine/engine.ts';
export type { Hit, Pose } from './engine/stage.ts';
export type { ErrorCode, ErrorDetail } from './errors.ts';
export type { LogoInfo } from './load/logo.ts';
export type { LogoDissolveAttributes, Settings } from './parameters.ts';
export type { SnapshotOptions } from './snapshot.ts';
export { LogoDissolve };

declare global {
  interface HTMLElementTagNameMap {
    'logo-dissolve': LogoDissolve;
  }
}

// A server has no registry, and a page may load two copies.
if (globalThis.customElements && !customElements.get('logo-dissolve'))
  customElements.define('logo-dissolve', LogoDissolve);
