// Shows the present step on the element. A new logo that fails is taken back. An old one that cannot be had
// gives way to ours, and its step stays as it is.
import { turns } from '../common/deferred.ts';
import type { LogoError } from '../common/errors.ts';
import type { LogoDissolve } from '../index.ts';
import { surroundingsOn } from '../pages/surroundings.ts';
import { nameOfPage } from './contrast.ts';
import { byId } from './dom.ts';
import { chosenAs, chosenNow, forgetFiles, keepFiles } from './files.ts';
import type { History } from './history.ts';
import { inEffect, pageOf } from './look.ts';
import { notify } from './notices.ts';
import { present } from './presenting.ts';
import { type EditorState, edited, logoIn, OPENING, PASSING, sourceOf } from './state.ts';

export class Stage {
  readonly logo: LogoDissolve;
  /** What is on show. A chosen file is its `src`. */
  state: EditorState;
  readonly #steps: History;
  readonly #busy = byId<HTMLProgressElement>('busy');
  readonly #takeTurn = turns();
  readonly #listeners: (() => void)[] = [];
  #applied: Record<string, string> = {};
  /** The source that has failed, while it is the present step's. */
  #failed = '';

  constructor(logo: LogoDissolve, steps: History) {
    [this.logo, this.#steps, this.state] = [logo, steps, steps.state];
    logo.addEventListener('error', ({ detail }) => notify('error', detail.message));
    logo.addEventListener('progress', ({ loaded, total }) => {
      // Once it has all arrived, nobody knows how long the rest will take.
      if (loaded < total) this.#busy.value = loaded / total;
      else this.#busy.removeAttribute('value');
    });
    steps.onChange(() => this.#show());
    // Hidden, it does not start to load our own logo while theirs is being read.
    logo.hidden = true;
    this.#show();
  }

  /** When another state is on show, and again when its logo has loaded. */
  onChange(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** Also stops whatever is playing. */
  makeWhole(): void {
    this.logo.progress = 0;
    this.logo.removeAttribute('progress');
  }

  restart(): void {
    this.logo.paused = false;
    this.makeWhole();
  }

  async #show(): Promise<void> {
    const [isNewest, step] = [this.#takeTurn(), this.#steps.state];
    this.#busy.hidden = false;
    if (step.files && !chosenNow(step.files)) await chosenAs(step.files);
    if (!isNewest()) return;
    const page = pageOf(this.state);
    const isOwnLogo = this.#apply(step);
    try {
      await this.logo.ready;
      // Its backdrop may come or go with the page, with no event.
      if (page !== pageOf(this.state) && this.logo.traits?.backdrop)
        await this.logo.capture({ width: 1, height: 1 });
      if (isNewest()) this.#tell();
      if (isNewest() && isOwnLogo && step.unseen) await this.#present(step, isNewest);
    } catch (error) {
      if (isNewest() && isOwnLogo) this.#fail(step, error as LogoError);
    }
    if (isNewest()) this.#busy.hidden = true;
  }

  /** Returns whether it is with the step's own logo. */
  #apply(step: EditorState): boolean {
    const chosen = chosenNow(step.files);
    const isGone = step.files && !chosen && !step.attributes.text;
    if (this.#failed !== sourceOf(step)) this.#failed = '';
    notify(
      'gone',
      isGone ? 'This browser does not have the file for this look. Choose it again.' : '',
    );
    this.state = edited(
      step,
      this.#failed || isGone ? logoIn(OPENING) : { attributes: chosen && { src: chosen.address } },
    );

    const [{ logo }, before] = [this, this.#applied];
    const wanted = Object.fromEntries(inEffect(this.state));
    if (!this.#failed && JSON.stringify(wanted) !== JSON.stringify(before)) notify('error');
    logo.sideFiles = chosen?.files ?? [];
    // What is passing, and so not in the state, is left as it is.
    for (const name of Object.keys({ ...before, ...wanted })) {
      const value = wanted[name];
      if (value === undefined) logo.removeAttribute(name);
      else if (value !== before[name]) logo.setAttribute(name, value);
    }
    const isDrivenAnew = before.mode !== wanted.mode || before.trigger !== wanted.trigger;
    if (isDrivenAnew && !PASSING.some((name) => name in wanted)) this.restart();
    this.#applied = wanted;
    Object.assign(byId('stage').style, surroundingsOn(pageOf(this.state)));
    logo.hidden = false;
    this.#tell();
    return !this.#failed && !isGone;
  }

  async #present(step: EditorState, isNewest: () => boolean): Promise<void> {
    if (step.unseen === 'logo') {
      this.restart();
      if (step.files && !this.logo.text) keepFiles(step.files, this.logo.files);
    }
    const edit = await present(this.logo, step);
    if (!isNewest()) return;
    const { background = step.background } = edit;
    this.#steps.amend(edit);
    if (background !== step.background)
      notify(
        'page',
        `Some of your logo would not show, so the page has turned ${nameOfPage(background)}.`,
      );
  }

  #fail(step: EditorState, { code, message }: LogoError): void {
    if (code !== 'no-webgl') this.#steps.retractLogo();
    if (step.files && step.files !== this.#steps.state.files) forgetFiles(step.files);
    if (code === 'no-webgl' || sourceOf(this.#steps.state) !== sourceOf(step)) {
      notify('error', message);
      return;
    }
    this.#failed = sourceOf(step);
    this.#show();
    const retry = () => {
      this.#failed = '';
      this.#show();
    };
    notify('error');
    notify('error', message, ['Try again', retry]);
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
