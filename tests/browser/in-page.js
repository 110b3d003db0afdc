// Runs in every test page before its own scripts: helpers, and counters on WebGL.
Object.defineProperty(window, 'logo', { get: () => document.querySelector('logo-dissolve') });

window.nextFrames = async (count) => {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
};

window.gl = { contexts: new Set(), draws: 0, frames: 0, uploads: 0, objects: 0, points: [] };

if (window.WebGL2RenderingContext) {
  const prototype = WebGL2RenderingContext.prototype;
  const spy = (name, note) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      gl.contexts.add(this);
      note(...args);
      return original.apply(this, args);
    };
  };
  // Each frame of a logo uploads its uniforms once. So does trying out a program, but on no pixels.
  let [hasPixels, counted] = [true, 0];
  spy('bindBufferBase', (_target, binding) => binding === 0 && gl.uploads++);
  spy('scissor', (_x, _y, width) => {
    hasPixels = width > 0;
    if (!hasPixels || counted === gl.uploads) return;
    counted = gl.uploads;
    gl.frames++;
  });
  for (const name of ['drawElementsInstanced', 'drawArrays', 'drawArraysInstanced'])
    spy(name, () => hasPixels && gl.draws++);
  spy('drawArraysInstanced', (mode, _first, count, copies) => {
    if (hasPixels && mode === prototype.POINTS) gl.points.push(count * copies);
  });
  for (const kind of [
    'Buffer',
    'Texture',
    'Program',
    'Shader',
    'Framebuffer',
    'Renderbuffer',
    'VertexArray',
  ]) {
    spy(`create${kind}`, () => gl.objects++);
    spy(`delete${kind}`, () => gl.objects--);
  }
}

/** Resolves once nothing has been drawn for a third of a second and ten frames. */
window.stillness = async () => {
  for (let seen = -1; seen !== gl.uploads; ) {
    seen = gl.uploads;
    await Promise.all([nextFrames(10), new Promise((resolve) => setTimeout(resolve, 330))]);
  }
};

window.isMaskedOut = (element) => getComputedStyle(element).maskImage.startsWith('linear-gradient');

window.toBase64 = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(',')[1]);
    reader.readAsDataURL(blob);
  });

/** Sets properties and waits. Resolves with the error's code and message, or with nothing. */
window.change = (properties, element = logo) =>
  Object.assign(element, properties).ready.then(
    () => undefined,
    ({ code, message }) => ({ code, message }),
  );

/** Takes over the page's clock. Each `await tick()` is then one frame, however slow the machine. */
window.holdClock = async () => {
  const realFrame = requestAnimationFrame.bind(window);
  let now = performance.now();
  const waiting = [];
  // A frame then waits for its shaders, and is not put off.
  const { prototype } = WebGL2RenderingContext;
  const [{ getProgramParameter }, COMPLETION_STATUS] = [prototype, 0x91b1];
  prototype.getProgramParameter = function (program, name) {
    return name === COMPLETION_STATUS || getProgramParameter.call(this, program, name);
  };
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  // Frames that were already asked for still come from the browser.
  await new Promise(realFrame);
  window.tick = async (milliseconds = 20, count = 1) => {
    for (let i = 0; i < count; i++) {
      await 0;
      now += milliseconds;
      for (const callback of waiting.splice(0)) callback(now);
      await new Promise((resolve) => setTimeout(resolve));
    }
    return waiting.length > 0;
  };
};
