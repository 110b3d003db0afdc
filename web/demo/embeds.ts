// What the buttons that copy give: text that works as it is pasted, or that says what it needs.
import { dataUrlOf } from '../common/fetch.ts';
import { isModel } from '../common/formats.ts';
import { loadImage } from '../content/images.ts';
import { readSvg } from '../load/svg.ts';
import { inPageColours } from '../load/svg-image.ts';
import { surroundingsOn } from '../pages/surroundings.ts';
import { nameOfPage, pageFor } from './contrast.ts';
import { CONTENT, lookOf } from './look.ts';
import { partsFor, sideFilesScript } from './model-parts.ts';
import { type Asset, gather, isChosen, pack } from './packing.ts';
import {
  elementSnippet,
  iframeSnippet,
  standaloneTag,
  valueIn,
  WRAPPED_WIDTH,
  wrappedSnippet,
} from './snippets.ts';
import type { Stage } from './stage.ts';

export interface Embed {
  /** Nothing, if there is no such form of this logo. */
  text?: string;
  /** Why it would not work as it is pasted, and the id of a button whose result would. */
  obstacle?: { reason: string; instead: string };
  notes?: (string | false | undefined)[];
}

/** Bytes of a logo that go inside a snippet, and inside an address, which browsers keep to a megabyte. */
const [IN_SNIPPET, IN_ADDRESS] = [2 ** 20, 2 ** 19];

/** No other site can be expected to read it. */
const isOurs = (asset: Asset): boolean => new URL(asset.address).origin === location.origin;

const nameOf = ({ files }: Asset): string =>
  files[0].name + (files.length > 1 ? ' and its other files' : '');

function tooLarge(asset?: Asset): Embed['obstacle'] {
  if (!asset) return undefined;
  const reason = isChosen(asset)
    ? `A snippet holds up to 1 MiB. This one needs ${nameOf(asset)} beside your page.`
    : `A snippet holds up to 1 MiB. This one needs this server to give ${nameOf(asset)} to yours by CORS.`;
  return { reason, instead: 'single' };
}

export async function elementEmbed(stage: Stage): Promise<Embed> {
  const parcel = await gather(stage);
  const packed = await pack(parcel, (asset, bytes) => isOurs(asset) && bytes <= IN_SNIPPET);
  const script = standaloneTag(await partsFor(parcel.assets.values()));
  const [element, sideFiles] = [elementSnippet(packed), await sideFilesScript(packed.inside)];
  return {
    // The side files must be there before the element starts.
    text: sideFiles ? `${element}\n${sideFiles}${script}` : `${script}\n${element}`,
    obstacle: tooLarge(packed.outside.find(isOurs)),
  };
}

/** An <img> has only its own colours, so those of the page go into it; and it gets a page that it shows on. */
async function plainPicture(asset: Asset, background: string, { logo }: Stage) {
  const [file] = asset.files;
  const download = { file, url: new URL(asset.address), headers: new Headers() };
  const svg = asset.format === 'svg' && (await readSvg(file.name, download));
  const recolour = async (page: string) => {
    const { color, colorScheme: scheme } = surroundingsOn(page);
    const box: [number, number] = [WRAPPED_WIDTH, 0];
    return svg ? inPageColours(svg, { ink: logo.color || color, scheme, box }) : undefined;
  };
  const image = await loadImage((await recolour(background)) ?? (await dataUrlOf(file)));
  const page = logo.traits?.backdrop ? background : pageFor([image], background);
  return { page, src: await recolour(page) };
}

export async function wrappedEmbed(stage: Stage): Promise<Embed> {
  const parcel = await gather(stage, {}, ['texture']);
  const picture = parcel.assets.get('src');
  if (isModel(picture?.format))
    return {
      obstacle: { reason: 'Only a picture or words can be wrapped.', instead: 'copy-element' },
    };
  // Content can turn into a picture, but not into a model.
  if (isModel(parcel.assets.get('to-src')?.format)) parcel.assets.delete('to-src');
  const own = (name: string) => valueIn(parcel.attributes, name);
  const forContent = lookOf(
    { ...stage.state, attributes: Object.fromEntries(parcel.attributes) },
    CONTENT,
  );
  const packed = await pack(parcel, (asset, bytes) => isOurs(asset) && bytes <= IN_SNIPPET);
  const { page = parcel.background, src = valueIn(packed.attributes, 'src') } = picture
    ? await plainPicture(picture, parcel.background, stage)
    : {};
  const isKept = (name: string) =>
    valueIn(forContent, name) !== undefined && (name !== 'to-src' || parcel.assets.has(name));
  const lost = parcel.attributes
    .map(([name]) => name)
    .filter((name) => !isKept(name) && !/^(src|text|alt)$/.test(name))
    .filter((name) => name !== 'color' || picture);
  const look = { attributes: packed.attributes.filter(([name]) => isKept(name)), background: page };
  const content = { src, text: own('text'), alt: own('alt'), color: own('color') };
  return {
    text: `${standaloneTag()}\n${wrappedSnippet(look, content)}`,
    obstacle: tooLarge(packed.outside.find(isOurs)),
    notes: [
      'Put your own headline or <img> inside it.',
      lost.length > 0 &&
        `What is wrapped looks as its page draws it, so these are left out: ${lost.join(', ')}.`,
      stage.logo.info?.lostBackdrop && 'A wrapped picture keeps its background.',
      page !== parcel.background && `Its page is ${nameOfPage(page)}, so that it shows.`,
    ],
  };
}

export async function iframeEmbed(stage: Stage): Promise<Embed> {
  const scrolls = stage.logo.trigger === 'scroll';
  const looping = { attributes: { trigger: null, mode: 'progress', autoplay: '' } };
  const packed = await pack(
    await gather(stage, scrolls ? looping : {}),
    (asset, bytes) => isChosen(asset) && asset.files.length === 1 && bytes <= IN_ADDRESS,
  );
  const left = packed.outside.find(isChosen);
  return {
    text: iframeSnippet(packed),
    obstacle: left && {
      reason: `An iframe holds one file of up to 512 KiB. This one needs ${nameOf(left)} online, with that address as its src.`,
      instead: 'single',
    },
    notes: [
      scrolls && 'An iframe cannot follow the scroll of its page, so this one plays by itself.',
    ],
  };
}
