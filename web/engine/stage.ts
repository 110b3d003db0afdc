// One element's handle in the engine. It turns values into numbers and back, and decides nothing.
import type { Curve } from '../easing.ts';
import type { Colours } from '../host/colours.ts';
import type { Imported, Pixels } from '../load/job.ts';
import { ENGINE_ENTRIES, type Name, type Settings } from '../parameters.ts';
import type { Given } from '../settings.ts';
import type { Engine } from './engine.ts';
import type { Address } from './exports.ts';

export type Point = [x: number, y: number, z: number];

export interface Pose {
  /** Seconds; 0 if left out. */
  time?: number;
  /** Where the pointer effect is, at full strength. Without it the effect is at rest. */
  centre?: readonly number[];
}

export interface Hit {
  point: Point;
  onSurface: boolean;
}

export interface Placement {
  width: number;
  height: number;
  pixelRatio: number;
  visibility: number;
  reducedMotion: boolean;
}

export interface StageListener {
  /** The canvas to show from now on. */
  canvas(canvas: HTMLCanvasElement): void;
  /** Whether that canvas has a picture. */
  painted(painted: boolean): void;
  events(events: number): void;
}

export class Stage {
  readonly #engine: Engine;
  readonly #address: Address;
  readonly #listener: StageListener;
  /** Absent while this stage shows the engine's window itself. */
  #copy: CanvasRenderingContext2D | null | undefined;
  #configuration = '';

  constructor(engine: Engine, listener: StageListener) {
    this.#engine = engine;
    this.#listener = listener;
    this.#address = engine.c._add_stage();
    const [lone] = engine.stages.size === 1 ? engine.stages.values() : [];
    engine.stages.set(this.#address, this);
    if (lone) lone.#takeWindow(false);
    this.#takeWindow(engine.stages.size === 1);
  }

  destroy(): void {
    const { c, stages } = this.#engine;
    stages.delete(this.#address);
    c._remove_stage(this.#address);
    const [lone] = stages.size === 1 ? stages.values() : [];
    if (lone) lone.#takeWindow(true);
  }

  /** Copying a frame can stall until the GPU has drawn it, so a lone logo does without. */
  #takeWindow(take: boolean): void {
    this.#copy = take ? undefined : document.createElement('canvas').getContext('2d');
    this.#listener.canvas(this.#copy?.canvas ?? this.#engine.window);
    this.#listener.painted(false);
    this.#engine.c._set_owns_window(this.#address, take);
    this.flush();
  }

  present(
    width: number,
    height: number,
    left: number,
    bottom: number,
    right: number,
    top: number,
  ): void {
    const copy = this.#copy;
    if (copy) {
      const { window } = this.#engine;
      const size = [right - left, top - bottom] as const;
      if (copy.canvas.width !== width || copy.canvas.height !== height)
        Object.assign(copy.canvas, { width, height });
      copy.clearRect(left, height - top, ...size);
      copy.drawImage(window, left, window.height - top, ...size, left, height - top, ...size);
    }
    this.#listener.painted(true);
  }

  notify(events: number): void {
    if (this.#engine.stages.get(this.#address) === this) this.#listener.events(events);
  }

  contextLost(): void {
    if (!this.#copy) this.#listener.painted(false);
  }

  /** Writes the ld_parameters that lies at the stage's address. */
  configure(settings: Settings, given: Given, colours: Colours): void {
    const words: [type: 'setInt32' | 'setFloat32', value: number][] = [];
    let givenBits = 0;
    ENGINE_ENTRIES.forEach(([name, parameter], bit) => {
      const value = settings[name];
      if (name in given) givenBits |= 1 << bit;
      if (parameter.kind === 'color') {
        for (const channel of colours[name as Name & keyof Colours])
          words.push(['setFloat32', channel]);
      } else if (parameter.kind === 'keyword') {
        const index = parameter.keywords.indexOf(value as string);
        words.push(['setInt32', index < 0 ? parameter.keywords.length : index]);
      } else {
        words.push([parameter.kind === 'number' ? 'setFloat32' : 'setInt32', Number(value)]);
      }
    });
    words.unshift(['setInt32', givenBits]);

    const configuration = `${words} ${colours.ink}`;
    if (configuration === this.#configuration) return;
    this.#configuration = configuration;
    const struct = new DataView(this.#engine.c.HEAPU8.buffer, this.#address);
    for (const [index, [write, value]] of words.entries()) struct[write](index * 4, value, true);
    this.#engine.c._configure(this.#address, ...colours.ink);
  }

  place({ width, height, pixelRatio, visibility, reducedMotion }: Placement): void {
    this.#engine.c._place(this.#address, width, height, pixelRatio, visibility, reducedMotion);
  }

  #store(bytes: Uint8Array | Uint8ClampedArray): Address {
    const address = this.#engine.c._allocate(bytes.length);
    if (!address) throw new RangeError();
    this.#engine.c.HEAPU8.set(bytes, address);
    return address;
  }

  show({ logo, images }: Imported, journeySeconds: number): void {
    const { c } = this.#engine;
    const model = c._make_model(this.#store(logo), images.length);
    try {
      for (const [index, image] of images.entries())
        if (image)
          c._set_model_image(model, index, this.#store(image.data), image.width, image.height);
    } catch (thrown) {
      c._destroy_model(model);
      throw thrown;
    }
    c._show(this.#address, model, journeySeconds);
  }

  setImage(unit: number, image?: Pixels): void {
    const pixels = image ? this.#store(image.data) : 0;
    this.#engine.c._set_page_image(
      this.#address,
      unit,
      pixels,
      image?.width ?? 0,
      image?.height ?? 0,
    );
  }

  point(action: number, x: number, y: number): void {
    this.#engine.c._point(this.#address, action, x, y);
  }

  scroll(top: number): void {
    this.#engine.c._scroll(this.#address, top, innerHeight, scrollY);
  }

  seek(progress: number): void {
    this.#engine.c._seek(this.#address, progress);
  }

  play(to: number, seconds: number, curve: Curve): void {
    this.#engine.c._play(this.#address, to, seconds, ...curve);
  }

  flush(): void {
    this.#engine.c._flush(this.#address);
  }

  get progress(): number {
    // Seven digits are all that a float has, and 0.3 should read back as 0.3.
    return Number(this.#engine.c._progress_of(this.#address).toPrecision(6));
  }

  // The rest need a logo.

  get aspect(): number {
    return this.#engine.c._aspect_of(this.#address);
  }

  pick(x: number, y: number): Hit {
    const address = this.#engine.c._pick(this.#address, x, y);
    const hit = new Float32Array(this.#engine.c.HEAPU8.buffer, address, 4);
    return { point: [...hit.subarray(0, 3)] as Point, onSurface: hit[3] !== 0 };
  }

  /** Returns false while the context is lost. With a size, it draws in the window alone. */
  draw({ time = 0, centre }: Pose, width = 0, height = 0): boolean {
    const [x = 0, y = 0, z = 0] = centre ?? [];
    if (![time, x, y, z].every(Number.isFinite))
      throw new TypeError('time and centre must be finite numbers');
    return this.#engine.c._draw(this.#address, time, !!centre, x, y, z, width, height) !== 0;
  }

  /** A new canvas with that frame, or nothing while the context is lost. */
  capture(pose: Pose, width: number, height: number): HTMLCanvasElement | undefined {
    if (!this.draw(pose, width, height)) return undefined;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')?.drawImage(this.#engine.window, 0, 0);
    if (!this.#copy) this.#takeWindow(true);
    return canvas;
  }
}
