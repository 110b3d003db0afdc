// What the contact sheets show: each preset of light, on four kinds of logo and two pages.
export const PRESETS = ['fire', 'sand', 'molten', 'gilded', 'neon'];

/** Each page's background and ink. */
export const PAGES = { black: ['#000', '#f2f2f2'], white: ['#fff', '#161616'] };

/** The window of each kind of shot. In a small one the logo is 48 pixels high. */
export const KINDS = {
  full: { width: 1200, height: 640 },
  large: { width: 600, height: 360 },
  small: { width: 300, height: 220, small: true },
  strip: { width: 520, height: 330 },
};

const boxed = (attributes, width, height) =>
  `<logo-dissolve ${attributes} style="width: ${width}px; height: ${height}px"></logo-dissolve>`;

const low = (height, html) =>
  `<div style="margin-top: ${Math.round(0.19 * height)}px">${html}</div>`;

/** Each logo's markup in a window, where in its box the pointer rests, and how far across it
 * a stroke goes. Those whose plumes spill stand low, so that the window does not crop them. */
export const LOGOS = {
  word: {
    pointer: [0.6, 0.5],
    strokeEnd: 0.68,
    html: (preset, { width, height, small }) =>
      boxed(`preset="${preset}"`, small ? 220 : width, small ? 48 : height),
  },
  icon: {
    pointer: [0.66, 0.4],
    strokeEnd: 0.74,
    html: (preset, { height, small }) => {
      const side = small ? 48 : Math.round(0.77 * height);
      return low(
        height,
        boxed(`preset="${preset}" src="/samples/corpus/svg/logos-firefox.svg"`, side, side),
      );
    },
  },
  car: {
    pointer: [0.58, 0.47],
    strokeEnd: 0.6,
    html: (preset, { width, height, small }) =>
      low(
        height,
        boxed(
          `preset="${preset}" src="/samples/corpus/gltf/car.glb" turn="35" tilt="15"`,
          small ? 96 : width,
          small ? 48 : Math.round(0.81 * height),
        ),
      ),
  },
  text: {
    pointer: [0.64, 0.42],
    strokeEnd: 0.72,
    html: (preset, { width, height, small }) =>
      `<h1 style="margin: ${Math.round(0.28 * height)}px 0 0;
        font: bold ${small ? 20 : width / 12.5}px/1.15 'DejaVu Serif'"><logo-dissolve wrap
        preset="${preset}">Quiet marks for<br><em>loud</em> ideas</logo-dissolve></h1>`,
  },
};
