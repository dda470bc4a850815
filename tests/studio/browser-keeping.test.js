// The studio loses none of a user's work: in the text, in the browser or on the disk.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { checkout, eventually, makeFolder, needsServer, output } from './program.js';
import { User } from './user.js';
import { mazesOf, PLAIN, visit, visitBook } from './visit.js';

const [HEART, STAR, BELL] = ['heart', 'star', 'bell'].map((name) => fs.readFileSync(path.join(checkout, `templates/shapes/${name}.svg`), 'utf8'));
const onDisk = (user, name) => fs.readFileSync(path.join(user.studio.folder, name), 'utf8');
const notice = (user) => user.page.locator('[role="status"] .banner');

async function visitDisk(t, files) {
  const user = await visit(t, { folder: makeFolder(t, files), config: Object.keys(files)[0] });
  await user.settled();
  await user.tab('form');
  return user;
}

async function save(user) {
  await user.click(/^Save to .*yaml$/);
  await notice(user).getByText(/^Saved/).waitFor();
}

async function retype(control, text) {
  await control.fill('');
  await control.pressSequentially(text);
}

test('a config on the disk keeps every byte that was not edited', needsServer, async (t) => {
  for (const [mark, end] of [['', '\n'], ['\uFEFF', '\r\n']]) {
    const text = mark + ['title:    Ours', 'sections:', '- {level: 3}  # Monday', '- { size: 6, icons: [bee,flower] } # Tuesday', ''].join(end);
    const user = await visitDisk(t, { 'a.yaml': text });
    await save(user);
    const [seed] = /seed: \d+\r?\n/.exec(onDisk(user, 'a.yaml'));
    assert.equal(onDisk(user, 'a.yaml'), text.replace('sections', `${seed}sections`));
    await user.control('sections.1.level').fill('4');
    await user.click('YAML');
    await user.page.locator('.cm-content').press('Control+End');
    await user.page.keyboard.type('# 1\n');
    await save(user);
    assert.equal(onDisk(user, 'a.yaml'), `${text.replace('sections', `${seed}sections`).replace('level: 3', 'level: 4')}# 1${end}`);
  }
});

test('a field that is emptied and typed again keeps its place, its comments and its neighbours', async (t) => {
  const text = `# Ours
title: 'Old'  # for now
answers: back # there
seed: 1
defaults:
class:
  pupils: [Amina, Ben, Mai]
  adjust:
    Amina: +1 # keen
    Ben: -1
books:
  - name: One # first
  - name: Two
sections:
  - level: 3 # Monday
`;
  const user = await visitBook(t, text);
  await retype(user.control('title'), 'New: 1');
  await user.click('Clear How hard');
  await user.control('sections.1.level').fill('2');
  await user.control('answers').selectOption('');
  await user.control('answers').selectOption('none');
  await retype(user.field('class.adjust').getByLabel('Name 1'), 'Mai');
  await retype(user.control('books.1.name'), 'Uno');
  await user.settled();
  const edits = [['Old', 'New: 1'], ['back', 'none'], ['level: 3', 'level: 2'], ['Amina: +1', 'Mai: +1'], ['One', 'Uno']];
  assert.equal(await user.yaml(), edits.reduce((all, [old, fresh]) => all.replace(old, fresh), text));
});

test('a second picture of the same name is another picture, and no file on the disk is written over', needsServer, async (t) => {
  for (const [first, second] of [['../photos/image.svg', 'image.svg'], ['image.svg', 'image-2.svg']]) {
    const [text, old] = [`seed: 1\nsections:\n  - {shape: {image: ${first}}}\n`, path.join('book', first)];
    const user = await visitDisk(t, { 'book/a.yaml': text, [old]: HEART });
    await user.click('Add a section');
    await user.settled();
    await user.drop({ 'image.svg': STAR });
    await user.click("The maze's shape");
    await user.button(`Remove: ${second}`).waitFor();
    await save(user);
    assert.equal(onDisk(user, 'book/a.yaml'), `${text}  - {level: 4, shape: {image: ${second}}}\n`);
    assert.deepEqual([onDisk(user, old), onDisk(user, `book/${second}`)], [HEART, STAR]);
  }
});

test('a file takes the place of its namesake only when asked, and not on the disk', needsServer, async (t) => {
  const text = 'seed: 1\nsections: [{shape: {image: image.svg}}]\n';
  const [user, other] = [await visitDisk(t, { 'a.yaml': text, 'image.svg': HEART }), await visitBook(t, text, { 'image.svg': HEART })];
  for (const one of [user, other]) {
    const before = await one.picture();
    await one.drop({ 'image.svg': BELL });
    await one.click('In place of image.svg');
    await eventually(async () => assert.notEqual(await one.picture(), before));
    await one.settled();
  }
  assert.equal(await other.yaml(), text);
  await save(user);
  assert.deepEqual(['a.yaml', 'image.svg', 'image-2.svg'].map((name) => onDisk(user, name)), [text.replace('image.svg', 'image-2.svg'), HEART, BELL]);
});

test('a text with no mazes is saved over the config only after a question', needsServer, async (t) => {
  const user = await visitDisk(t, { 'a.yaml': PLAIN });
  for (const text of ['', 'title: [', '# later\ntitle: x']) {
    await user.pasteYaml(text);
    await user.click('Save to a.yaml');
    await user.click('Cancel', user.page.getByRole('dialog', { name: 'Replace a.yaml?' }));
    assert.equal(onDisk(user, 'a.yaml'), PLAIN);
  }
  await user.click('Save to a.yaml');
  await user.click('Save anyway');
  await eventually(() => assert.equal(onDisk(user, 'a.yaml'), '# later\ntitle: x'));
});

test('work that was not saved comes back after a restart, and Save says only what is true', needsServer, async (t) => {
  let user = await visitDisk(t, { 'a.yaml': `${PLAIN}    shape: cat.svg\nclass: {file: 4.txt}\n`, 'cat.svg': HEART, '4.txt': 'Amina\n' });
  await save(user);
  await user.pasteYaml(`${PLAIN}class: {file: 4.txt}\n`);
  assert.equal(await notice(user).count(), 0);
  await save(user);
  await user.control('title').fill('Unsaved');
  await user.settled();
  user = await user.restart(t, 'a.yaml');
  await user.tab('form');
  assert.equal(await user.control('title').inputValue(), 'Unsaved');
  await save(user);

  // A newer class list is no obstacle, and is not undone.
  await user.control('title').fill('Later');
  fs.appendFileSync(path.join(user.studio.folder, '4.txt'), 'Ben\n');
  await save(user);
  assert.deepEqual([onDisk(user, 'a.yaml'), onDisk(user, '4.txt')], [`${PLAIN.replace('Plain', 'Later')}class: {file: 4.txt}\n`, 'Amina\nBen\n']);
  await user.page.reload();
  await user.page.getByText('2 pupils').waitFor();

  await save(user);
  fs.appendFileSync(path.join(user.studio.folder, 'a.yaml'), '# theirs\n');
  await user.click('Save to a.yaml');
  await user.page.getByRole('dialog').getByText('has changed on the disk').waitFor();
  assert.equal(await notice(user).count(), 0);
});

test('a newer register keeps what was said of the pupils who are still in it', async (t) => {
  const keys = 'file: a.csv\n  column: Child\n  leave_out: [Tom, 3]\n  adjust: {Ben: -1, Mai: +1}\n  called: {Zoë Orr: Zo}';
  const user = await visitBook(t, `${PLAIN}class:\n  ${keys}\n`, { 'a.csv': 'Child\nTom Hale\nAda Moss\nBen Li\nMai Tran\nZoë Orr\n' });
  await user.drop({ 'b.csv': 'Name\nBen Ali\nMai Tran\nAda Moss\nZoë Orr\n' });
  await user.click('A class list');
  assert.match(await user.dialog.locator('.differences').textContent(), /New: Ben Ali.*No longer listed: Ben Li/);
  await user.button('+ Ada Moss').waitFor();
  await user.click('Done');
  await user.settled();
  assert.equal(await user.yaml(), `${PLAIN}class:\n  adjust: {Mai Tran: +1}\n  called: {Zoë Orr: Zo}\n  pupils: [Mai Tran, Zoë Orr, Ben Ali]\n`);
});

test('a config with no seed gives the same mazes after a reload, after a restart and when it is saved', async (t) => {
  for (const seedless of [PLAIN.replace('seed: 1\n', ''), PLAIN.replace('seed: 1', '# seed: 1')]) {
    let user = await visitBook(t);
    await user.pasteYaml(seedless);
    await user.settled();
    const shown = await user.picture();
    await user.page.reload();
    await user.settled();
    assert.equal(await user.picture(), shown);
    user = await user.restart(t);
    await user.start('Plain');
    assert.equal(await user.picture(), shown);
    await user.save();
    await user.settled();
    assert.match(await user.yaml(), /^seed: \d+$/m);
    assert.equal(await user.picture(), shown);
  }
});

test('a book that was only opened, or only printed, is listed after a restart', async (t) => {
  const folder = makeFolder(t, { 'a.yaml': `${PLAIN}class: {file: 4.txt}\n`, '4.txt': 'Amina\n' });
  output('python3', ['-m', 'zipfile', '-c', 'a.zip', 'a.yaml', '4.txt'], folder);
  let user = await visit(t);
  await user.drop({ 'a.zip': fs.readFileSync(path.join(folder, 'a.zip')) });
  await user.settled();
  user = await user.restart(t);
  await user.start('Pencil control');
  await user.click('Download PDF');
  await user.page.getByRole('dialog', { name: 'Your pages are ready' }).waitFor();
  user = await user.restart(t);
  await eventually(async () => assert.equal(await user.page.locator('.kept li').count(), 2));
  await user.start('Plain');
  await user.page.getByText('1 pupil').waitFor();
});

test('a book that 2.0 kept in the browser opens whole', async (t) => {
  const text = `${PLAIN}    shape: cat.svg\nclass: {file: class-list.txt}\n`;
  const files = { 'cat.svg': HEART, 'class-list.txt': 'Amina\nBen\n' };
  const user = await visit(t);
  await user.button(/^Picture mazes/).waitFor();
  await user.page.evaluate(async (book) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const blobs = new Map(Object.entries(book.files).map(([name, bytes]) => [name, new Blob([bytes])]));
    const shelf = (await done(indexedDB.open('mazebook'))).transaction('work', 'readwrite').objectStore('work');
    await done(shelf.put({ id: 'old', name: 'a.yaml', text: book.text, files: blobs, changed: 1 }));
    await done(shelf.count());
  }, { text, files });
  await user.page.reload();
  await user.start('Plain');
  const folder = makeFolder(t);
  output('python3', ['-m', 'zipfile', '-e', await user.save(), folder]);
  assert.equal(fs.readFileSync(path.join(folder, 'a.yaml'), 'utf8'), text);
  assert.deepEqual(mazesOf(path.join(folder, 'a.yaml')), mazesOf(path.join(makeFolder(t, { 'a.yaml': text, ...files }), 'a.yaml')));
});

test('a first screen that is out of date opens the book and the class as they are now', async (t) => {
  const first = await visitBook(t);
  await first.control('title').fill('First');
  await first.settled();
  const second = await User.visit(first.page.context(), first.studio);
  await second.button(/^First/).waitFor();
  await first.control('title').fill('Hours of work');
  await first.settled();
  await first.click('Home');
  await first.click('+ A class');
  await first.dialog.locator('textarea').fill('Ann\nBen');
  await first.click('Done');
  await second.button(/2 pupils/).waitFor();
  await first.page.close();
  await second.start('First');
  assert.match(await second.yaml(), /Hours of work/);
});
