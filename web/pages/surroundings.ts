// What a logo takes from the page around it. The demo's stage, its exports and embed.html all get it here.
import { channelsOf, lightnessOf } from '../common/lightness.ts';

/** Any CSS colour as #rrggbb, which is what the rest of this file and a colour input take. */
export function toHex(colour: string): string {
  const digits = channelsOf(colour).map((channel) => channel.toString(16).padStart(2, '0'));
  return `#${digits.slice(0, 3).join('')}`;
}

export const isPale = (hex: string): boolean =>
  lightnessOf([1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16))) > 120;

/** As properties of a style. */
export const surroundingsOn = (backgroundColor: string) =>
  isPale(backgroundColor)
    ? { backgroundColor, color: '#111111', colorScheme: 'light' as const }
    : { backgroundColor, color: '#f2f2f2', colorScheme: 'dark' as const };
