// The shaders as text: how they are written, and what the build makes of them.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { minify } from '../../tools/shaders.ts';
import { open } from './harness.js';

test('at most 400 numbers in the shaders have no name', () => {
  const unnamed = readdirSync('shaders', { recursive: true })
    .filter((path) => path.includes('.'))
    .map((path) => readFileSync(`shaders/${path}`, 'utf8').replace(/\/\/.*/g, ''))
    .map((code) => code.replace(/\bconst [^;]*;|layout\(.*?\)/g, ''))
    .flatMap((code) => code.match(/(?<![\w.])\d[\w.]*(?:-\d+)?/g) ?? [])
    .filter((number) => ![0, 0.5, 1, 2].includes(Number(number)));
  assert.ok(unnamed.length > 0 && unnamed.length <= 400, `${unnamed.length}`);
});

/** Runs in the page: the colour that a fragment shader gives. */
function colourOf(code) {
  const context = new OffscreenCanvas(1, 1).getContext('webgl2');
  const program = context.createProgram();
  for (const [kind, source] of [
    [context.VERTEX_SHADER, 'void main() { gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 4.0; }'],
    [context.FRAGMENT_SHADER, `precision highp float; uniform float a;\n${code}`],
  ]) {
    const shader = context.createShader(kind);
    context.shaderSource(shader, `#version 300 es\n${source}`);
    context.compileShader(shader);
    context.attachShader(program, shader);
  }
  context.linkProgram(program);
  context.useProgram(program);
  context.uniform1f(context.getUniformLocation(program, 'a'), 0.2);
  context.drawArrays(context.POINTS, 0, 1);
  const pixel = new Uint8Array(4);
  context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, pixel);
  return [...pixel];
}

test('a minified shader gives what it gave before, however it uses names', async () => {
  const many = Array.from({ length: 250 }, (_, index) => `value_${index}`);
  const sources = [
    `const float ${many.map((name) => `shared_${name} = 0.04`)};
     struct Pair { float first, second; };
     float plain(float second) { return second - -a; } // A sign beside a sign.
     float doubled(float a) { return 2.0 * plain(a); }
#define plain doubled`,
    `out vec4 fragment;
     void main() {
       float ${many.slice(0, 60).map((name) => `${name} = 0.01`)}, first = value_59 + a, last = first * 2.0;
       { float first = 0.6, a = first; last += a - first; }
       Pair pair = Pair(last, shared_value_249 * 10.0);
       fragment = vec4(pair.first, pair.second, plain(0.1), 1.0);
     }`,
  ];
  const page = await open('<p>');
  const minified = minify(sources).join('\n');
  assert.doesNotMatch(minified, /value_|doubled/);
  for (const code of [sources.join('\n'), minified])
    assert.deepEqual(await page.evaluate(colourOf, code), [107, 102, 153, 255]);
  assert.throws(() => minify(['void main() { float = 1.0; }']));
});
