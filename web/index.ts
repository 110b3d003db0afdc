// The module that pages load: dist/logo-dissolve.js.
import { LogoDissolve } from './element/element.ts';
import { watchMarked } from './element/marked.ts';

export type { ErrorCode, ErrorDetail } from './common/errors.ts';
export type { LogoDissolveAttributes, Settings, Traits } from './common/parameters.ts';
export type { Format, Hit, LogoInfo, Pose } from './common/types.ts';
export type { LogoDissolveEventMap } from './element/attributes.ts';
export { defineEffect, definePreset, type PresetOptions } from './element/define.ts';
export type { PlayOptions, TransitionOptions } from './element/element.ts';
export type { SnapshotOptions } from './element/snapshot.ts';
export {
  type AnimationOptions,
  type DissolveOptions,
  dissolve,
  form,
  morph,
} from './transitions/calls.ts';
export { LogoDissolve };

/** Bytes of the engine's memory that hold something. */
export const memoryInUse = async (): Promise<number> =>
  (await (await import('./engine/engine.ts')).startEngine()).c._memory_in_use();

declare global {
  interface HTMLElementTagNameMap {
    'logo-dissolve': LogoDissolve;
  }
}

// A server has no registry, and a page may load two copies.
if (globalThis.customElements && !customElements.get('logo-dissolve')) {
  customElements.define('logo-dissolve', LogoDissolve);
  watchMarked();
}
