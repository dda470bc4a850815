// The tasks of tasks.json: how one begins, and which of them a config is.
import { exampleValue } from '../config/document';
import { asList, holdsLocked, isEntries, isList, isSame, squashed, textAt, valueAt, withValue } from '../config/value';
import type { Path, Value } from '../config/value';
import { written } from '../config/writing';
import data from '../tasks.json';
import { languages, say, sayIfKnown } from '../words';

type Settings = Record<string, string | undefined>; // YAML, by a path with dots

export interface Task {
  name: string;
  kind: string;
  is?: string; // what a book of this task has
  config: string;
  section?: string; // in place of its kind's
  asksFirst?: string[];
  asks: string[];
}

// What a section is to a teacher.
export interface Kind {
  name: string;
  is: string[]; // a section of this kind has one of these; the first kind that fits counts
  asks: string[];
  section: string;
  isOnlyFor?: string;
}

export interface Option {
  name: string;
  age?: string;
  set: Settings; // the keys that the other options set are removed
  drops?: string[];
  brings?: Settings; // as `set`, but the user may then change them
  setInBook?: Settings;
}

export interface Question {
  view: string;
  title?: string; // of another question, whose words it shares
  key?: string;
  least?: number;
  most?: number;
  options?: Option[];
  drawn?: string; // each option's picture is of this section, or of the user's own "as it is"
  isClose?: boolean; // the picture is of a corner, so that its questions can be read
  steps?: string; // a key that can also be nudged
  takesSeveral?: boolean;
  if?: string;
  unless?: string[];
}

export const tasks: Task[] = data.tasks;
export const kinds: Kind[] = data.kinds;
export const questions = new Map<string, Question>(Object.entries(data.questions));

export const { themePictures, topicAges, papers, posterSheets, trimSizes } = data;

export const pathOf = (key: string): Path => key.split('.');

// A test is "quiz.topic" or "route=tracing".
export function has(value: Value | undefined, test: string): boolean {
  const [key = '', wanted] = test.split('=');
  return wanted === undefined ? valueAt(value, ...pathOf(key)) !== undefined : squashed(textAt(value, ...pathOf(key))) === wanted;
}

export function named<Row extends { name: string }>(rows: Row[], name: string): Row {
  const row = rows.find((one) => one.name === name);
  if (!row) throw new Error(`tasks.json has no ${name}`);
  return row;
}

const markedTask = (root: Value | undefined) => tasks.find((task) => task.is && has(root, task.is));

export function kindOf(section: Value | undefined, root: Value | undefined): Kind {
  const fits = (kind: Kind) => !kind.isOnlyFor || kind.isOnlyFor === markedTask(root)?.name;
  return kinds.find((kind) => fits(kind) && kind.is.some((test) => has(section, test))) ?? named(kinds, 'puzzles');
}

export function taskOf(root: Value | undefined): Task {
  const kind = kindOf(valueAt(root, 'sections', 0), root);
  return markedTask(root) ?? tasks.find((task) => task.kind === kind.name) ?? named(tasks, 'puzzles');
}

// Of the page's languages, the one that the book is printed in.
export function languageOf(root: Value | undefined): string {
  const [code = ''] = textAt(root, 'language').toLowerCase().split(/[-_]/);
  return languages.includes(code) ? code : 'en';
}

function filledIn(yaml: string, language: string): string {
  return yaml.replace('$weekName', () => written(say('weekName', {}, language), true)).replace('$sampleWords', () => say('sampleWords', {}, language));
}

export function firstSection(kind: Kind, language: string): Value {
  return exampleValue(filledIn(kind.section, language));
}

// Whether it still has the example that it began with, in any language.
export function isSample(section: Value | undefined, kind: string, ...path: Path): boolean {
  return languages.some((code) => isSame(valueAt(section, ...path), valueAt(firstSection(named(kinds, kind), code), ...path)));
}

export const firstTitle = (task: Task, language: string): string => sayIfKnown(`title.${task.name}`, {}, language) ?? sayIfKnown(`task.${task.name}`, {}, language) ?? '';

export function firstConfig(task: Task, locale: string, paper: string): string {
  const [language = 'en'] = locale.split('-');
  const title = firstTitle(task, language);
  return [
    'version: 3',
    `title: ${written(task.is === 'books' ? `${title} · $book` : title, false)}`,
    `language: ${locale}`,
    ...(paper === 'a4' || task.config.includes('paper:') ? [] : [`paper: ${paper}`]),
    filledIn(task.config, language),
    'sections:',
    `  - ${filledIn(task.section ?? named(kinds, task.kind).section, language)}\n`,
  ].join('\n');
}

// The task screens would show a wrong picture of any other book.
export function suitsTasks(root: Value | undefined): boolean {
  const [sections, books] = [valueAt(root, 'sections'), valueAt(root, 'books')];
  return isList(sections) && sections.length > 0 && sections.every(isEntries) && !holdsLocked(root) && !has(root, 'defaults') && (books === undefined || isEntries(books));
}

function hasOnly(value: Value | undefined, keys: string[]): boolean {
  return isEntries(value) && [...value.keys()].every((key) => keys.some((known) => squashed(known) === squashed(key)));
}

// Whether the task screens have a control for all that it says.
export function isShownWhole(root: Value | undefined): boolean {
  const isShown = (section: Value) => {
    const kind = kindOf(section, root);
    const isOwn = (key: string) => !has(section, key) || kind.is.some((test) => test.startsWith(key));
    return hasOnly(section, data.knownKeys.section) && isOwn('quiz') && isOwn('trail') && (kind.name === 'chapter' || !has(section, 'level.from'));
  };
  return suitsTasks(root) && hasOnly(root, data.knownKeys.book) && asList(valueAt(root, 'sections')).every(isShown);
}

const keysOf = (options: Option[]) => [...new Set(options.flatMap((option) => Object.keys(option.set)))];
const settingOf = (yaml: string | undefined) => (yaml === undefined ? undefined : exampleValue(yaml));

export function isChosen(option: Option, options: Option[], section: Value | undefined): boolean {
  return keysOf(options).every((key) => isSame(valueAt(section, ...pathOf(key)), settingOf(option.set[key])));
}

// What the option that is given up had dropped comes back as the kind begins with it.
export function withOption(section: Value, option: Option, options: Option[], first: Value): Value {
  const { drops: dropped = [], brings: brought = {} } = options.find((other) => isChosen(other, options, section)) ?? {};
  const changes: [string, Value | undefined][] = [
    ...dropped.map((key): [string, Value | undefined] => [key, valueAt(section, key) ?? valueAt(first, key)]),
    ...keysOf(options).map((key): [string, Value | undefined] => [key, settingOf(option.set[key])]),
    ...Object.keys({ ...brought, ...option.brings }).map((key): [string, Value | undefined] => [key, settingOf(option.brings?.[key])]),
    ...(option.drops ?? []).map((key): [string, undefined] => [key, undefined]),
  ];
  return changes.reduce((whole, [key, value]) => withValue(whole, pathOf(key), value) ?? whole, section);
}

export function withOptionInBook(root: Value, option: Option): Value {
  return Object.entries(option.setInBook ?? {}).reduce((whole, [key, yaml]) => withValue(whole, pathOf(key), settingOf(yaml)) ?? whole, root);
}
