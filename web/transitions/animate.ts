// The animation of dissolve(), form() and morph(): a stage of its own, for as long as the call lasts.
import { defer, pause } from '../common/deferred.ts';
import { reducedMotion } from '../common/dom.ts';
import { describeError, LogoError, warnOnce } from '../common/errors.ts';
import { type Explicit, resolveSettings } from '../common/settings.ts';
import { pair } from '../content/pair.ts';
import { readsRightToLeft } from '../content/writing.ts';
import type { Stage } from '../engine/stage.ts';
import { claim } from '../host/claims.ts';
import { readColours } from '../host/colours.ts';
import type { Copied } from '../host/copied.ts';
import type { Layer } from '../host/layer.ts';
import { inForceOnContent } from '../player/in-force.ts';
import { Player } from '../player/player.ts';
import { type Call, LONGEST_WAIT } from './call.ts';
import { Frozen } from './frozen.ts';
import { removeSmoothly } from './gap.ts';
import { hide } from './hiding.ts';
import { lookOf } from './look.ts';
import { copyAt, layerOver, whenLoaded } from './pictures.ts';

const tell = warnOnce();

class Animator {
  readonly #call: Call;
  readonly #look: Explicit;
  readonly #layer: Layer;
  readonly #player: Player;
  /** Rejects when there is no point in going on. */
  readonly #failure = defer<never>();
  #frozen: Frozen | undefined;

  constructor(call: Call) {
    const { element, signal } = call;
    [this.#call, this.#look, this.#layer] = [
      call,
      inForceOnContent(lookOf(call)),
      layerOver(element),
    ];
    const { reject } = this.#failure;
    this.#player = new Player(this.#layer, {
      started: () => {},
      changed: () =>
        this.#player.isLost
          ? reject(undefined)
          : this.#player.disturbed && this.#frozen?.thaw(this.#look),
      finished: () => {},
      partFailed: (error) => tell(describeError(error)),
      failed: reject,
    });
    this.#player.loadParts(resolveSettings(this.#look));
    claim(element, signal);
    document.addEventListener('visibilitychange', reject, { signal });
    reducedMotion().addEventListener('change', reject, { signal });
    signal.addEventListener('abort', () => {
      reject(undefined);
      this.#player.stop();
      this.#layer.veil(false);
    });
  }

  /** Its value, unless the animation is given up first. */
  #wait<T>(work: T | Promise<T>, overdue?: Promise<unknown>): Promise<T> {
    return Promise.race([
      this.#failure.promise,
      work,
      ...(overdue ? [overdue.then(() => Promise.reject())] : []),
    ]);
  }

  async run(overdue: Promise<unknown>, held: Animation): Promise<void> {
    const [{ kind, element, index, signal }, layer, look] = [this.#call, this.#layer, this.#look];
    const soon = <T>(work: Promise<T>) => this.#wait(work, pause(LONGEST_WAIT));
    // A copy can be made of what is masked, but not of what is hidden.
    layer.veil(kind === 'form');
    if (kind === 'form') held.cancel();
    const stage = await this.#wait(this.#player.started, overdue);
    await soon(whenLoaded(element));
    let [from, to] = [await soon(copyAt(layer)), undefined as Copied | undefined];
    if (kind === 'form') [from, to] = [undefined, from];
    if (kind === 'morph') {
      const frozen = new Frozen(element, from, signal);
      this.#frozen = frozen;
      await this.#wait(this.#call.updated(element));
      await soon(whenLoaded(element));
      frozen.follow();
      to = await soon(copyAt(frozen.layer));
      from = frozen.follow();
      if ([from, to].some((each) => each?.underlay === 'unread')) return;
    }
    if (!from && !to) return;

    this.#show(stage, from, to);
    await soon(this.#player.settled);
    await this.#wait(Promise.race([stage.prepare(), pause(LONGEST_WAIT)]));
    await this.#wait(this.#call.ready(element));
    const playing = this.#player.play(from ? 1 : 0, {
      ...look,
      delay: (look.delay ?? 0) + index * (look.stagger ?? 0),
    });
    stage.draw();
    layer.veil(false);
    await this.#wait(playing);
  }

  /** With one picture it burns or forms, and with two it morphs. */
  #show(stage: Stage, from: Copied | undefined, to: Copied | undefined): void {
    const [layer, look, { origin, element }] = [this.#layer, this.#look, this.#call];
    const { site, underlay, pixels } = (to ?? from) as Copied;
    const [region, next, first] =
      from && to
        ? pair({ pixels, region: site.region }, { ...from, region: from.site.region })
        : [site.region, undefined, pixels];
    Object.assign(layer, { site: { ...site, region }, underlay });
    const colours = readColours(
      look,
      this.#call.styled ?? element,
      site.subject.root,
      first.colorSpace,
    );
    stage.configure(
      { ...look, mode: 'progress', progress: from ? 0 : 1 },
      { ...colours, ink: [0, 0, 0, 1] },
    );
    const [rightToLeft, handheld] = [
      readsRightToLeft(element),
      matchMedia('(pointer: coarse)').matches,
    ];
    stage.place({
      ...layer.measure(),
      rightToLeft,
      handheld,
      visibility: 'full',
      reducedMotion: false,
    });
    stage.showOverlay(first, next);
    if (origin) stage.point('origin', ...layer.locate(origin));
  }
}

/** Resolves when it is over or has been given up. `held` hides an element that is to form. */
export async function animate(
  call: Call,
  overdue: Promise<unknown>,
  held: Animation,
): Promise<void> {
  const { element, signal } = call;
  if (signal.aborted) return;
  await new Animator(call).run(overdue, held).catch((error) => {
    // A browser without WebGL is not the page's fault, and a failed update is the caller's to hear of.
    if (error instanceof LogoError && !/no-webgl|empty/.test(error.code))
      tell(describeError(error));
  });
  if (!call.remove || signal.aborted || document.hidden) return;
  hide(element);
  await removeSmoothly(element, signal);
}
