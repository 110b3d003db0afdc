// The types of src/platform/engine_exports.c, which says what each function does.
export type Address = number;

export interface EngineOptions {
  wasm: BufferSource;
  canvas: HTMLCanvasElement;
  present(
    stage: Address,
    width: number,
    height: number,
    left: number,
    bottom: number,
    right: number,
    top: number,
  ): void;
  notify(stage: Address, events: number): void;
}

export interface EngineExports {
  /** Replaced whenever the memory grows. */
  readonly HEAPU8: Uint8Array;
  _allocate(size: number): Address;
  _memory_in_use(): number;
  _open_window(): number;
  _set_context_lost(lost: boolean): void;
  _add_stage(): Address;
  _remove_stage(stage: Address): void;
  _configure(stage: Address, red: number, green: number, blue: number, alpha: number): void;
  _place(
    stage: Address,
    width: number,
    height: number,
    pixelRatio: number,
    visibility: number,
    reducedMotion: boolean,
  ): void;
  _set_owns_window(stage: Address, owns: boolean): void;
  _make_model(logo: Address, imageCount: number): Address;
  _destroy_model(model: Address): void;
  _set_model_image(
    model: Address,
    index: number,
    pixels: Address,
    width: number,
    height: number,
  ): void;
  _show(stage: Address, model: Address, seconds: number): void;
  _set_page_image(
    stage: Address,
    unit: number,
    pixels: Address,
    width: number,
    height: number,
  ): void;
  _point(stage: Address, action: number, x: number, y: number): void;
  _scroll(stage: Address, top: number, windowHeight: number, scrolled: number): void;
  _seek(stage: Address, progress: number): void;
  _play(
    stage: Address,
    to: number,
    seconds: number,
    x1: number,
    y1: number,
    x2: number,
    y2: number,
  ): void;
  _progress_of(stage: Address): number;
  _aspect_of(stage: Address): number;
  _pick(stage: Address, x: number, y: number): Address;
  _flush(stage: Address): void;
  _draw(
    stage: Address,
    time: number,
    hasCentre: boolean,
    x: number,
    y: number,
    z: number,
    width: number,
    height: number,
  ): number;
}

// The enums of src/scene/scene.h.
export const Visibility = { offScreen: 0, onScreen: 1, inFullView: 2 } as const;
export const PointerAction = { move: 0, leave: 1, lift: 2, keyboard: 3 } as const;
export const SceneEvent = { playEnded: 1, journeyEnded: 2 } as const;
