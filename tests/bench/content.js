// What the page's own content costs: memory once it has been scrolled through, and the time to copy it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../tools/paths.ts';
import { alone, figure, median, SCRIPT, statusesOf } from './lab.js';

const PHOTOS = 20;
const PHOTO = 'node_modules/startbootstrap-creative/dist/assets/img/bg-masthead.jpg';

/** Scrolls through the photographs, hovering each or not, and waits. Gives the megabytes of the page's
 * process. */
async function megabytesAfterScrolling(lab, script, hovers) {
  const photos = Array.from(
    { length: PHOTOS },
    (_, index) =>
      `<logo-dissolve wrap><img src="/photo.jpg?${index}" width="1200" height="700" style="display: block"></logo-dissolve>`,
  );
  const fresh = await lab.withFreshBrowser();
  const page = await fresh.open(script + photos.join(''));
  for (let index = 0; index < PHOTOS; index++) {
    await page.mouse.move(1270, 300);
    await page.evaluate((y) => scrollTo(0, y), 700 * index);
    await page.waitForTimeout(200);
    if (hovers) await page.mouse.move(600, 300);
    if (hovers) await page.waitForTimeout(600);
  }
  await page.mouse.move(1270, 300);
  await page.waitForTimeout(8000);
  await page.requestGC();
  const statuses = await statusesOf(fresh.browser, /renderer/);
  await fresh.browser.close();
  return statuses.reduce((sum, text) => sum + text.match(/VmRSS:\s*(\d+)/)[1] * 1.024e-3, 0);
}

/** Runs in the page. From new markup until every logo in it can be drawn. */
async function timeToReady(html) {
  const holder = document.querySelector('main');
  holder.replaceChildren();
  holder.innerHTML = html.replaceAll('logo-dissolve', 'span');
  await Promise.all([...document.images].map((image) => image.decode()));
  await new Promise((resolve) => setTimeout(resolve, 100));
  const start = performance.now();
  holder.innerHTML = html;
  await Promise.all([...holder.querySelectorAll('logo-dissolve')].map(({ ready }) => ready));
  return performance.now() - start;
}

const wrapped = (content) => `<logo-dissolve wrap>${content}</logo-dissolve>`;

export async function measure(lab) {
  lab.files.set('/photo.jpg', readFileSync(join(ROOT, PHOTO)));
  const rows = [];
  for (const [how, hovers] of Object.entries({ 'scrolled through': false, 'each hovered': true })) {
    const bare = await megabytesAfterScrolling(lab, '', hovers);
    const ours = await megabytesAfterScrolling(lab, SCRIPT, hovers);
    rows.push(alone(`${PHOTOS} photographs, ${how}, above the bare page`, ours - bare, ' MB'));
  }

  const page = await lab.open(`${SCRIPT}<main style="font-size: 8px"></main>`);
  const timeOf = async (html) => {
    const times = [];
    for (let turn = 0; turn < 5; turn++) times.push(await page.evaluate(timeToReady, html));
    return median(times);
  };
  for (const [name, html] of Object.entries({
    'a headline': `<h1 style="font-size: 90px">${wrapped('Quiet marks for loud ideas')}</h1>`,
    'a photograph of 1200x700': wrapped('<img src="/photo.jpg" width="1200" height="700">'),
    'a card with that photograph': wrapped(
      '<div style="width: 400px; border: solid"><img src="/photo.jpg" width="400"><h2>Title</h2><p>Some words</p></div>',
    ),
  }))
    rows.push(alone(`From markup to a copy of ${name}`, await timeOf(html)));
  for (const [name, few, markup] of [
    ['spans in one element', 200, (count) => wrapped('<span>word</span> '.repeat(count))],
    [
      'boxed spans in one element',
      100,
      (count) =>
        wrapped('<span style="display: inline-block; background: #333">word</span> '.repeat(count)),
    ],
    ['words with an element each', 30, (count) => `${wrapped('word')} `.repeat(count)],
  ]) {
    const [short, long] = [await timeOf(markup(few)), await timeOf(markup(10 * few))];
    rows.push([
      `${few} ${name}, and ten times as many`,
      figure(short, ' ms'),
      figure(long, ' ms'),
      figure(long / short, ' times as long'),
    ]);
  }
  await page.close();
  return rows;
}
