// The base of the element: an attribute and a property for each row of the parameter table.
import { DEFINED } from '../common/definitions.ts';
import { type ErrorDetail, warnOnce } from '../common/errors.ts';
import { attributeOf, ENTRIES, type Name, type Settings } from '../common/parameters.ts';
import { type Explicit, resolveSettings } from '../common/settings.ts';
import { PARAMETERS, PRESETS } from '../common/table.ts';
import { ExplicitValues } from './explicit.ts';

const NAMES = new Map(ENTRIES.map(([name]) => [attributeOf(name), name]));

export interface LogoDissolveEventMap {
  load: Event;
  error: CustomEvent<ErrorDetail>;
  progress: ProgressEvent;
  finish: Event;
}

interface TypedEvents {
  addEventListener<K extends keyof LogoDissolveEventMap>(
    type: K,
    listener: (event: LogoDissolveEventMap[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<K extends keyof LogoDissolveEventMap>(
    type: K,
    listener: (event: LogoDissolveEventMap[K]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

// A server has no HTMLElement, and importing this there must do no harm.
const Base = (globalThis.HTMLElement ?? class {}) as new () => TypedEvents &
  HTMLElement &
  Omit<Settings, 'progress' | 'for'>;

export abstract class ElementWithSettings extends Base {
  static readonly observedAttributes = [...NAMES.keys()];

  readonly #values = new ExplicitValues(warnOnce(), (...change) => this.settingChanged(...change));

  /** `before` is undefined if the attribute was absent or bad. */
  protected abstract settingChanged(name: Name, before: unknown): void;

  /** The values of the attributes that are there and valid. */
  protected get explicit(): Explicit {
    return this.#values.explicit;
  }

  attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
    const name = NAMES.get(attribute);
    if (name) this.#values.set(name, text, attribute);
  }

  protected watchDefinitions(signal: AbortSignal): void {
    this.#values.watch(signal);
  }

  /** Vue clears a property by setting it to 0 or "", and then removing an attribute of the same name. */
  override removeAttribute(name: string): void {
    super.removeAttribute(Object.hasOwn(PARAMETERS, name) ? attributeOf(name) : name);
  }

  protected reflect(name: Name, value: unknown): void {
    const isOff = PARAMETERS[name].kind === 'boolean' && !value && value !== '';
    // To take the attribute away would leave it to the preset.
    const presets = [
      ...Object.values(PRESETS).map(({ values }) => values),
      ...DEFINED.preset.values(),
    ];
    const saysNo = isOff && presets.some((values) => name in values);
    if (value == null || (isOff && !saysNo)) this.removeAttribute(attributeOf(name));
    else
      this.setAttribute(attributeOf(name), value === true ? '' : saysNo ? 'false' : String(value));
  }

  /** A property that was set before the element was defined hides the real one. */
  protected adoptEarlyProperties(...others: string[]): void {
    const self = this as unknown as Record<string, unknown>;
    for (const name of [...NAMES.values(), ...others]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = self[name];
      delete self[name];
      self[name] = value;
    }
  }

  static {
    for (const name of NAMES.values())
      Object.defineProperty(ElementWithSettings.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: ElementWithSettings) {
          return { ...resolveSettings(this.explicit), ...this.#values.own }[name];
        },
        set(this: ElementWithSettings, value: unknown) {
          this.reflect(name, value);
        },
      });
  }
}
