// The frames of a morph, as a visitor's browser paces them.
import { setTimeout } from 'node:timers/promises';
import { figure, median, SCRIPT } from './lab.js';

const CARD = `${SCRIPT}<article id="card" style="width: 560px; height: 320px; margin: 160px auto; padding: 20px; border-radius: 20px;
  background: linear-gradient(120deg, #f63, #83f); box-shadow: 0 20px 40px #83f6; font: bold 48px DejaVu Sans">Case study</article>`;
/** Milliseconds between frames, past which one has been dropped. */
const LATE = 25;

/** Runs in the page. Gives the gaps between frames before the animation's first, and from then on. */
async function morphCard(preset) {
  const { morph } = await import('/logo-dissolve.js');
  const { prototype } = WebGL2RenderingContext;
  const [{ scissor }, gaps] = [prototype, [[], []]];
  let [last, isRunning, hasDrawn] = [undefined, true, false];
  prototype.scissor = function (x, y, width, height) {
    hasDrawn ||= width > 0;
    scissor.call(this, x, y, width, height);
  };
  const note = (now) => {
    if (last) gaps[Number(hasDrawn)].push(now - last);
    last = now;
    if (isRunning) requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
  await morph(card, () => card.append(' more'), { preset });
  [isRunning, prototype.scissor] = [false, scissor];
  return gaps;
}

export async function measure(lab) {
  const rows = [];
  for (const preset of ['dust', 'fire', 'ink', 'shatter']) {
    const page = await lab.open(CARD);
    await setTimeout(300);
    const runs = [];
    for (let turn = 0; turn < 4; turn++) runs.push(await page.evaluate(morphCard, preset));
    const [[firstWait], ...later] = runs;
    const frames = runs.flatMap(([, running]) => running);
    const sum = (gaps) => gaps.reduce((all, gap) => all + gap, 0);
    rows.push([
      `Four morphs of a card with ${preset}`,
      '',
      `${frames.filter((gap) => gap > LATE).length} of ${frames.length} frames late`,
      `starts after ${figure(sum(firstWait), ' ms')}, and then ${figure(median(later.map(([wait]) => sum(wait))), ' ms')}`,
    ]);
    await page.close();
  }
  return rows;
}
