export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element as T;
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function save(file: Blob, name: string): string {
  const href = URL.createObjectURL(file);
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved ${name}.`;
}

export const pngOf = (canvas: HTMLCanvasElement): Promise<Blob> =>
  new Promise((resolve, reject) =>
    canvas.toBlob((png) =>
      png
        ? resolve(png)
        : reject(new Error('There is too little memory for a picture of this size.')),
    ),
  );

export function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const context = make('canvas', { width, height }).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is too little memory for a picture of this size.');
  return context;
}
