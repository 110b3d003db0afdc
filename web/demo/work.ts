// What a visitor has made, and its history. Everything on the page follows from it.
import type { Attributes } from '../pages/query.ts';

export interface Work {
  readonly attributes: Readonly<Record<string, string>>;
  /** The page's colour, as #rrggbb. */
  readonly background: string;
  /** The key of the files that they chose, which then stand in for `src`. */
  readonly files?: string;
}

/** null removes an attribute. */
export type Edit = Partial<Omit<Work, 'attributes'>> & {
  attributes?: Record<string, string | null>;
};

export const BLACK = '#000000';
export const OPENING: Work = { attributes: { preset: 'fire', autoplay: '' }, background: BLACK };

/** These say where a look is at the moment, and are no part of it. */
export const PASSING = ['progress', 'paused'];

export const lasting = ({ attributes }: Work): Attributes =>
  Object.entries(attributes).filter(([name]) => !PASSING.includes(name));

export function inkOn(background: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
    Number.parseInt(background.slice(at, at + 2), 16),
  );
  return 0.3 * red + 0.6 * green + 0.1 * blue > 120 ? '#111111' : '#f2f2f2';
}

/** Milliseconds within which one control's changes are one step to undo. */
const GESTURE = 900;

export class History {
  readonly #steps: Work[];
  #at: number;
  #gesture = { name: '', until: 0 };
  readonly #listeners: (() => void)[] = [];

  constructor(steps: Work[]) {
    this.#steps = steps;
    this.#at = steps.length - 1;
  }

  get work(): Work {
    return this.#steps[this.#at] ?? OPENING;
  }

  /** Up to the present one. */
  get past(): Work[] {
    return this.#steps.slice(0, this.#at + 1);
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  canGo(steps: number): boolean {
    return !!this.#steps[this.#at + steps];
  }

  /** -1 undoes, and 1 redoes. */
  go(steps: number): void {
    if (!this.canGo(steps)) return;
    this.#at += steps;
    this.#gesture.until = 0;
    this.#tell();
  }

  edit(edit: Edit, gesture = ''): void {
    const continues =
      gesture && gesture === this.#gesture.name && performance.now() < this.#gesture.until;
    this.#gesture = { name: gesture, until: performance.now() + GESTURE };
    this.#put(this.#edited(edit), continues ? this.#at : this.#at + 1);
  }

  /** Changes the last step, for what follows from it. */
  amend(edit: Edit): void {
    this.#put(this.#edited(edit), this.#at);
  }

  replace(work: Work): void {
    this.#put(work, this.#at + 1);
  }

  #edited(edit: Edit): Work {
    const all = Object.entries({ ...this.work.attributes, ...edit.attributes });
    const attributes = Object.fromEntries(all.filter(([, value]) => value !== null) as Attributes);
    return { ...this.work, ...edit, attributes };
  }

  #put(work: Work, at: number): void {
    const spell = ({ attributes, background, files }: Work = OPENING) =>
      JSON.stringify([Object.entries(attributes).sort(), background, files]);
    if (spell(work) === spell(this.work)) return;
    // A step that has come back to the one before it is no step.
    this.#at = at > 0 && spell(work) === spell(this.#steps[at - 1]) ? at - 1 : at;
    this.#steps.splice(this.#at, Number.POSITIVE_INFINITY, work);
    this.#tell();
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
