// Prints, for each task and each example, its name and the seconds from a change of level to the picture of the last puzzle page.
import fs from 'node:fs';

import { checkout, startStudio } from '../studio/program.js';
import { launch, User } from '../studio/user.js';

const tidying = [];
const studio = await startStudio({ after: (step) => tidying.unshift(step) });
const browser = await launch();
const user = await User.visit(await browser.newContext({ viewport: { width: 1366, height: 768 } }), studio);
const { page } = user;
const configs = fs.readdirSync(`${checkout}/configs`).filter((name) => name.endsWith('.yaml'));

// In the page.
async function secondsToNextPicture(text) {
  const image = () => document.querySelector('.sheet img');
  const [before, start] = [image().src, performance.now()];
  if (text === undefined) {
    // The hardest, since a book for younger readers may open with the very same maze.
    const levels = [...document.querySelectorAll('.cards')].findLast((cards) => !cards.closest('[data-question^="theme"]'));
    [...levels.querySelectorAll('[aria-pressed="false"]:enabled')].at(-1).click();
  } else {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }
  await new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('the page did not change')), 20000);
    new MutationObserver(() => image().src !== before && resolve()).observe(document.body, { subtree: true, attributes: true });
  });
  await image().decode();
  return (performance.now() - start) / 1000;
}

for (const task of ['Picture mazes', 'Maths practice', 'Spelling and words', 'Pencil control', 'Puzzles for older solvers', 'A whole term', 'A book to sell']) {
  await user.start(task);
  if (task === 'A whole term') await page.locator('.term .part').first().click();
  await page.waitForFunction(() => !document.querySelector('.cards .picture:empty'));
  console.log(`task-${task.toLowerCase().replaceAll(' ', '-')}`, await page.evaluate(secondsToNextPicture, undefined));
  await user.click('Home');
}

for (const config of configs.sort()) {
  await page.getByText('Examples').click();
  await page.locator('.examples button').nth(configs.indexOf(config)).click();
  await user.settled();
  if ((await page.locator('.pager').count()) > 0) {
    await page.locator('.pager input').fill(await page.locator('.pager input').getAttribute('max'));
    await page.keyboard.press('Enter');
    await user.settled();
  }
  while ((await page.locator('.redraw').count()) === 0) {
    await user.click('Previous page');
    await user.settled();
  }
  const text = await user.yaml();
  await user.click('YAML');
  await page.locator('.cm-content').press('Control+a');
  await page.waitForTimeout(500);
  // The last level goes down a little. The seed changes too, since some last pages have no level.
  const level = [...text.matchAll(/level: (?:\{from: [\d.]+, to: )?([\d.]+)/g)].at(-1);
  const lowered = level ? text.slice(0, level.index) + text.slice(level.index).replace(level[0], level[0].slice(0, -level[1].length) + (level[1] - 0.25)) : text;
  console.log(config, await page.evaluate(secondsToNextPicture, lowered.replace(/^seed: .*/m, 'seed: other')));
  await user.click('Home');
}
await browser.close();
for (const step of tidying) await step();
