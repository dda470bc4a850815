// A teacher's jobs, done on the task screens.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { checkout, eventually, output, pdfText } from './program.js';
import { mazesOf, PLAIN, visit, visitBook } from './visit.js';

const config = (name) => fs.readFileSync(path.join(checkout, 'configs', name));
const STAR = fs.readFileSync(path.join(checkout, 'templates/shapes/star.svg'));
const GROUPS = 'Name,Group\nAda Moss,Red\nBen Li,Red\nCleo Orr,Blue\nDev Rao,Blue\n';
const walls = (mazes) => mazes.map(({ book, pupil, passages, labels }) => JSON.stringify([book, pupil, passages, labels]));

// A click, a drop or a filled field is one.
async function countActions(user) {
  await user.page.evaluate(() => {
    window.actions = 0;
    let filled;
    const count = (event) => {
      const isFresh = event.type === 'input' ? filled !== event.target : event.type === 'drop' || event.isTrusted;
      filled = event.type === 'input' ? event.target : undefined;
      if (isFresh) ++window.actions;
    };
    for (const type of ['click', 'drop', 'input']) addEventListener(type, count, true);
  });
  return () => user.page.evaluate(() => window.actions);
}

async function giveClass(user, list, name = 'Oak.csv') {
  await user.drop({ [name]: list });
  await user.click('A class list');
  await user.dialog.locator('.roll').waitFor();
  await user.click('Done');
}

async function visitTerm(t) {
  const user = await visit(t);
  await user.start('A whole term');
  await giveClass(user, GROUPS);
  await user.page.getByRole('textbox', { name: 'How many weeks?' }).fill('3');
  await user.settled();
  return user;
}

test('each task begins with real pages, and with nobody else’s names or words', async (t) => {
  const user = await visit(t);
  await eventually(async () => assert.equal(await user.page.locator('.tasks img').count(), 8));
  await user.checkAccess();
  for (let at = 0; at < 8; ++at) {
    await user.page.locator('.tasks button').nth(at).click();
    await user.settled();
    assert.equal(await user.page.evaluate(() => document.activeElement.tagName), 'H1');
    assert.equal(await user.page.locator('.fault').count(), 0);
    for (const box of await user.page.locator('.task textarea, .task .roll input').all()) assert.equal(await box.inputValue(), '');
    await user.checkAccess();
    const text = await user.yaml();
    assert.match(text, /^version: 3\n[^]*^language: en-GB$/m);
    assert.ok(text.split('\n').length <= 12 && !text.includes('class'), text);
    await user.click('Home');
  }
  assert.equal(await user.page.locator('.kept li').count(), 0);
});

test('today’s sheet takes at most five actions, and is named by its title', async (t) => {
  const user = await visit(t);
  for (const [task, choices, words] of [['Picture mazes', ['Dinosaurs', /^Medium/], /Help the T. rex/], ['Maths practice', ['Telling the time', 'Easy'], /What time is it/]]) {
    await user.page.reload();
    const actions = await countActions(user);
    await user.start(task);
    for (const choice of choices) await user.click(choice);
    const pdf = await user.download('Download PDF');
    assert.ok((await actions()) <= 5);
    assert.equal(path.basename(pdf), `${task}.pdf`);
    assert.match(pdfText(pdf), words);
    await user.click('Close');
    await user.click('Home');
  }
  await eventually(async () => assert.equal(await user.page.locator('.kept img').count(), 2));
  await user.click('Remove: Picture mazes');
  await user.page.getByText('Removed: Picture mazes').waitFor();
  assert.deepEqual(await user.page.locator('.kept strong').allTextContents(), ['Maths practice']);
  await user.click('Undo');
  await user.click('Make a copy: Picture mazes');
  await user.page.getByText('Ink, paper').click();
  await user.page.getByLabel('Language of the pages').selectOption('es');
  await user.click('Home');
  await eventually(async () =>
    assert.deepEqual((await user.page.locator('.kept strong').allTextContents()).sort(), ['Laberintos ilustrados', 'Maths practice', 'Picture mazes']));
});

test('a register on the first screen is kept, and gives each child a sheet in at most seven actions', async (t) => {
  const user = await visit(t);
  await giveClass(user, GROUPS);
  await user.button(/^Oak/).waitFor();
  await user.page.reload();
  const actions = await countActions(user);
  await user.start('Maths practice');
  for (const choice of ['Oak', 'Money', 'Easy']) await user.click(choice);
  assert.match(pdfText(await user.downloadAsked()), /Ada Moss[^]*Ben Li[^]*Cleo Orr[^]*Dev Rao/);
  assert.ok((await actions()) <= 7);
  assert.match(pdfText(await user.download('Download PDF: Maths practice-marking.pdf')), /Marking sheet[^]*Dev Rao/);
  await user.checkAccess();

  for (const [who, names] of [['Cleo Orr', ['Cleo']], ['Group: Red', ['Ada', 'Ben']]]) {
    await user.click('Close');
    await user.click('Download PDF');
    await user.page.getByLabel('Who?').last().selectOption(who);
    await user.checkAccess();
    assert.deepEqual(pdfText(await user.download('Download PDF', user.dialog)).match(/Ada|Ben|Cleo|Dev/g), names);
  }
  await user.click('Close');
  await user.click('Home');
  await user.click('Forget my work');
  await user.click('Forget my work', user.dialog);
  await user.page.getByText('Books: 1. Classes: 1.').waitFor();
  await user.page.reload();
  await user.button('+ A class').waitFor();
  assert.equal(await user.button(/^Oak/).count(), 0);
});

test('a term for three groups, from a register and a file of words, takes at most 25 actions', async (t) => {
  const user = await visit(t);
  const actions = await countActions(user);
  await user.start('A whole term');
  await giveClass(user, config('register.xlsx'), 'register.xlsx');
  await user.drop({ 'words.csv': config('words.csv') });
  await user.click('Words to spell');
  await user.click('Number of weeks: 12');
  for (const [group, level] of [['Red', /^Very easy/], ['Green', /^Hard/]]) {
    await user.click(`Sea Easy, ${group}, Week 1`);
    await user.click(`Change only for ${group}`);
    await user.click(level);
    await user.click('Back to the term');
  }
  await user.settled();
  assert.doesNotMatch(await user.page.locator('.faults').innerText(), /file/);
  await user.button(/^chin, rich .*Red, Week 2$/).waitFor();
  await user.page.getByLabel('Week', { exact: true }).selectOption('Week 2');
  await user.settled();
  const pdf = await user.downloadAsked();
  t.diagnostic(`${await actions()} actions`);
  assert.ok((await actions()) <= 25);
  assert.equal(path.basename(pdf), 'Mazes - Week 2.pdf');
  assert.equal(pdfText(pdf).match(/Week 2/g).length, 56);
  await user.click('Close');
  await user.checkAccess();
  assert.match(await user.yaml(), /sections:\n( {2}- \{.*\}\n){4}/);
});

test('a class is typed, sorted into groups and added to, and its names stay text', async (t) => {
  const user = await visit(t);
  const odd = '<img src=x onerror=alert(1)> Lee';
  await user.start('Pencil control');
  await user.click('+ A class');
  await user.dialog.getByLabel('Type or paste names').fill(`Name\tStatus\nJack\t\n${odd}\t\nSam\tLeft\nSamuel\tLeft\nJack\t\n`);
  await user.click('Add these names');
  await user.click('+ Samuel');
  await user.dialog.getByLabel('A new group').fill('Owls');
  await user.page.keyboard.press('Enter');
  await user.click('Samuel: Owls');
  await user.button('Remove: Jack').last().click();
  await user.checkAccess();
  await user.click('Done');
  await user.click('Change pupils or groups');
  await user.dialog.getByLabel('Name 1', { exact: true }).fill('Jacky');
  await user.dialog.getByLabel('Type or paste names').fill('Mai');
  await user.click('Done');
  await user.settled();
  assert.match(await user.yaml(), /pupils: \[Jacky, <img src=x onerror=alert\(1\)> Lee, Samuel, Mai\].*\s+groups: \{Owls: \[Samuel\]\}/);
  assert.ok(pdfText(await user.downloadAsked()).includes(odd));

  await user.click('Close');
  await user.click('+ A class');
  await user.dialog.getByLabel('Type or paste names').fill('Jack\nSam\n');
  await user.click('Done');
  await user.page.getByText('2 pupils').waitFor();
});

test('a change to a class asks from which week, and leaves the weeks before', async (t) => {
  const user = await visitTerm(t);
  await user.click('Sea Easy, Red, Week 1');
  await user.click('Change only for Red');
  await user.click(/^Very easy/);
  await user.click('Back to the term');
  await user.downloadAsked();
  await user.click('Close');
  const before = mazesOf(await user.save());
  await user.drop({ 'Oak 2.csv': `${GROUPS.replace('Group', 'Table').replace('Dev Rao,Blue', 'Dev Rao,Red').replace('Ben Li,Red\n', '')}Esi Bo,Blue\n` });
  await user.click('A class list');
  await user.click('Week 3', user.dialog);
  await user.dialog.getByText('No longer listed').waitFor();
  assert.match(await user.dialog.textContent(), /New: Esi Bo.*No longer listed: Ben Li.*In another group: Dev Rao/);
  await user.click('Done');
  await user.settled();
  assert.match(await user.yaml(), /changes:.*\s.*from: 3|changes: \[\{from: 3/);
  const after = mazesOf(await user.save());
  const unconcerned = ({ book, pupil }) => book !== 'Week 3' || /Ada|Cleo/.test(pupil);
  assert.deepEqual(walls(after.filter(unconcerned)), walls(before.filter(unconcerned)));
  assert.deepEqual(after.filter(({ book }) => book === 'Week 3').map(({ pupil, group }) => pupil + group), ['Ada MossRed', 'Cleo OrrBlue', 'Dev RaoRed', 'Esi BoBlue']);
});

test('a name that is corrected keeps its own section, and the weeks before', async (t) => {
  const user = await visitBook(t, `version: 3\nseed: 1\nbooks: {count: 3, name: Week $number}\nclass: {pupils: [Jon Smith, Ada]}\nsections: [{level: 2}, {level: 3, for: Jon Smith}]\n`);
  await user.tab('task');
  const before = mazesOf(await user.save());
  await user.click('Change pupils or groups');
  await user.click('Week 3', user.dialog);
  await user.dialog.locator('.roll input').first().fill('John Smith');
  await user.click('Done');
  await user.settled();
  const after = mazesOf(await user.save());
  const isEarly = ({ book }) => book !== 'Week 3';
  assert.deepEqual(walls(after.filter(isEarly)), walls(before.filter(isEarly)));
  assert.deepEqual(after.filter((maze) => !isEarly(maze)).map(({ pupil }) => pupil), ['John Smith', 'John Smith', 'Ada']);
});

test('a pasted list shows who would leave before anyone does, and a damaged file loses no typing', async (t) => {
  const user = await visit(t);
  await user.click('+ A class');
  const names = user.dialog.locator('textarea');
  await names.fill('Ann\nBen\nDev');
  await user.click('Add these names');
  await user.dialog.locator('.roll').waitFor();
  await user.drop({ 'broken.zip': 'PK\x03\x04broken' });
  await user.dialog.locator('.fault').waitFor();
  await names.fill('Ann\nBen');
  await user.click('Done');
  assert.match(await user.dialog.locator('.differences').textContent(), /No longer listed: Dev/);
});

test('typing one question or word leaves the pictures, wrong answers and clues of the rest', async (t) => {
  const questions = '[{ask: le chein, answer: dog, wrong: [cat, cow]}, {ask: {picture: hen}, answer: egg}, {ask: le lait, answer: milk}]';
  const user = await visitBook(t, `version: 3\nseed: 1\nsections: [{size: 3x3, quiz: {questions: ${questions}}}]\n`);
  await user.tab('task');
  await user.page.getByLabel('Question 1').fill('le chien');
  assert.ok((await user.yaml()).includes(questions.replace('chein', 'chien')));
  await user.open('version: 3\nseed: 1\nsections: [{count: 2, trail: {spell: [{word: shp, clue: It sails}, cat]}}]\n');
  await user.tab('task');
  await user.question('words').locator('textarea').fill('ship\ncat');
  assert.match(await user.yaml(), /\[\{word: ship, clue: It sails\}, cat\]/);
});

test('an edit to one week, one group or one part changes no other maze', async (t) => {
  const user = await visitTerm(t);
  await user.click('+ Add mazes for everyone, every week');
  await user.click(/^Maths practice/, user.dialog);
  await user.click('Back to the term');
  const before = mazesOf(await user.save());
  await user.click('Adding Medium, Red, Week 2');
  await user.click('Change only for Week 2');
  await user.click('Rounding');
  await user.click('Back to the term');
  await user.click('Sea Easy, Red, Week 1');
  await user.click('Remove: Sea');
  await user.settled();
  const after = mazesOf(await user.save());
  const unconcerned = ({ book, kind }) => kind === 'quiz' && book !== 'Week 2';
  assert.equal(after.length, 12);
  assert.deepEqual(walls(after.filter(unconcerned)), walls(before.filter(unconcerned)));
});

test('words and questions are typed, and each word gets a maze', async (t) => {
  const user = await visit(t);
  await user.start('Spelling and words');
  await user.page.getByRole('textbox', { name: 'Which words?' }).pressSequentially('owl, badger\nno');
  await user.click('+ Add another kind of maze');
  await user.click(/^Your own questions/, user.dialog);
  for (const [row, [ask, answer]] of [['France', 'Paris'], ['Peru', 'Lima'], ['Japan', 'Tokyo']].entries()) {
    await user.page.getByLabel(`Question ${row + 1}`).fill(ask);
    await user.page.getByLabel(`Answer ${row + 1}`).fill(answer);
    await user.settled();
  }
  const mazes = mazesOf(await user.save());
  assert.deepEqual(mazes.map(({ kind }) => kind), ['maze', 'maze', 'maze', 'quiz']);
  assert.deepEqual([...new Set(mazes[3].labels.map(({ text }) => text))].sort(), ['France', 'Japan', 'Lima', 'Paris', 'Peru', 'Tokyo']);
});

test('what must change to make room changes, with a word and an undo', async (t) => {
  const user = await visit(t);
  await user.start('Puzzles for older solvers');
  await user.click(/^Expert/);
  await user.settled();
  const roomy = await user.yaml();
  await user.page.getByLabel('Mazes on a page').selectOption('6');
  await user.page.getByText(/^To make room, this changed too\. Level: /).waitFor();
  await user.settled();
  await user.button(/^Expert/).and(user.page.locator('[aria-disabled="true"]')).waitFor();
  await user.click('Undo', user.page.locator('.toast'));
  assert.equal(await user.yaml(), roomy);
});

test('a fault is worded for the screen, with buttons that mend it', async (t) => {
  const user = await visitBook(t, 'version: 3\nseed: 1\nsections: [{route: tracing, path_width: 300mm}]\n', {}, 'lastGood');
  await user.tab('task');
  const fault = user.page.locator('.faults');
  assert.match(await fault.textContent(), /^This does not fit on the page/);
  assert.doesNotMatch(await user.page.locator('main').textContent(), /path_width|Line \d|mazebook /);
  await user.checkAccess();
  await fault.getByRole('button').first().click();
  await user.settled();
});

test('a fix also mends the fault that it uncovers, and never removes the mazes', async (t) => {
  const user = await visit(t);
  await user.start('Puzzles for older solvers');
  await user.pasteYaml('version: 3\nseed: 1\ntitle: For $name\nsections: [{reveal: cat, per_page: 6}]\n');
  await user.settled('lastGood');
  await user.page.locator('.fault.error button').first().click();
  await user.settled();
  await user.pasteYaml('version: 3\nseed: 1\nbooks: {count: 2}\nsections: [{level: 3, when: 2}]\n');
  await user.settled('lastGood');
  await user.page.locator('.fault.error button').first().click();
  await user.settled();
  assert.match(await user.yaml(), /level: 3/);
});

test('strokes, floors, jumps and posters are a click or two away', async (t) => {
  const user = await visit(t);
  const choose = async (name) => {
    await user.click(name);
    await user.settled();
  };
  await user.start('Pencil control');
  await choose('Loops');
  assert.match(await user.yaml(), /stroke: loops.*guide: true.*per_page: 3/s);
  await choose('Winding path');
  assert.doesNotMatch(await user.yaml(), /stroke|guide|per_page/);
  await user.click('Home');
  await user.start('Puzzles for older solvers');
  for (const [name, key] of [['Jumping numbers', /jump: true/], ['Floors and stairs', /floors: 2/], ['Pentagons', /grid: pentagon/]]) {
    await choose(name);
    assert.match(await user.yaml(), key);
  }
  await user.page.locator('details', { hasText: 'Poster, in sheets' }).locator('summary').click();
  await user.page.getByLabel('Poster, in sheets').selectOption('2x2');
  await user.settled();
  assert.match(pdfText(await user.download('Download PDF')), /Row 2, column 2/);
});

test('a dropped picture goes where it is said to, in the section in view, and can be removed', async (t) => {
  const user = await visitBook(t, `${PLAIN}  - {theme: sea, level: 3}\n`);
  await user.tab('task');
  await user.click('Next page');
  await user.settled();
  await user.drop({ 'star.svg': STAR });
  await user.click('At the finish', user.dialog);
  await user.click('At the start');
  await user.dialog.getByLabel('Search for a picture').fill('giraffe');
  await user.click('giraffe');
  await user.settled();
  assert.equal(await user.yaml(), `${PLAIN}  - {theme: sea, level: 3, icons: [{picture: giraffe}, star.svg]}\n`);
  await user.click('Remove: star.svg');
  await user.settled();
  assert.match(await user.yaml(), /icons: \[\{picture: giraffe\}, auto\]/);
  assert.equal(await user.page.locator('.files').count(), 0);
});

test('a book to sell is never too short, and a book that no task can show opens whole in all its settings', async (t) => {
  const user = await visit(t);
  await user.start('A book to sell');
  await user.click('Adults');
  await user.page.getByRole('textbox', { name: 'How many mazes?' }).fill('3');
  await user.page.keyboard.press('Tab');
  await user.settled();
  assert.match(output('pdfinfo', [await user.download('Download PDF')]), /Pages: +(2[4-9]|[3-9]\d)/);
  await user.button('Download PDF: Amazing Mazes-cover.pdf').waitFor();
  await user.click('Close');
  await user.drop({ 'a.yaml': 'seed: 1\nsections: [{algorithm: prim}]\n' });
  await user.control('sections.1.algorithm').waitFor();
});

test('it works by keyboard in few stops', async (t) => {
  const user = await visit(t);
  const { keyboard } = user.page;
  let stops = 0;
  const tabTo = async (target, key = 'Tab') => {
    await target.waitFor();
    for (; !(await target.evaluate((node) => node === document.activeElement)); ++stops) {
      assert.ok(stops < 40, 'it takes too many');
      await keyboard.press(key);
    }
  };
  await tabTo(user.button(/^Picture mazes/));
  await keyboard.press('Enter');
  await tabTo(user.button('Animals'));
  for (const key of ['ArrowRight', 'ArrowDown', 'Enter']) await keyboard.press(key);
  await tabTo(user.button(/^Easy/));
  for (const key of ['ArrowRight', 'Space']) await keyboard.press(key);
  await tabTo(user.page.getByRole('textbox', { name: 'How many mazes?' }));
  await keyboard.type('6');
  await tabTo(user.button('Download PDF'), 'Shift+Tab');
  t.diagnostic(`${stops} stops for six mazes`);
  assert.ok(stops <= 25);
  await keyboard.press('Enter');
  await user.dialog.locator('.files').waitFor();
  await keyboard.press('Escape');
  assert.match(await user.yaml(), /theme: fairy-tales, level: 4.5, count: 6/);
});

test('an opened part has its top in sight', async (t) => {
  const user = await visitBook(t, `version: 3\nseed: 1\nsections:\n${'  - {theme: sea, level: 3}\n'.repeat(3)}`);
  for (const tab of ['task', 'form']) {
    await user.tab(tab);
    await user.page.locator('.card-title').last().click();
    assert.ok((await user.page.locator('.card.open').boundingBox()).y > 90);
    await user.page.locator('.card-title').first().click();
  }
});

test('it works by touch on a tablet, and on a phone for today’s sheet', async (t) => {
  for (const viewport of [{ width: 768, height: 1024 }, { width: 360, height: 700 }]) {
    const user = await visit(t, { browser: { viewport, hasTouch: true, isMobile: true } });
    const checkFits = async () => {
      assert.deepEqual(await user.page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll('.home, .task, .pages, .bar')].filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.className)), []);
      await user.checkAccess();
    };
    await user.firstPicture();
    await checkFits();
    for (const name of [/^Picture mazes/, 'Space', /^Hard/]) {
      const { width, height } = await user.button(name).boundingBox();
      assert.ok(Math.min(width, height) >= 40);
      await user.button(name).tap();
    }
    await user.settled();
    await checkFits();
    assert.match(pdfText(await user.download('Download PDF')), /astronaut/);
    await user.button('Close').tap();
    await user.button('Home').tap();
    await user.button(/^A whole term/).tap();
    await giveClass(user, GROUPS);
    await checkFits();
  }
});

test('it speaks the browser’s language, from the right where that is written so', async (t) => {
  const user = await visit(t, { browser: { locale: 'ar-EG' } });
  const words = (code) => JSON.parse(fs.readFileSync(path.join(checkout, `src/studio/page/words/${code}.json`)));
  await user.start(words('ar')['task.maths']);
  assert.ok((await user.page.locator('.settings').boundingBox()).x > 600);
  assert.doesNotMatch(await user.page.locator('.task').innerText().then((text) => text.replace(/XIV|\b(k?g|x)\b/g, '')), /[a-z]{3}/i);
  await user.checkAccess();
  assert.match(await user.yaml(), /language: ar-EG/);
  await user.click(words('ar').home);
  await user.page.getByLabel(words('ar').language).selectOption('pl');
  await user.page.reload();
  await user.click(`+ ${words('pl').newClass}`);
  await user.dialog.locator('textarea').fill('Ala\nEla\nOla\nIza\nEwa\n');
  await user.click(words('pl').done);
  await user.page.getByText('5 uczniów').waitFor();
});
