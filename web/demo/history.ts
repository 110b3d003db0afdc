// The steps of the editor's state, to undo and redo.
import { whatIsUnseen } from './look.ts';
import { type Edit, type EditorState, edited, logoIn, OPENING, sourceOf, spell } from './state.ts';

/** Milliseconds within which one control's changes are one step to undo. */
const GESTURE = 900;

export class History {
  /** The steps that began on this page, also those that Redo no longer reaches. */
  readonly made = new Set<EditorState>();
  /** It ends with the present step. */
  past: EditorState[];
  future: EditorState[];
  #gesture = { name: '', until: 0 };
  /** The present step was reached by an edit, not by Undo, Redo or a reload. */
  #isNew = false;
  /** What could be redone from a step, until another was made after it. */
  readonly #cutOff = new WeakMap<EditorState, EditorState[]>();
  readonly #listeners: (() => void)[] = [];

  constructor(past: EditorState[], future: EditorState[]) {
    [this.past, this.future] = [past, future];
  }

  get state(): EditorState {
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
    const state = edited(this.state, edit);
    if (spell(state) === spell(this.state)) return;
    const unseen = whatIsUnseen(state, this.state);
    const { name, until } = this.#gesture;
    if (gesture && gesture === name && performance.now() < until) this.#dropLast();
    // A gesture that has come back to its start is no step.
    const isStep = this.#add({ ...state, unseen });
    this.#isNew = true;
    this.#gesture = { name: isStep ? gesture : '', until: performance.now() + GESTURE };
    this.#tell();
  }

  replace(state: EditorState): void {
    this.#add(state);
    this.#endGesture();
  }

  /** Changes the present step for what follows from it, and no other. */
  amend(edit: Edit): void {
    const state = edited(this.state, edit);
    for (const each of this.past.splice(-1, 1, state)) this.made.delete(each);
    this.made.add(state);
    this.#tell();
  }

  /** Takes back a logo that has just been given and has never shown. What was done to the look meanwhile stays. */
  retractLogo(): void {
    const { state } = this;
    const last = this.past.findLast(
      (each) => !(each.unseen === 'logo' && sourceOf(each) === sourceOf(state)),
    );
    if (!this.#isNew || !last || last === state) return;
    // Deleting words only uncovers a file.
    if (sourceOf(edited(last, { attributes: { text: null } })) === sourceOf(state)) return;
    const since = this.past.slice(this.past.lastIndexOf(last) + 1);
    while (this.state !== last) this.#dropLast();
    const logo = logoIn(last);
    for (const each of since) {
      const state = edited(each, logo);
      this.#add({ ...state, unseen: whatIsUnseen(state, this.state) });
    }
    this.#endGesture();
  }

  /** Returns whether it differs from the present step. */
  #add(state: EditorState): boolean {
    if (this.past.length > 0 && spell(state) === spell(this.state)) return false;
    const step = { ...state, time: Date.now() };
    this.#cutOff.set(this.state, this.future.splice(0));
    this.past.push(step);
    this.made.add(step);
    return true;
  }

  #dropLast(): void {
    for (const each of this.past.splice(-1)) this.made.delete(each);
    this.future = this.#cutOff.get(this.state) ?? [];
  }

  #endGesture(): void {
    this.#gesture.until = 0;
    this.#tell();
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
