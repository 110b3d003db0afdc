// The types of src/platform/engine_exports.c. src/logo_dissolve.h says what each function does.
import type { Address } from '../common/heap.ts';

/** These take a stage's address first. Here are the rest of their arguments. */
export interface StageExports {
  _remove_stage: [];
  _configure: [];
  _set_colours: readonly [red: number, green: number, blue: number, alpha: number, page: number];
  _place: [
    width: number,
    height: number,
    pixelRatio: number,
    visibility: number,
    reducedMotion: boolean,
    fills: boolean,
    rightToLeft: boolean,
    underlay: number,
    handheld: boolean,
  ];
  _show: [logo: Address, seconds: number];
  _show_next: [logo: Address];
  _refresh: [logo: Address];
  _set_image: [slot: number, pixels: Address, width: number, height: number];
  _point: [action: number, x: number, y: number];
  _scroll: [top: number, windowHeight: number, scrolled: number, sectionHeight: number];
  _set_timing: readonly [
    seconds: number,
    delay: number,
    x1: number,
    y1: number,
    x2: number,
    y2: number,
  ];
  _seek: [progress: number];
  _play: [to: number, seconds: number, x1: number, y1: number, x2: number, y2: number];
  _progress: [];
  _aspect: [];
  _bleed: [];
  _hole: [];
  _wake: [];
  _request_shaders: [];
  _next_event: [];
  _stage_error: [];
  _pick: [x: number, y: number];
  _draw: [];
  _traits: [];
  _pose: [pose: Address];
  _draw_pose: [pose: Address, width: number, height: number];
}

export type EngineExports = {
  [Name in keyof StageExports]: (stage: Address, ...rest: StageExports[Name]) => number;
} & {
  _allocate(size: number): Address;
  _release(block: Address): void;
  _memory_in_use(): number;
  _detect_format(
    head: Address,
    size: number,
    fileSize: number,
    name: Address,
    format: Address,
  ): Address;
  _import_overlay(pixels: Address, width: number, height: number): Address;
  _last_error(): Address;
  _open_window(): Address;
  _step(): number;
  _prepare(): number;
  _trim(): void;
  _set_context_lost(lost: boolean): void;
  _add_stage(): Address;
  _blank_parameters(): Address;
  _make_pose(
    time: number,
    hasCentre: boolean,
    x: number,
    y: number,
    z: number,
    dx: number,
    dy: number,
    progress: number,
    videoSeconds: number,
    loops: boolean,
  ): Address;
};

/** The frame lies at the window's bottom left. `changed` is an ld_rect. */
export type Presented = [width: number, height: number, changed: Address, ownsWindow: number];

export interface EngineOptions {
  wasm: BufferSource;
  canvas: HTMLCanvasElement;
  begin(stage: Address): void;
  isLinked(program: WebGLProgram): boolean;
  fetchShader(name: Address, source: Address): boolean;
  present(stage: Address, ...frame: Presented): void;
}
