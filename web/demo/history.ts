// The steps of a visitor's work, to undo and redo.
import { whatIsUnseen } from './look.ts';
import { type Edit, edited, logoIn, OPENING, sourceOf, spell, type Work } from './work.ts';

/** Milliseconds within which one control's changes are one step to undo. */
const GESTURE = 900;

export class History {
  /** The steps that began on this page, also those that Redo no longer reaches. */
  readonly made = new Set<Work>();
  /** It ends with the present step. */
  past: Work[];
  future: Work[];
  #gesture = { name: '', until: 0 };
  /** The present step was reached by an edit, not by Undo, Redo or a reload. */
  #isNew = false;
  /** What could be redone from a step, until another was made after it. */
  readonly #cutOff = new WeakMap<Work, Work[]>();
  readonly #listeners: (() => void)[] = [];

  constructor(past: Work[], future: Work[]) {
    [this.past, this.future] = [past, future];
  }

  get work(): Work {
    return this.past.at(-1) ?? OPENING;
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  undo(): void {
    if (this.past.length > 1) this.future.unshift(...this.past.splice(-1));
    this.#isNew = false;
    this.#endGesture();
  }

  redo(): void {
    this.past.push(...this.future.splice(0, 1));
    this.#isNew = false;
    this.#endGesture();
  }

  edit(edit: Edit, gesture = ''): void {
    const work = edited(this.work, edit);
    if (spell(work) === spell(this.work)) return;
    const unseen = whatIsUnseen(work, this.work);
    const { name, until } = this.#gesture;
    if (gesture && gesture === name && performance.now() < until) this.#dropLast();
    // A gesture that has come back to its start is no step.
    const isStep = this.#add({ ...work, unseen });
    this.#isNew = true;
    this.#gesture = { name: isStep ? gesture : '', until: performance.now() + GESTURE };
    this.#tell();
  }

  replace(work: Work): void {
    this.#add(work);
    this.#endGesture();
  }

  /** Changes the present step for what follows from it, and no other. */
  amend(edit: Edit): void {
    const work = edited(this.work, edit);
    for (const each of this.past.splice(-1, 1, work)) this.made.delete(each);
    this.made.add(work);
    this.#tell();
  }

  /** Takes back a logo that has just been given and has never shown. What was done to the look meanwhile stays. */
  retractLogo(): void {
    const { work } = this;
    const last = this.past.findLast(
      (each) => !(each.unseen === 'logo' && sourceOf(each) === sourceOf(work)),
    );
    if (!this.#isNew || !last || last === work) return;
    // Deleting words only uncovers a file.
    if (sourceOf(edited(last, { attributes: { text: null } })) === sourceOf(work)) return;
    const since = this.past.slice(this.past.lastIndexOf(last) + 1);
    while (this.work !== last) this.#dropLast();
    const logo = logoIn(last);
    for (const each of since) {
      const work = edited(each, logo);
      this.#add({ ...work, unseen: whatIsUnseen(work, this.work) });
    }
    this.#endGesture();
  }

  /** Returns whether it differs from the present step. */
  #add(work: Work): boolean {
    if (this.past.length > 0 && spell(work) === spell(this.work)) return false;
    const step = { ...work, time: Date.now() };
    this.#cutOff.set(this.work, this.future.splice(0));
    this.past.push(step);
    this.made.add(step);
    return true;
  }

  #dropLast(): void {
    for (const each of this.past.splice(-1)) this.made.delete(each);
    this.future = this.#cutOff.get(this.work) ?? [];
  }

  #endGesture(): void {
    this.#gesture.until = 0;
    this.#tell();
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
