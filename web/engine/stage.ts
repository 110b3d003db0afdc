// One element's handle in the engine. It turns values into numbers and back, and decides nothing.

import { contextOf } from '../common/canvas.ts';
import { pause } from '../common/deferred.ts';
import { DEFINED } from '../common/definitions.ts';
import type { LogoError } from '../common/errors.ts';
import { failure } from '../common/failures.ts';
import type { Address } from '../common/heap.ts';
import {
  EVENTS,
  LAYOUT,
  POINTERS,
  SLOTS,
  TRAITS,
  UNDERLAYS,
  VISIBILITIES,
} from '../common/layout.ts';
import type { Traits } from '../common/parameters.ts';
import type { Explicit } from '../common/settings.ts';
import type {
  Colours,
  Curve,
  Hit,
  Hole,
  LogoInfo,
  Measures,
  Pixels,
  Point,
  PointerAction,
  Pose,
  Slot,
} from '../common/types.ts';
import type { Client, Engine } from './engine.ts';
import type { StageExports } from './exports.ts';
import { entriesFor, writeParameters } from './parameters.ts';

export type StageEvent = (typeof EVENTS)[number];

export interface StageListener {
  /** The canvas to show, which has a picture; or none, for a blank frame. */
  painted(canvas: HTMLCanvasElement | null, hole: Hole): void;
  /** Nothing more is painted until the context is back. A copy of the last frame may be left. */
  contextLost(keepsFrame: boolean): void;
  happened(event: StageEvent): void;
  failed(error: LogoError): void;
}

/** Bytes into which an overlay's pixels can grow, so that they need not be moved. */
const GRID_ROOM = 1 << 18;

export class Stage implements Client {
  /** That of its logo's pixels, and so of its frames and colours. */
  colourSpace: PredefinedColorSpace = 'srgb';
  readonly #engine: Engine;
  readonly #listener: StageListener;
  /** 0 once it is destroyed. */
  #address: Address;
  #isCustom = false;
  #failure: LogoError | undefined;
  /** Absent while this stage owns the engine's window. */
  #copy: CanvasRenderingContext2D | null | undefined;
  /** What each setter was last given. To repeat one would cost a frame, and a pose. */
  readonly #sent: Record<string, string> = { next: 'false' };

  constructor(engine: Engine, listener: StageListener) {
    this.#engine = engine;
    this.#listener = listener;
    this.#address = engine.c._add_stage();
    if (!this.#address) throw new RangeError();
    engine.clients.set(this.#address, this);
    engine.shaders.forgetFailures();
  }

  destroy(): void {
    this.#engine.clients.delete(this.#address);
    this.#call('_remove_stage');
    this.#address = 0;
  }

  #call<Name extends keyof StageExports>(name: Name, ...rest: StageExports[Name]): number {
    const call = this.#engine.c[name] as (...values: unknown[]) => number;
    return this.#address && call(this.#address, ...rest);
  }

  #change<Name extends keyof StageExports>(name: Name, ...rest: StageExports[Name]): void {
    this.#call(name, ...rest);
    this.#call('_wake');
    this.#engine.requestFrame();
    this.deliverEvents();
  }

  #isNew(what: string, value: unknown): boolean {
    const before = this.#sent[what];
    this.#sent[what] = JSON.stringify(value);
    return this.#sent[what] !== before;
  }

  present(width: number, height: number, changed: Address, ownsWindow: number): void {
    const { window, heap } = this.#engine;
    const colorSpace = this.colourSpace;
    if (ownsWindow || !width) this.#dropCopy();
    else this.#copy ??= document.createElement('canvas').getContext('2d', { colorSpace });
    const copy = this.#copy;
    if (copy) {
      const [left = 0, bottom = 0, right = 0, top = 0] = heap.ints(changed, 4);
      const size = [right - left, top - bottom] as const;
      if (copy.canvas.width !== width || copy.canvas.height !== height)
        Object.assign(copy.canvas, { width, height });
      copy.clearRect(left, height - top, ...size);
      copy.drawImage(window, left, window.height - top, ...size, left, height - top, ...size);
    }
    const hole = [...heap.floats(this.#call('_hole'), 6)] as Hole;
    this.#listener.painted(width ? (copy?.canvas ?? window) : null, hole);
  }

  /** Its pixels are given back now, and not at the next collection of garbage. */
  #dropCopy(): void {
    if (this.#copy) this.#copy.canvas.width = 0;
    this.#copy = undefined;
  }

  deliverEvents(): void {
    for (let event = this.#call('_next_event'); event; event = this.#call('_next_event')) {
      const name = EVENTS[event] as StageEvent;
      if (name === 'failed')
        this.fail(this.#engine.heap.error(this.#call('_stage_error'), 'The logo'));
      else this.#listener.happened(name);
    }
  }

  contextLost(): void {
    this.#listener.contextLost(!!this.#copy);
  }

  fail(error: LogoError): void {
    this.#failure = error;
    this.#listener.failed(error);
  }

  /** C fills in the rest, from the preset and the defaults. */
  configure(explicit: Explicit, colours: Colours): void {
    if (this.#isNew('colours', [colours.ink, colours.page]))
      this.#change('_set_colours', ...colours.ink, colours.page);
    const { c, heap, shaders } = this.#engine;
    this.#isCustom = DEFINED.effect.has(`${explicit.effect}`);
    const entries = entriesFor(explicit, colours, (glsl) => shaders.keep(glsl));
    if (!this.#isNew('parameters', entries)) return;
    writeParameters(heap, c._blank_parameters(), entries);
    this.#sent.travel = '';
    this.#change('_configure');
  }

  place(placement: Measures): void {
    const { width, height, pixelRatio, visibility, reducedMotion, fills, rightToLeft } = placement;
    if (!this.#isNew('placement', placement)) return;
    this.#sent.travel = '';
    this.#change(
      '_place',
      width,
      height,
      pixelRatio,
      VISIBILITIES.indexOf(visibility),
      reducedMotion,
      fills,
      rightToLeft,
      UNDERLAYS.indexOf(placement.underlay),
      placement.handheld,
    );
  }

  show(logo: Uint8Array, seconds: number): void {
    this.#change('_show', this.#engine.heap.store(logo), seconds);
  }

  showNext(logo?: Uint8Array): void {
    this.#change('_show_next', logo ? this.#engine.heap.store(logo) : 0);
  }

  refresh(logo: Uint8Array): void {
    this.#change('_refresh', this.#engine.heap.store(logo));
  }

  #importOverlay({ data, width, height }: Pixels): Address {
    const { c, heap } = this.#engine;
    const logo = c._import_overlay(heap.store(data, GRID_ROOM), width, height);
    this.#engine.check(logo ? 0 : c._last_error(), 'The content');
    return logo;
  }

  /** Makes these pixels its logo, as `refresh` would. Those of the next have the same size and colour space. */
  showOverlay(pixels: Pixels, next?: Pixels): LogoInfo {
    const [logo, { colorSpace = 'srgb' }] = [this.#importOverlay(pixels), pixels];
    const info = this.#engine.heap.logoInfo(logo);
    if (colorSpace !== this.colourSpace) this.#dropCopy();
    this.colourSpace = colorSpace;
    this.#change('_refresh', logo);
    if (this.#isNew('next', !!next) || next)
      this.#change('_show_next', next ? this.#importOverlay(next) : 0);
    return info;
  }

  setImage(slot: Slot, image?: Pixels): void {
    const pixels = image ? this.#engine.heap.store(image.data) : 0;
    this.#change('_set_image', SLOTS.indexOf(slot), pixels, image?.width ?? 0, image?.height ?? 0);
  }

  point(action: PointerAction, x: number, y: number): void {
    this.#change('_point', POINTERS.indexOf(action), x, y);
  }

  scroll(...travel: StageExports['_scroll']): void {
    if (this.#isNew('travel', travel)) this.#change('_scroll', ...travel);
  }

  setTiming(timing: StageExports['_set_timing']): void {
    if (!this.#isNew('timing', timing)) return;
    this.#call('_set_timing', ...timing);
    this.#sent.travel = '';
  }

  seek(progress: number): void {
    this.#change('_seek', progress);
  }

  play(to: number, seconds: number, curve: Curve): void {
    this.#change('_play', to, seconds, ...curve);
  }

  #store({ time = 0, centre, velocity, progress, video }: Pose): Address {
    const [x = 0, y = 0, z = 0] = centre ?? [];
    const [dx = 0, dy = 0] = velocity ?? [];
    if (![time, x, y, z, dx, dy].every(Number.isFinite))
      throw new TypeError('time, centre and velocity must be finite numbers');
    if (progress !== undefined && !(progress >= 0 && progress <= 1))
      throw new TypeError('progress must be from 0 to 1');
    if (video && !(video.seconds > 0 && Number.isFinite(video.seconds)))
      throw new TypeError('video.seconds must be a positive number');
    const timing = [video?.seconds ?? 0, !!video?.loop] as const;
    return this.#engine.c._make_pose(time, !!centre, x, y, z, dx, dy, progress ?? -1, ...timing);
  }

  /** Brings the canvas up to date now, and not on the next frame. With a pose, it shows that. */
  draw(pose?: Pose): void {
    if (pose) this.#call('_pose', this.#store(pose));
    else this.#call('_draw');
    this.deliverEvents();
  }

  /** Asks for the GLSL of all the frames that it can foresee. Gives a promise if any has yet to come. */
  requestShaders(): Promise<unknown> | undefined {
    return this.#engine.shaders.lackedBy(() => this.#call('_request_shaders'));
  }

  /** Resolves when those are compiled too, so that no frame will have to wait. */
  async prepare(): Promise<void> {
    while (this.#call('_request_shaders')) await pause(4);
    this.deliverEvents();
  }

  /** Resolves when it has all that GLSL, and has drawn any frame that was waiting. */
  async fetchShaders(): Promise<void> {
    await this.requestShaders();
    this.requestShaders();
    // A user's GLSL may not compile, which is better told now.
    if (this.#isCustom) await this.prepare();
    this.draw();
    if (this.#failure) throw this.#failure;
  }

  get progress(): number {
    // Seven digits are all that a float has, and 0.3 should read back as 0.3.
    return Number(this.#call('_progress').toPrecision(6));
  }

  // The rest need a logo.

  get aspect(): number {
    return this.#call('_aspect');
  }

  get bleed(): number {
    return this.#call('_bleed');
  }

  get traits(): Traits {
    const has = this.#engine.heap.bytes(this.#call('_traits'));
    return Object.fromEntries(TRAITS.map((name, index) => [name, !!has[index]])) as Traits;
  }

  pick(x: number, y: number): Hit {
    const { heap } = this.#engine;
    const hit = this.#call('_pick', x, y);
    return {
      point: [...heap.floats(hit + LAYOUT.hit.point, 3)] as Point,
      onSurface: !!heap.bytes(hit + LAYOUT.hit.onSurface)[0],
    };
  }

  /** A new canvas with that frame, or with the one on show. */
  async capture(pose: Pose | undefined, width: number, height: number): Promise<HTMLCanvasElement> {
    const engine = this.#engine;
    let error = 0;
    const draw = () => {
      if (!this.#address)
        throw new DOMException('The element has left the page', 'InvalidStateError');
      error = this.#call('_draw_pose', pose ? this.#store(pose) : 0, width, height);
    };
    try {
      const lacking = engine.shaders.lackedBy(draw);
      if (lacking) {
        await lacking;
        draw();
      }
      engine.check(error, 'The snapshot');
      // In main memory, so the copy waits for the GPU, and outlives it.
      const copy = contextOf(width, height);
      copy.drawImage(engine.window, 0, 0);
      // The event that says so comes later.
      if (engine.window.getContext('webgl2')?.isContextLost())
        throw failure('no-webgl', 'The snapshot', 'has no GL context', 'Try again in a moment');
      return copy.canvas;
    } finally {
      // The largest takes 512 MiB, but a video's next frame will need them again.
      if (pose?.video) engine.trimWhenIdle();
      else engine.c._trim();
    }
  }
}
