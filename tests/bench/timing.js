// These run in the page. A frame is finished when a pixel of it can be read back. That round trip takes as long
// as a small frame does, and a page never makes it, so on a GPU frames are timed in runs of ten.

/** Gives the median time to issue a frame, and to finish it. */
export async function timeFrames([who, frame, count, run]) {
  const logo = document.querySelector('logo-dissolve');
  const { centre, velocity: _, ...settings } = frame;
  if (who === 'ours') {
    for (const name of logo.getAttributeNames())
      if (!/^(src|wrap|fit|loading|style)$/.test(name)) logo.removeAttribute(name);
    await Object.assign(logo, settings).ready;
  }
  const drawer = who === 'ours' ? logo : plain;
  const pixel = new Uint8Array(4);
  const finish = () => {
    const gl = drawer.canvas.getContext('webgl2');
    if (!gl) return drawer.canvas.getContext('2d').getImageData(0, 0, 1, 1);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    return gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  };
  const [issued, finished] = [[], []];
  for (let i = -5; i < count; i++) {
    const start = performance.now();
    for (let step = i * run; step < (i + 1) * run; step++) {
      // The centre swings at a brisk 1.2 units a second, and the progress never rests either.
      const swing = Math.abs(((step + 80) % 40) - 20) / 50;
      if (frame.progress) logo.progress = frame.progress + (swing - 0.2) / 10;
      const at = centre && [centre[0] + swing, centre[1], 0];
      drawer.draw({ ...frame, time: step / 60, centre: at, progress: undefined });
    }
    const drawn = performance.now();
    finish();
    if (i < 0) continue;
    issued.push((drawn - start) / run);
    finished.push((performance.now() - start) / run);
  }
  return [issued, finished].map((times) => times.sort((a, b) => a - b)[count >> 1]);
}

/** The same for a live pointer that sweeps to and fro, which leaves a trail and
 * smoke all over the logo. The page's clock is stepped, so that each frame is a 60th of a second. */
export async function timeStroke([preset, count]) {
  const logo = document.querySelector('logo-dissolve');
  for (const name of logo.getAttributeNames())
    if (!/^(src|wrap|fit|loading|style)$/.test(name)) logo.removeAttribute(name);
  await Object.assign(logo, { preset }).ready;
  const [realNow, realFrame] = [performance.now.bind(performance), requestAnimationFrame];
  let now = realNow();
  const waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  await new Promise((resolve) => setTimeout(realFrame, 1000, resolve));
  const [issued, finished] = [[], []];
  for (let step = -count; step < count; step++) {
    const start = realNow();
    now += 1000 / 60;
    const clientX = innerWidth * (0.5 + 0.35 * Math.sin(step / 30));
    dispatchEvent(
      new PointerEvent('pointermove', {
        clientX,
        clientY: innerHeight * (0.5 + 0.04 * Math.sin(step / 7)),
      }),
    );
    for (const callback of waiting.splice(0)) callback(now);
    const drawn = realNow();
    const gl = logo.canvas.getContext('webgl2');
    gl?.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    if (step < 0) continue;
    issued.push(drawn - start);
    finished.push(realNow() - start);
  }
  return [issued, finished].map((times) => times.sort((a, b) => a - b)[count >> 1]);
}
