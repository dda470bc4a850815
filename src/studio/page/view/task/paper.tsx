// What every task has and few need: the paper, the language, the answers, and the book's files.
import { h } from 'preact';

import { firstTitle, has, languageOf, papers, posterSheets, tasks, trimSizes } from '../../book/tasks';
import { shownTitle, writtenTitle } from '../../book/title';
import { textAt, withValue } from '../../config/value';
import type { Value } from '../../config/value';
import { choose } from '../../state/choices';
import { state } from '../../state/store';
import { removeFile } from '../../state/uses';
import { language, languages, nameOfLanguage, say, withRegion } from '../../words';
import { Checkbox, IconButton, Menu } from '../parts';

// A title that is still the task's own follows.
function inLanguage(root: Value, code: string): Value | undefined {
  const task = tasks.find((one) => firstTitle(one, languageOf(root)) === shownTitle(root));
  return withValue(task ? withValue(root, ['title'], writtenTitle(firstTitle(task, code), has(root, 'books'))) : root, ['language'], withRegion(code));
}

function paperName(paper: string): string {
  return paper.charAt(0).toUpperCase() + paper.slice(1).replace('x', ' × ').replace(/(?<=\d)(in|mm)$/, ' $1');
}

const printedAs = (root: Value, print?: string, sheets?: string) => withValue(withValue(root, ['print'], print), ['sheets'], sheets);

export function FileList() {
  const files = [...(state.work?.files ?? [])];
  const sizeOf = ({ size }: Blob) => (size / 1e3).toLocaleString(language, { style: 'unit', unit: 'kilobyte', maximumFractionDigits: size < 1e4 ? 1 : 0 });
  if (files.length === 0) return null;
  return (
    <div class="question">
      <h2>{say('files')}</h2>
      <ul class="files">
        {files.map(([name, blob]) => (
          <li key={name}>
            <span dir="auto">{name} <small>{sizeOf(blob)}</small></span>
            <IconButton icon="remove" name={say('named', { action: say('remove'), name })} onClick={() => removeFile(name)} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Paper({ root }: { root: Value }) {
  const isToSell = has(root, 'print=kdp');
  const paper = textAt(root, 'paper').toLowerCase() || 'a4';
  const answers = textAt(root, 'answers') || textAt(root, 'answers', 'place') || (has(root, 'class') ? 'separate' : 'back');
  const sheets = has(root, 'print=poster') ? textAt(root, 'sheets') || '2x2' : '';
  const places = isToSell ? (['back', 'none'] as const) : (['separate', 'back', 'none'] as const);
  return (
    <div class="questions">
      <details>
        <summary>{say('paperAndMore')}</summary>
        <div class="menus">
          <Menu hasLabel name={say('key.paper')} entries={[...new Set([...(isToSell ? trimSizes : papers), paper])].map((one) => [one, paperName(one)])} chosen={paper}
            onPick={(one) => choose(['paper'], one)} />
          <Menu hasLabel name={say('key.language')} entries={languages.map((code) => [code, nameOfLanguage(code)])} chosen={languageOf(root)}
            onPick={(code) => choose([], inLanguage(root, code))} />
          <Menu hasLabel name={say('role.answers')} entries={places.map((place) => [place, say(place === 'none' ? place : `answers.${place}`)])} chosen={answers}
            onPick={(place) => choose(has(root, 'answers.place') ? ['answers', 'place'] : ['answers'], place)} />
          {!isToSell && <Menu hasLabel name={say('key.sheets')} entries={[...new Set(['', ...posterSheets, sheets])].map((one) => [one, one ? paperName(one) : say('noPoster')])} chosen={sheets}
            onPick={(one) => choose([], one ? printedAs(root, 'poster', one) : printedAs(root))} />}
        </div>
        {!isToSell && <Checkbox name={say('blackInk')} isOn={has(root, 'ink=black')} onChange={(isOn) => choose(['ink'], isOn ? 'black' : undefined)} />}
        {!isToSell && <Checkbox name={say('largePrint')} isOn={has(root, 'template=largeprint')} onChange={(isOn) => choose(['template'], isOn ? 'large-print' : undefined, isOn ? say('mazesDiffer') : undefined)} />}
        {!isToSell && <Checkbox name={say('twoSided')} isOn={has(root, 'print=twosided')} onChange={(isOn) => choose([], printedAs(root, isOn ? 'two-sided' : undefined))} />}
      </details>
      <FileList />
    </div>
  );
}
