// Attributes, sizing, fallback and accessibility: what makes it feel like an <img>.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertNear, eventually, load, NO_WEBGL, open, openLogo, serve } from './harness.js';
import {
  count,
  identical,
  isOrange,
  isWhite,
  makePng,
  pixelAt,
  screenshot,
  snapshot,
} from './pictures.js';

const canvasSize = (page) => page.evaluate(() => [logo.canvas.width, logo.canvas.height]);
const sizeBecomes = (page, size) =>
  eventually(async () => assert.deepEqual(await canvasSize(page), size));
const restyle = (page, cssText) =>
  page.evaluate((cssText) => Object.assign(logo.style, { cssText }).cssText, cssText);

test('properties follow attributes, a number wins over the preset, and a bad value warns once', async () => {
  const page = await openLogo(
    'preset=" BUBBLES " mode="Reveal" noise-size="0.3" radius="wide" autoplay paused',
  );
  const values = await page.evaluate(() => {
    const read = () => [
      logo.preset,
      logo.mode,
      logo.noiseSize,
      logo.radius,
      logo.transitionSize,
      logo.autoplay,
    ];
    const first = read();
    logo.setAttribute('radius', 'wide');
    Object.assign(logo, {
      noiseSize: null,
      mode: 'sideways',
      transitionSize: 0.5,
      autoplay: false,
      edgeColor: 'bleu',
    });
    return [first, read(), logo.getAttribute('transition-size'), logo.hasAttribute('autoplay')];
  });
  assert.deepEqual(values, [
    ['bubbles', 'reveal', 0.3, 1.7, 0.44, true],
    ['bubbles', 'dissolve', 0.17, 0.1, 0.5, false],
    '0.5',
    false,
  ]);
  assert.equal(page.warnings.length, 3);
  assert.match(
    page.warnings.join('\n'),
    /radius="wide".*a number from 0 to.*\n.*mode="sideways".*dissolve, reveal, progress.*\n.*edge-color.*CSS colour/,
  );
});

test('a property set before the element is defined still counts', async () => {
  const page = await open(
    '<logo-dissolve></logo-dissolve><script>logo.src = "/dist/marks/relay.svg"</script>',
  );
  await page.evaluate(() => logo.ready);
  assert.equal(await page.getAttribute('logo-dissolve', 'src'), '/dist/marks/relay.svg');
});

test('colours may be any CSS, and follow the page live', async () => {
  const page = await openLogo(
    `src="${serve('/card.obj', 'v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nf 1 2 3 4')}"`,
  );
  const shows = (expected) =>
    eventually(async () =>
      assertNear(pixelAt(await screenshot(page), 300, 150).slice(0, 3), expected, 2),
    );
  await page.addStyleTag({
    content:
      'body { color: hsl(120 100% 25%); --brand: oklch(62.8% 0.2577 29.23); transition: color 0.3s }',
  });
  await shows([0, 128, 0]);
  await load(page, { color: 'var(--brand)' });
  await shows([255, 0, 0]);
  await page.addStyleTag({ content: 'body { --brand: #00f }' });
  await shows([0, 0, 255]);
});

test("it takes the logo's shape from one side alone, and follows resizes and zero size", async () => {
  const page = await open(
    `<logo-dissolve src="${serve(
      '/bar.png',
      makePng(300, 100, () => [255, 0, 0]),
    )}" depth="0" bleed="0"></logo-dissolve>`,
  );
  await page.evaluate(() => logo.ready);
  for (const [css, size] of [
    ['', [300, 100]],
    ['width: 450px', [450, 150]],
    ['height: 40px', [120, 40]],
    ['display: block', [900, 300]],
    ['width: 200px; height: 200px; padding: 20px', [200, 200]],
  ]) {
    await restyle(page, css);
    await sizeBecomes(page, size);
  }
  for (const css of ['width: 0; height: 0', 'display: none', 'width: 90px']) {
    await restyle(page, css);
    await page.evaluate(() => nextFrames(3));
  }
  assert.deepEqual(pixelAt(await screenshot(page), 45, 15), [255, 0, 0, 255]);
});

test('it follows the pixel ratio and CSS zoom, and caps its pixel count', async () => {
  const page = await openLogo();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setDeviceMetricsOverride', {
    width: 800,
    height: 600,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await sizeBecomes(page, [1200, 600]);
  await restyle(page, 'width: 200px; height: 100px; zoom: 1.5');
  await sizeBecomes(page, [600, 300]);
  await restyle(page, 'width: 9000px; height: 6000px; max-width: none');
  await eventually(async () => {
    const [width, height] = await canvasSize(page);
    assertNear((width * height) / (3840 * 2160), 1, 0.001);
  });
});

test('a slow device gets fewer pixels while it moves, but all of them at rest and in draw', async () => {
  const page = await openLogo('float');
  const widths = await page.evaluate(async () => {
    await holdClock();
    await tick(100, 20);
    const slow = logo.canvas.width;
    logo.draw({ time: 1 });
    const drawn = logo.canvas.width;
    await tick(100, 20);
    logo.float = false;
    await tick(100, 2);
    return [slow < 500, drawn, logo.canvas.width];
  });
  assert.deepEqual(widths, [true, 600, 600]);
});

test('it survives moves in the DOM, and a return after removal, and a move fetches nothing', async () => {
  const page = await openLogo('src="/dist/marks/relay.svg"');
  const before = await screenshot(page);
  page.requests.length = 0;
  for (const pause of [0, 3]) {
    await page.evaluate(async (pause) => {
      const element = logo;
      element.remove();
      if (pause) await nextFrames(pause);
      document.body.appendChild(document.createElement('div')).append(element);
      await element.ready;
      await nextFrames(3);
    }, pause);
    assert.ok(identical(await screenshot(page), before));
    if (!pause) assert.deepEqual(page.requests, []);
  }
});

test('there is no dark halo on a white or a coloured page', async () => {
  const page = await openLogo('color="#fff" edge-color="#fff" embers="0.5" paused');
  await page.evaluate(() => logo.draw({ time: 1, centre: [0, 0, 0] }));
  await page.addStyleTag({ content: 'body { background: #f00 }' });
  const picture = await screenshot(page);
  assert.ok(count(picture, (_r, g) => g > 20 && g < 230) > 1000);
  // Old embers darken by design, so this looks at the surface alone.
  await load(page, { embers: 0 });
  await page.evaluate(() => logo.draw({ time: 1, centre: [0, 0, 0] }));
  assert.equal(
    count(await screenshot(page), (r) => r < 254),
    0,
  );
});

const POSTER = serve(
  '/poster.png',
  makePng(400, 120, () => [0, 0, 255]),
);
const WITH_FALLBACK = `<logo-dissolve src="/held.glb" alt="Studio"><img src="${POSTER}" alt="Poster" width="400" height="120"></logo-dissolve><p>After</p>`;
const isPoster = (r, _g, b) => b === 255 && r === 0;
const LOGO = readFileSync('assets/logo.glb');

test('the fallback shows without JavaScript, WebAssembly or WebGL2', async () => {
  serve('/held.glb', LOGO);
  const cases = [
    { javaScriptEnabled: false },
    { init: 'delete window.WebAssembly' },
    { init: NO_WEBGL },
    { headers: { 'content-security-policy': "default-src 'self'" } },
  ];
  for (const options of cases) {
    const page = await open(WITH_FALLBACK, options);
    if (options.javaScriptEnabled !== false)
      assert.equal((await page.evaluate(() => change({}))).code, 'no-webgl');
    assert.equal(count(await screenshot(page, 'img'), isPoster), 400 * 120);
    assert.equal(await page.getByRole('img').count(), 1);
  }
});

test('the fallback hands over in one frame, and nothing moves', async () => {
  serve('/held.glb', (response) => setTimeout(() => response.end(LOGO), 400));
  const init = () => {
    window.states = new Set();
    const look = () => {
      const [poster, after] = [document.querySelector('img'), document.querySelector('p')];
      const drawn = !!logo?.canvas && gl.draws > 0 && getComputedStyle(logo.canvas).opacity === '1';
      if (after) states.add(`${getComputedStyle(poster).visibility} ${drawn} ${after.offsetTop}`);
      requestAnimationFrame(() => setTimeout(look));
    };
    look();
  };
  // The module comes late, so that the page is first laid out without it.
  const page = await open(WITH_FALLBACK, {
    init,
    script: serve('/nothing.js', ''),
    head: '<style>logo-dissolve { vertical-align: baseline }</style>',
  });
  await page.evaluate(async () => {
    await nextFrames(3);
    await import('/dist/logo-dissolve.js');
    await logo.ready;
    await nextFrames(5);
  });
  const states = await page.evaluate(() => [...states]);
  const top = states[0].split(' ')[2];
  assert.deepEqual(states, [`visible false ${top}`, `hidden true ${top}`]);
  const picture = await screenshot(page);
  assert.ok(count(picture, isPoster) === 0 && count(picture, isWhite) > 5000);
  assert.equal(await page.locator('body').ariaSnapshot(), '- img "Studio"\n- paragraph: After');
});

test('it is an image with a name, and an empty alt makes it a decoration', async () => {
  const page = await open('<a href="/"><logo-dissolve text="Ada"></logo-dissolve></a>');
  await page.evaluate(() => logo.ready.then(() => nextFrames(3)));
  assert.equal(await page.getByRole('link', { name: 'Ada' }).count(), 1);
  await load(page, { alt: 'Home' });
  assert.equal(await page.getByRole('img', { name: 'Home' }).count(), 1);
  await load(page, { alt: '' });
  assert.equal(await page.getByRole('img').count(), 0);
});

test('reduced motion shows the whole, still logo, and follows changes live', async () => {
  const page = await openLogo('mode="reveal" autoplay float embers="0.2"', {
    reducedMotion: 'reduce',
  });
  await page.mouse.move(20, 20);
  await page.evaluate(() => stillness());
  const whole = await screenshot(await openLogo('float', { reducedMotion: 'reduce' }));
  assert.ok(identical(await screenshot(page), whole));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await eventually(async () => assert.ok(count(await screenshot(page), isOrange) > 100));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate(() => stillness());
  assert.ok(identical(await screenshot(page), whole));
});

test('a snapshot of any size leaves the element as it was', async () => {
  const page = await openLogo('paused');
  await page.evaluate(() => logo.draw({ time: 2, centre: [0, 0, 0] }));
  const before = await screenshot(page);
  const { width, height } = await snapshot(page, { width: 1000 });
  assert.deepEqual([width, height], [1000, 500]);
  assert.ok(identical(await screenshot(page), before));
  await assert.rejects(snapshot(page, { width: 1e5 }), /from 1 to 4096/);
});

test('a snapshot of an element that is too large is as large as can be', async () => {
  const page = await openLogo();
  await restyle(page, 'width: 8192px; height: 200px; max-width: none');
  const { width, height } = await snapshot(page);
  assert.deepEqual([width, height], [4096, 100]);
});

test('a fallback picture follows the CSS size, and a broken one leaves the size to the logo', async () => {
  const bar = serve(
    '/bar.png',
    makePng(300, 100, () => [255, 0, 0]),
  );
  for (const [child, css, size] of [
    [`<img src="${POSTER}" width="400" height="120">`, 'width: 200px', [200, 60]],
    [`<img src="${POSTER}">`, 'width: 800px', [800, 240]],
    [`<img src="${POSTER}" width="400" height="120">`, 'height: 30px', [100, 30]],
    [`<img src="${POSTER}" width="200">`, '', [200, 60]],
    ['<img src="/gone.png" alt="Poster">', 'width: 600px', [600, 200]],
  ]) {
    await sizeBecomes(
      await open(
        `<logo-dissolve src="${bar}" depth="0" bleed="0" style="${css}">${child}</logo-dissolve>`,
      ),
      size,
    );
  }
});

test('what a browser would not show is no part of its name', async () => {
  const page = await open(
    '<logo-dissolve><style>b { top: 0 }</style><noscript><img alt="x"></noscript> Ada</logo-dissolve>',
  );
  await page.evaluate(() => logo.ready.then(() => nextFrames(3)));
  assert.equal(await page.locator('body').ariaSnapshot(), '- img "Ada"');
});

test('it comes back with its previous logo after a failed src, and works in another document', async () => {
  const page = await openLogo('src="/dist/marks/relay.svg"');
  const before = await screenshot(page);
  await page.evaluate(async () => {
    await change({ src: '/gone.svg' });
    const element = logo;
    element.remove();
    await nextFrames(2);
    document.body.append(element);
  });
  await eventually(async () => assert.ok(identical(await screenshot(page), before)));
  const height = await page.evaluate(() => {
    const element = logo;
    document.body
      .appendChild(document.createElement('iframe'))
      .contentDocument.body.append(element);
    return element.offsetHeight;
  });
  assert.equal(height, 300);
});

test("focus on a link dissolves a logo inside another element's shadow", async () => {
  const page = await open('<a href="/"><div></div></a>');
  await page.evaluate(() => {
    const root = document.querySelector('div').attachShadow({ mode: 'open' });
    root.innerHTML = '<logo-dissolve style="width: 600px"></logo-dissolve>';
    return root.firstChild.ready;
  });
  await page.keyboard.press('Tab');
  await eventually(async () => assert.ok(count(await screenshot(page), isOrange) > 100));
});
