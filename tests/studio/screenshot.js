// Saves the manual's picture of the studio: `node screenshot.js FILE`.
import { startStudio } from './program.js';
import { launch, User } from './user.js';

const tidying = [];
const studio = await startStudio({ after: (step) => tidying.unshift(step) });
const browser = await launch();
const user = await User.visit(await browser.newContext({ viewport: { width: 1280, height: 800 } }), studio);
await user.open(`version: 2
title: Mazes for $name
seed: 4
class: {pupils: [Amina, Ben, Mai]}
sections:
  - {title: Under the sea, count: 4, level: 3.5, theme: sea}
  - {title: Times tables, quiz: {times: [6, 7]}}
`);
await user.page.screenshot({ path: process.argv[2] });
await browser.close();
for (const step of tidying) await step();
