// What the web edition does besides the studio's work, which tests/studio checks on it too.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { eventually, isSamePdf, makeFolder, output, pdfText, program } from '../studio/program.js';
import { User } from '../studio/user.js';
import { newContext, PLAIN } from '../studio/visit.js';
import { built, oneFile, serveSite } from './site.js';

const CLASS = `${PLAIN}class: {file: oak.txt}\n`;
const OAK = { 'oak.txt': 'Quillon\nZebedee\n' };

async function visitSite(t, options) {
  const site = await serveSite(t);
  return User.visit(await newContext(t, options), { ...site, folder: makeFolder(t) });
}

async function visitFile(t, context) {
  return User.visit(context ?? (await newContext(t)), { address: oneFile, folder: makeFolder(t) });
}

const whenKept = (user) => user.page.getByText('It now works offline too').waitFor();

test('the one file is at most 14 MB, and the site sends at most 5 MB before its first page', async (t) => {
  assert.ok(fs.statSync(path.join(built, 'mazebook.html')).size <= 14e6);
  const user = await visitSite(t, { serviceWorkers: 'block' });
  await user.firstPicture();
  assert.ok(user.studio.requests.reduce((sum, { bytes }) => sum + gzipSync(bytes).length, 0) <= 5e6);
});

test('both editions give their notices, and the archive has the sources that those name', async (t) => {
  for (const user of [await visitSite(t), await visitFile(t)]) {
    const notices = fs.readFileSync(await user.download('Licences'), 'utf8');
    for (const text of [/The FreeType Project/, /Independent JPEG Group/, /GNU LESSER GENERAL PUBLIC LICENSE/, /Microsoft Corporation/, /---- preact /, /mazebook-web-sources\.tar/])
      assert.match(notices, text);
  }
  const archive = output('tar', ['--list', '--file', path.join(built, 'mazebook-web-sources.tar')]);
  for (const name of ['cairo', 'glib2.0', 'pango1.0', 'libcsv']) assert.match(archive, new RegExp(`^libraries/sources/${name}/.*\\.orig\\.tar`, 'm'));
  assert.match(archive, /^mazebook\/src\/packaging\/web\/libraries$/m);
});

test('after one visit the site makes a book with its server stopped', async (t) => {
  const user = await visitSite(t);
  await whenKept(user);
  const session = await user.page.context().newCDPSession(user.page);
  assert.deepEqual((await session.send('Page.getAppManifest')).errors, []);
  await user.studio.stop();
  await user.page.close();
  const again = await User.visit(user.page.context(), user.studio);
  await again.open(`${PLAIN}language: th\ntemplate: book\n`);
  assert.match(output('pdffonts', [await again.download('Download PDF')]), /NotoSerifThai/);
  await again.click('Close');
  await again.open(`${PLAIN}language: ja\n`, {}, 'lastGood');
  await again.page.getByText('Connect to the network').waitFor();
});

test('a large font is loaded only when a book needs it, and is then kept', async (t) => {
  const user = await visitSite(t);
  await whenKept(user);
  const loaded = () => user.studio.requests.some(({ name }) => name.includes('CJK'));
  assert.ok(!loaded());
  await user.open(`${PLAIN.replace('Plain', '迷路')}language: ja\n`);
  assert.ok(loaded());
  await user.studio.stop();
  await user.page.reload();
  await user.settled();
  assert.match(pdfText(await user.download('Download PDF')), /迷路/);
});

test('a newer version waits until the user agrees, and the work stays', async (t) => {
  const user = await visitSite(t);
  await whenKept(user);
  await user.open(PLAIN);
  const text = (name) => fs.readFileSync(path.join(built, 'site', name), 'utf8');
  user.studio.changed['index.html'] = text('index.html').replace('<html ', '<html id="newer" ');
  user.studio.changed['service-worker.js'] = text('service-worker.js').replace(/\b[0-9a-f]{16}\b/, 'newer');
  for (const answer of ['Not now', 'Update']) {
    await user.page.reload();
    await user.button(answer).waitFor();
    assert.equal(await user.page.locator('#newer').count(), 0);
    await user.click(answer);
  }
  await user.page.locator('#newer').waitFor();
  assert.equal(await user.yaml(), PLAIN);
});

test('no request carries what a user typed or dropped, and the policy forbids one to elsewhere', async (t) => {
  const elsewhere = await serveSite(t);
  for (const user of [await visitSite(t), await visitFile(t)]) {
    await user.open(CLASS.replace('Plain', 'Xanthe'), OAK);
    await user.downloadAsked();
    for (const { method, url, name, body, headers, bytes } of user.studio.requests ?? []) {
      assert.deepEqual([method, body, url.includes('?'), bytes !== undefined], ['GET', '', false, true], name);
      assert.doesNotMatch(url + JSON.stringify(headers), /Xanthe|Quillon|oak/);
    }
    const outcomes = await user.page.evaluate((address) => {
      const script = `fetch('${address}', { mode: 'no-cors' }).then(() => postMessage('sent'), () => postMessage('refused'))`;
      const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
      return Promise.all([
        fetch(address, { mode: 'no-cors' }).then(() => 'sent', () => 'refused'),
        new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data))),
      ]);
    }, elsewhere.address);
    assert.deepEqual(outcomes, ['refused', 'refused']);
  }
  assert.deepEqual(elsewhere.requests, []);
});

test('a link gives the same pages elsewhere, holds no comment, and is not offered for a class', async (t) => {
  const user = await visitSite(t);
  const ring = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4"/></svg>';
  await user.open(`# for Quillon\n${PLAIN.replace('seed: 1\n', '')}    shape: {image: ring.svg}\n`, { 'ring.svg': ring, ...OAK });
  await user.click('Copy a link');
  const address = await user.page.getByRole('dialog').getByRole('textbox').inputValue();
  await user.click('Close');
  const other = await User.visit(await newContext(t), { ...user.studio, address });
  await other.settled();
  assert.equal(await other.picture(), await user.picture());
  assert.doesNotMatch(await other.yaml(), /Quillon/);
  assert.doesNotMatch(output('python3', ['-m', 'zipfile', '-l', await other.save()]), /oak/);

  await other.page.goto(address.slice(0, -30));
  await other.page.getByText('This link is not whole').waitFor();
  for (const text of [CLASS, `${PLAIN}books: [{name: A, class: {pupils: [Mai]}}]\n`]) {
    await user.open(text, OAK);
    assert.equal(await user.button('Copy a link').count(), 0);
  }
});

test('no link is offered while a book still names a pupil of a class that was removed', async (t) => {
  const user = await visitSite(t);
  await user.open('seed: 1\nsections: [{size: 5, redraw: [{place: 1, pupil: Quillon}]}]\n', {}, 'lastGood');
  assert.equal(await user.button('Copy a link').count(), 0);
});

test('the one file keeps a class for its tab alone, and says so', async (t) => {
  const user = await visitFile(t);
  await user.open(PLAIN.replace('Plain', 'Open to all'));
  assert.equal(await user.button('Copy a link').count(), 0);
  await user.open(CLASS, OAK);
  await user.page.getByText('only until this tab closes').waitFor();
  await user.page.reload();
  await user.settled();
  assert.equal(await user.yaml(), CLASS);
  await user.click('Change pupils or groups');
  await user.click('Done');
  await user.button('oak').waitFor();

  const other = await visitFile(t, user.page.context());
  await other.button(/^Open to all/).waitFor();
  const stored = await other.page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const records = [];
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const shelf of database.objectStoreNames) records.push(...(await done(database.transaction(shelf).objectStore(shelf).getAll())));
    }
    return JSON.stringify([records, localStorage, sessionStorage]);
  });
  assert.doesNotMatch(stored, /oak\.txt|Quillon/);
});

test('the one file asks for a font for Japanese, and uses it', async (t) => {
  const user = await visitFile(t);
  await user.open(`${PLAIN.replace('Plain', '迷路')}language: ja\n`);
  await user.page.getByLabel('Choose a font file').first().setInputFiles('/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc');
  await eventually(async () => assert.equal(await user.page.locator('.fault').count(), 0));
  await user.settled();
  assert.match(output('pdffonts', [await user.download('Download PDF')]), /CJK/);
});

test('a picture that the engine cannot draw becomes a PNG, which gives the same mazes on the command line', async (t) => {
  const user = await visitSite(t);
  const webp = Buffer.from(await user.page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 300, height: 200 });
    canvas.getContext('2d').fill(new Path2D('M150 10L290 190H10Z'));
    return canvas.toDataURL('image/webp').split(',')[1];
  }), 'base64');
  const blurred = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><filter id="f"><feGaussianBlur stdDeviation=".2"/></filter><ellipse cx="15" cy="10" rx="13" ry="8" filter="url(#f)"/></svg>';
  // As on a slow computer, where Save is pressed before the picture is ready.
  await user.page.evaluate(() => {
    const { decode } = Image.prototype;
    Image.prototype.decode = function () {
      return new Promise((resolve) => setTimeout(resolve, 1000)).then(() => decode.call(this));
    };
  });
  for (const [name, bytes] of [['hill.webp', webp], ['egg.svg', blurred]]) {
    await user.open(PLAIN);
    await user.drop({ [name]: bytes });
    await user.click("The maze's shape");
    const folder = makeFolder(t);
    output('python3', ['-m', 'zipfile', '-e', await user.save(), folder]);
    await user.settled();
    assert.equal(await user.page.locator('.fault').count(), 0);
    assert.deepEqual(fs.readdirSync(folder).sort(), ['book.yaml', name.replace(/\..*/, '.png')]);
    output(program, ['book.yaml'], folder);
    assert.ok(isSamePdf(await user.download('Download PDF'), path.join(folder, 'book.pdf'), true));
    await user.click('Close');
  }
  await user.open(`${PLAIN}    shape: {image: egg.svg}\n`, { 'egg.svg': blurred });
  await user.page.getByText('egg.svg cannot be drawn here').waitFor();
  assert.match(await user.yaml(), /egg\.png/);
});

test('a job that runs out of memory or time says so, and the next one works', async (t) => {
  const context = await newContext(t);
  await context.addInitScript(() => {
    // The worker's memory cannot grow, and ten minutes pass in a moment.
    const [{ Blob }, wait] = [window, setTimeout];
    const limit = 'WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); };';
    window.Blob = function (parts, options) {
      return new Blob(options?.type === 'text/javascript' ? [limit, ...parts] : parts, options);
    };
    window.setTimeout = (step, time) => wait(step, time === 600000 ? 1 : time);
  });
  const user = await User.visit(context, { ...(await serveSite(t)), folder: makeFolder(t) });
  await user.open('seed: 1\npaper: 2000x2000mm\nsections: [{size: 900x900, path_width: 1mm}]\n', {}, 'lastGood');
  await user.page.getByText('more memory than the browser gives').waitFor();
  await user.open(PLAIN);
  await user.click('Download PDF');
  await user.page.getByText('longer than the limit of 10 minutes').waitFor();
  await user.click('Close');
  assert.equal(await user.yaml(), PLAIN);
});

test('it works where the page is not secure, as on an intranet', async (t) => {
  const site = await serveSite(t);
  const context = await newContext(t);
  // The name is answered here, and never looked up.
  await context.route('http://intranet.test/**', async (route) => {
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace('intranet.test', `127.0.0.1:${site.port}`) }) });
  });
  const user = await User.visit(context, { address: site.address.replace(/127[^/]*/, 'intranet.test'), folder: makeFolder(t) });
  assert.equal(await user.page.evaluate(() => isSecureContext), false);
  await user.open(PLAIN);
  await user.click('Copy a link');
  await user.page.getByText('Copy this link').waitFor();
  await user.click('Close');
  await user.open(CLASS, {}, 'lastGood');
  await user.drop(OAK);
  await user.settled();
});
