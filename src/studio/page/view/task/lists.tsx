// The user's own words and questions: typed, or in a file.
import { Component, h } from 'preact';

import { firstSection, isSample, kinds, languageOf, named } from '../../book/tasks';
import { asList, isEntries, isSame, textAt, valueAt, withValue } from '../../config/value';
import type { Value } from '../../config/value';
import { choose } from '../../state/choices';
import { attempt, state } from '../../state/store';
import { useRecords } from '../../state/uses';
import { say } from '../../words';
import { FileButton, Typed } from '../parts';
import type { Asked } from './asked';
import { PerPage } from './fields';

// With fewer, a box has no wrong answer to offer.
const LEAST_ANSWERS = 3;

const sampleOf = (kind: string, root: Value) => firstSection(named(kinds, kind), languageOf(root));

const wordIn = (entry: Value | undefined) => (typeof entry === 'string' ? entry : textAt(entry, 'word'));

function FileChoice({ kind }: { kind: 'words' | 'quiz' }) {
  return <FileButton text={say('ownFile')} onFiles={([file]) => file && attempt(useRecords(file, kind))} />;
}

function InFile({ file, kind, path, onType }: { file: string; kind: 'words' | 'quiz'; path: Asked['path']; onType: () => void }) {
  const lessons = state.preview.inputs?.lessons[state.preview.view.book]?.filter(({ section }) => section === path[1]) ?? [];
  return (
    <div class="stack">
      <p><strong dir="auto">{file}</strong> <small>{state.preview.overview?.books[state.preview.view.book]}</small></p>
      {lessons.map(({ groups, texts }, at) => <p class="note" key={at} dir="auto">{lessons.length > 1 && `${groups.join(', ')}: `}{texts.join(', ')}</p>)}
      <div class="row"><FileChoice kind={kind} /><button type="button" onClick={onType}>{say('typeInstead')}</button></div>
    </div>
  );
}

export function Words({ title, root, path, value }: Asked) {
  const spell = valueAt(value, 'trail', 'spell');
  const sample = valueAt(sampleOf('words', root), 'trail', 'spell');
  const type = (text: string) => {
    const typed = text.split(/[\n\t,;،、，]/).map((word) => word.trim()).filter(Boolean);
    const old = asList(spell);
    // A word keeps its clue, even while it is respelt.
    const entryFor = (word: string, at: number) => {
      const respelt = old.length === typed.length && !typed.includes(wordIn(old[at])) ? old[at] : undefined;
      return old.find((entry) => wordIn(entry) === word) ?? (isEntries(respelt) ? withValue(withValue(respelt, ['word'], word), ['parts'], undefined) : undefined) ?? word;
    };
    const words = typed.length > 0 ? typed.map(entryFor) : asList(sample);
    choose(path, withValue(withValue(value, ['trail', 'spell'], words), ['count'], String(words.length)), undefined, `${path.join()} words`);
  };
  const isBlank = isSample(value, 'words', 'trail', 'spell');
  return (
    <div class="stack">
      {textAt(spell, 'file') ? <InFile file={textAt(spell, 'file')} kind="words" path={path} onType={() => type('')} /> : (
        <div class="stack">
          <Typed rows={5} value={isBlank ? '' : asList(spell).map(wordIn).join('\n')} onText={type} attributes={{ 'aria-label': title }} />
          <div class="in-line"><p class="note">{say('wordsNote')} {isBlank && say('sampleNote')}</p><FileChoice kind="words" /></div>
        </div>
      )}
      <div class="in-line"><PerPage path={path} value={value} /></div>
    </div>
  );
}

// `entry` is the question that the row shows. It may have more than can be typed here, such as pictures.
type Row = [ask: string, answer: string, entry?: Value];
const COLUMNS = ['ask', 'answer'] as const;

const pictureIn = (row: Row, column: number) => textAt(row[2], COLUMNS[column] ?? '', 'picture');
const shownIn = (row: Row, column: 0 | 1) => row[column].trim() || pictureIn(row, column);
const isEmpty = (row: Row) => !shownIn(row, 0) && !shownIn(row, 1);

function entryOf(row: Row): Value {
  const typed = (entry: Value, column: 0 | 1) => (row[column].trim() ? (withValue(entry, [COLUMNS[column]], row[column].trim()) ?? entry) : entry);
  return typed(typed(row[2] ?? new Map(), 0), 1);
}

// A row that is half typed is only on the page, and so are the first few, until they make a quiz.
export class OwnQuestions extends Component<Asked> {
  private rows: Row[] = [];
  private written: Value | undefined; // what the rows last gave

  private put(rows: Row[]): void {
    const { root, path } = this.props;
    const whole = rows.filter((row) => shownIn(row, 0) && shownIn(row, 1));
    const entries = whole.map(entryOf);
    const isQuiz = new Set(whole.map((row) => shownIn(row, 1))).size >= LEAST_ANSWERS;
    this.rows = rows;
    this.written = isQuiz ? entries : valueAt(sampleOf('quiz', root), 'quiz', 'questions');
    choose([...path, 'quiz', 'questions'], this.written, undefined, `${path.join()} questions`);
    this.setState({});
  }

  render() {
    const { root, path, value } = this.props;
    const [file, questions] = [textAt(value, 'quiz', 'file'), valueAt(value, 'quiz', 'questions')];
    if (file) return <InFile file={file} kind="quiz" path={path} onType={() => choose([...path, 'quiz'], valueAt(sampleOf('quiz', root), 'quiz'))} />;
    const isBlank = isSample(value, 'quiz', 'quiz', 'questions');
    if (!isSame(questions, this.written)) this.rows = isBlank ? [] : asList(questions).map((entry) => [textAt(entry, 'ask'), textAt(entry, 'answer'), entry]);
    this.written = questions;
    const rows = [...this.rows];
    while (rows.length < LEAST_ANSWERS + 1 || !rows.slice(-1).every(isEmpty)) rows.push(['', '']);
    const paste = (at: number) => (event: ClipboardEvent) => {
      const lines = (event.clipboardData?.getData('text/plain') ?? '').split(/\r?\n/).filter((line) => line.includes('\t'));
      if (lines.length === 0) return;
      event.preventDefault();
      this.put([...rows.slice(0, at), ...lines.map((line) => line.split('\t').slice(0, 2) as Row), ...rows.slice(at).filter((row) => !isEmpty(row))]);
    };
    const headers = [say('question'), say('answer')];
    return (
      <div class="stack">
        <table class="roll">
          <thead><tr>{headers.map((header) => <th key={header} scope="col">{header}</th>)}</tr></thead>
          <tbody>
            {rows.map((row, at) => (
              <tr key={at} onPaste={paste(at)}>
                {headers.map((header, column) => (
                  <td key={column}>
                    <Typed value={column === 0 ? row[0] : row[1]} attributes={{ 'aria-label': `${header} ${at + 1}`, placeholder: pictureIn(row, column) || undefined }}
                      onText={(text) => this.put(rows.map((other, place) => (place !== at ? other : column === 0 ? [text, row[1], row[2]] : [row[0], text, row[2]])))} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <div class="in-line"><p class="note">{say('questionsNote')} {isBlank && say('sampleNote')}</p><FileChoice kind="quiz" /></div>
      </div>
    );
  }
}
