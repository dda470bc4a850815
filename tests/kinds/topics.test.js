// Works out every question of every topic from the exported data, as a pupil would from the page.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { makeFolder, output, program } from '../studio/program.js';

const MAZES = Number(process.env.MAZES ?? 200);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
const near = (a, b) => Math.abs(a - b) < 1e-9;
const UNITS = { mm: 1, cm: 10, m: 1e3, km: 1e6, g: 1, kg: 1e3, ml: 1, L: 1e3 };

// Of arithmetic as it is printed, with `x` and `?` standing for that number.
function value(text, unknown) {
  const script = text
    .replace(/(\d+) (\d+)\/(\d+)/g, '($1+$2/$3)')
    .replace(/([\d?x]+)\/([\d?]+)/g, '($1/$2)')
    .replace(/(\d)([x(])/g, '$1*$2')
    .replace(/[x?]/g, `(${unknown})`)
    .replaceAll('×', '*').replaceAll('÷', '/').replaceAll('−', '-').replaceAll('^', '**').replaceAll('sqrt', 'Math.sqrt');
  assert.match(script, /^(Math\.sqrt|[-+*/(). \d])+$/, text);
  return new Function(`return ${script}`)();
}

const minutes = (time) => 60 * Number(time.split(':')[0]) + Number(time.split(':')[1]);

// In pence, minutes or the question's own unit.
function amount(text) {
  let found;
  if ((found = /^£([\d.]+)$/.exec(text))) return Math.round(100 * found[1]);
  if ((found = /^(?:(\d+) h ?)?(?:(\d+) min)?$/.exec(text))) return 60 * (found[1] ?? 0) + Number(found[2] ?? 0);
  if ((found = /^(\d+) r (\d+)$/.exec(text))) return Number(found[1]) + found[2] / 100;
  return /^\d+:\d\d$/.test(text) ? minutes(text) : value(text.replace(/(p|°| cm²?)$/, ''));
}

function roman(letters) {
  const digits = [...letters].map((letter) => ({ I: 1, V: 5, X: 10, L: 50, C: 100, D: 500, M: 1000 })[letter]);
  return sum(digits.map((digit, at) => (digit < digits[at + 1] ? -digit : digit)));
}

function average(kind, list) {
  const numbers = list.split(', ').map(Number).sort((a, b) => a - b);
  const middle = (numbers[(numbers.length - 1) >> 1] + numbers[numbers.length >> 1]) / 2;
  return { Mean: sum(numbers) / numbers.length, Median: middle, Range: numbers.at(-1) - numbers[0] }[kind];
}

function nextTerm(list) {
  const [a, b, c, d] = list.split(', ').map(Number);
  if (d - 2 * c + b === c - 2 * b + a) return 3 * d - 3 * c + b;
  assert.ok(b * b === a * c && c * c === b * d, list);
  return (d * b) / a;
}

function placeValue(digit, number) {
  assert.equal(number.split(digit).length, 2);
  return Number(number.replace(/\d/g, (other) => (other === digit ? digit : '0')));
}

// Each gives the answer, or a test of one.
const QUESTIONS = [
  [/^Double (\d+)$/, (a) => 2 * a],
  [/^Half of (\d+)$/, (a) => a / 2],
  [/^Value of (\d) in ([\d.]+)$/, placeValue],
  [/^([\d.]+) to the nearest ([\d.]+)$/, (a, unit) => Math.round(a / unit + 1e-9) * unit],
  [/^([IVXLCDM]+) = \?$/, roman],
  [/^A factor of (\d+)$/, (a) => (n) => a % n === 0],
  [/^A multiple of (\d+)$/, (a) => (n) => n % a === 0],
  [/^A common factor of (\d+) and (\d+)$/, (a, b) => (n) => a % n === 0 && b % n === 0],
  [/^HCF of (\d+) and (\d+)$/, (a, b) => gcd(+a, +b)],
  [/^LCM of (\d+) and (\d+)$/, (a, b) => (a * b) / gcd(+a, +b)],
  [/^(\d+)% of (\d+)$/, (a, b) => (a * b) / 100],
  [/^(\d+)\/(\d+) of (\d+)$/, (a, b, c) => (a * c) / b],
  [/^(\d+) : (\d+) = (\d+) : \?$/, (a, b, c) => (b * c) / a],
  [/^Largest share of (\d+) in the ratio (.+)$/, (a, parts) => (a * Math.max(...parts.split(' : '))) / sum(parts.split(' : ').map(Number))],
  [/^(£.+) − (.+)$/, (a, b) => amount(a) - amount(b)],
  [/^From (.+) to (.+)$/, (a, b) => minutes(b) - minutes(a)],
  [/^([\d.]+) (\w+) = \? (\w+)$/, (a, from, to) => (a * UNITS[from]) / UNITS[to]],
  [/^(Mean|Median|Range) of (.+)$/, average],
  [/^(.+), \?$/, nextTerm],
  [/^x = (.+)\n(.+) = \?$/, (x, expression) => value(expression, value(x))],
  [/^(.+) = (.+)$/, (left, right) => (n) => near(value(left, n), value(right, n))],
  [/^(\d+) ÷ (\d+)$/, (a, b) => Math.floor(a / b) + (a % b) / 100],
  [/^(.+)$/, (text) => value(text)],
];

function ofShape(text, [width, height, top = width, side = height]) {
  return { Perimeter: 2 * (width + height), Area: width * side + top * (height - side) }[text];
}

function ofFigure(text, figure) {
  const [[name, shown]] = Object.entries(figure);
  const degrees = { right_angle: 90, straight_line: 180, triangle: 180, full_turn: 360 }[name];
  if (degrees) return degrees - sum([shown].flat());
  if (name.startsWith('shaded')) return shown[0] / shown[1];
  if (text) return ofShape(text, shown);
  return { clock: () => minutes(shown), coins: () => sum(shown), picture: () => figure.count, dots: () => shown, ten_frames: () => shown }[name]();
}

function isRight(topic, { text, figure }, answer) {
  // Only `dividing` gives remainders.
  const [pattern, work] = QUESTIONS.find(([one]) => one.test(text) && (topic === 'dividing' || !one.source.includes('÷'))) ?? [];
  const right = figure ? ofFigure(text, figure) : work(...pattern.exec(text).slice(1));
  return typeof right === 'function' ? right(amount(answer)) : near(right, amount(answer));
}

// Each gives the answers that it would pick from.
const best = (links, measure) => links.filter((link) => measure(link) === Math.max(...links.map(measure)));
const GUESSES = {
  largest: (links) => best(links, amount),
  smallest: (links) => best(links, (link) => -amount(link)),
  middle: (links) => [links.toSorted((a, b) => amount(a) - amount(b))[links.length >> 1]],
  longest: (links) => best(links, (link) => link.length),
  shortest: (links) => best(links, (link) => -link.length),
};

const topics = output(program, ['list', 'topics']).trim().split('\n').map((line) => line.split(' ')[0]);

test('there are 35 topics', () => assert.equal(topics.length, 35));

for (const topic of topics) {
  test(`${topic}: each box of the route has one right link, and guessing does not find it`, (t) => {
    const sections = [1, 2, 3].map((tier) => `{count: ${MAZES}, size: 4x5, quiz: {topic: ${topic}, tier: ${tier}}}`);
    const folder = makeFolder(t, { 'a.yaml': `{version: 3, seed: 1, language: en-GB, paper: a3, answers: none, sections: [${sections}]}` });
    output(program, ['a.yaml', '-o', 'a.json'], folder);
    const gains = Object.fromEntries(Object.keys(GUESSES).map((name) => [name, []]));
    for (const { labels, route } of JSON.parse(fs.readFileSync(path.join(folder, 'a.json'))).mazes) {
      route.slice(0, -1).forEach((cell, step) => {
        const question = labels.find((label) => label.cell === cell);
        const links = labels.filter((label) => label.passage?.includes(cell));
        const onward = links.find((link) => link.passage.includes(route[step + 1]));
        assert.deepEqual(links.filter((link) => isRight(topic, question, link.text)), [onward], JSON.stringify([question, links]));
        const offered = links.filter((link) => !link.passage.includes(route[step - 1])).map((link) => link.text);
        for (const [name, guess] of Object.entries(GUESSES)) {
          const picked = guess(offered);
          if (offered.length > 1) gains[name].push((picked.includes(onward.text) ? 1 / picked.length : 0) - 1 / offered.length);
        }
      });
    }
    const means = Object.entries(gains).map(([name, all]) => [name, sum(all) / all.length]);
    t.diagnostic(`most over or under chance: ${Math.max(...means.map(([, mean]) => Math.abs(mean))).toFixed(3)}`);
    assert.deepEqual(means.filter(([, mean]) => Math.abs(mean) > 0.05), []);
  });
}

test("beside a remainder, another topic's equal fraction is no wrong link", (t) => {
  const folder = makeFolder(t, { 'a.yaml': '{version: 3, seed: 1, paper: a3, sections: [{count: 400, size: 4x5, quiz: {topic: [dividing, mixed-numbers], tier: 3}}]}' });
  output(program, ['a.yaml', '-o', 'a.json'], folder);
  let fractions = 0;
  for (const { labels, route } of JSON.parse(fs.readFileSync(path.join(folder, 'a.json'))).mazes) {
    for (const cell of route.slice(0, -1)) {
      const [, whole, by] = /^(\d+) ÷ (\d+)$/.exec(labels.find((label) => label.cell === cell).text) ?? [];
      for (const { text } of labels.filter((label) => whole && label.passage?.includes(cell))) {
        const [, units = 0, top, bottom] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(text) ?? [];
        if (!top) continue;
        ++fractions;
        assert.notEqual((units * bottom + Number(top)) * by, whole * bottom, `${whole} ÷ ${by} beside ${text}`);
      }
    }
  }
  assert.ok(fractions > 100);
});
