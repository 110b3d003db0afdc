// The editor state: what a visitor has made. Everything on the page follows from it.
import type { Attributes } from '../pages/query.ts';

export interface EditorState {
  readonly attributes: Readonly<Record<string, string>>;
  /** The page's colour, as #rrggbb. */
  readonly background: string;
  /** The key of the files that they chose, which then stand in for `src`. */
  readonly files?: string;
  /** When it was made, which orders the steps of several tabs. */
  readonly time?: number;
  /** What is new in it, until the stage has seen that it shows. Each implies those after it. */
  readonly unseen?: 'logo' | 'colours' | 'page';
}

/** null removes an attribute. */
export type Edit = Partial<Omit<EditorState, 'attributes'>> & {
  attributes?: Record<string, string | null>;
};

export const [BLACK, WHITE] = ['#000000', '#ffffff'];
export const OPENING: EditorState = {
  attributes: { preset: 'fire', autoplay: '' },
  background: BLACK,
};

/** These say where a look is at the moment, and are no part of it. */
export const PASSING = ['progress', 'paused'];
/** These belong to one logo, and not to the look. */
const OF_THE_LOGO = ['src', 'text', 'turn', 'tilt', 'up', 'backdrop', 'color', 'texture'];

export const lasting = ({ attributes }: EditorState): Attributes =>
  Object.entries(attributes).filter(([name]) => !PASSING.includes(name));

export const without = (names: string[]): Record<string, null> =>
  Object.fromEntries(names.map((name) => [name, null]));

/** Equal for two that are the same to a visitor. */
export const spell = ({ attributes, background, files }: EditorState): string =>
  JSON.stringify([Object.entries(attributes).sort(), background, files]);

/** Equal for two that show the same logo. */
export const sourceOf = ({ attributes, files }: EditorState): string =>
  JSON.stringify([files, attributes.src, attributes.text]);

/** The edit that gives any state the logo of this one. */
export const logoIn = ({ attributes, files }: EditorState): Edit => ({
  files,
  attributes: Object.fromEntries(OF_THE_LOGO.map((name) => [name, attributes[name] ?? null])),
});

export function edited(state: EditorState, edit: Edit): EditorState {
  const all = Object.entries({ ...state.attributes, ...edit.attributes });
  const attributes = Object.fromEntries(all.filter(([, value]) => value !== null) as Attributes);
  return { ...state, ...edit, attributes };
}
