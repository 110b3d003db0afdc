// What a logo takes from the page around it. The demo's stage, its exports and embed.html all get it here.

/** As properties of a style. */
export interface Surroundings {
  backgroundColor: string;
  color: string;
  colorScheme: 'light' | 'dark';
}

/** Any CSS colour, from 0 to 255 and with alpha. */
export function rgbaOf(colour: string): number[] {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (!context) return [];
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

/** Any CSS colour as #rrggbb, which is what the rest of this file and a colour input take. */
export function toHex(colour: string): string {
  const digits = rgbaOf(colour).map((channel) => channel.toString(16).padStart(2, '0'));
  return `#${digits.slice(0, 3).join('')}`;
}

export const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

export function isPale(hex: string): boolean {
  const [red = 0, green = 0, blue = 0] = channelsOf(hex);
  return 0.3 * red + 0.6 * green + 0.1 * blue > 120;
}

export const surroundingsOn = (backgroundColor: string): Surroundings =>
  isPale(backgroundColor)
    ? { backgroundColor, color: '#111111', colorScheme: 'light' }
    : { backgroundColor, color: '#f2f2f2', colorScheme: 'dark' };
