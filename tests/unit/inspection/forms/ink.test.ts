import { expect, test } from 'vitest';
import { isSignature } from '#shared/inspection/forms/signature-ink.ts';
import { padWith, type Stroke } from '#tests/support/pictures.ts';

/** Strokes are parted by a bar, and points by a space. */
const strokesOf = (path: string) =>
  path
    .split('|')
    .map((stroke) => stroke.split(' ').map((point) => point.split(',').map(Number)) as Stroke);

test.each([
  ['a tap', '250,100', false],
  ['three taps', '50,50|250,150|400,40', false],
  ['a scroll', '250,190 255,5', false],
  ["a thumb's curved scroll", '250,190 280,130 290,70 285,5', false],
  ['a swipe across', '20,100 250,104 480,98', false],
  ['a slanted swipe', '100,190 300,10', false],
  ['a scrawl', '40,120 70,60 100,130 150,80 200,120 380,90', true],
  ['a flat scrawl', '40,100 80,88 120,106 200,90 380,102', true],
  ['small initials', '200,80 200,120 185,115|215,80 215,120 240,120', true],
  ['a cross', '200,60 280,140|280,60 200,140', true],
])('%s (%s) is a signature: %s', (_name, path, verdict) => {
  expect(isSignature(padWith(strokesOf(path)))).toBe(verdict);
});
