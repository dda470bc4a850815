// A choice that is made with a click. If the book cannot take it, whatever else must change to make room changes too.
import { weekNumber, weeksOf } from '../book/sections';
import { has, languageOf } from '../book/tasks';
import { shownTitle, writtenTitle } from '../book/title';
import { exampleValue } from '../config/document';
import { isSame, squashed, valueAt, withValue } from '../config/value';
import type { Path, Value } from '../config/value';
import type { Fault, Fix } from '../engine';
import { fixLabel } from '../fault-words';
import { say } from '../words';
import { afterCheck, showSection } from './preview';
import { state, tell, update } from './store';
import { continueStep, setValue, undo } from './work';

const MOST_FIXES = 3;
const MOST_WEEKS = 52;
// Never the paper, or the user's own words and pictures.
const MAY_GIVE_WAY = /(^currency|^sections\.\d+\.(level|per_page|size|path_width|count|grid|route|look|weave|scenery|keys|starts|hazards|floors))$/;

let latest: { text: string; before: Value; fixes: string[] } | undefined;

const stepsOf = (key: string): Path => key.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) - 1 : step));

export function withFix(root: Value | undefined, fix: Fix): Value | undefined {
  return Object.entries(fix.set).reduce((whole, [key, value]) => {
    const yaml = typeof value === 'string' ? value : JSON.stringify(value);
    return withValue(whole, stepsOf(key), value === null ? undefined : exampleValue(yaml));
  }, root);
}

function applyFix(fix: Fix): void {
  setValue([], withFix(state.config?.root, fix));
}

// One fault may hide another, so a fix is a choice like any other.
export function chooseFix(fix: Fix): void {
  choose([], withFix(state.config?.root, fix));
}

// Enough weeks for every row of a file, where that would mend this fault.
export function moreWeeks({ code, values }: Fault): { count: number; apply: () => void } | undefined {
  const root = state.config?.root;
  const count = Math.max(...state.preview.faults.map((fault) => (fault.code === code ? weekNumber(String(fault.values?.book ?? ''), []) : 0)));
  if (code !== 'unused-rows' || !values?.book || count <= Math.max(1, weeksOf(root).length) || count > MOST_WEEKS) return undefined;
  const term = has(root, 'books') ? root : withValue(withValue(root, ['books', 'name'], say('weekName', {}, languageOf(root))), ['title'], writtenTitle(shownTitle(root), true));
  const apply = () => {
    update({ section: undefined });
    choose([], withValue(term, ['books', 'count'], String(count)));
  };
  return { count, apply };
}

// `word` says what else was changed on purpose, and `source` is that of typing.
export function choose(path: Path, value: Value | undefined, word?: string, source?: string): void {
  const before = state.config?.root;
  if (path[0] === 'sections' && typeof path[1] === 'number') showSection(path[1], false);
  setValue(path, value, source);
  latest = before && state.work && { text: state.work.text, before, fixes: [] };
  if (word) tell(word, undo);
}

function makeRoom(faults: Fault[]): boolean {
  const [choice, root] = [latest, state.config?.root];
  latest = undefined;
  const fixes = faults.find((fault) => fault.severity === 'error')?.fixes?.filter((fix) => Object.keys(fix.set).every((key) => MAY_GIVE_WAY.test(key))) ?? [];
  if (!choice || choice.text !== state.work?.text || choice.fixes.length >= MOST_FIXES) return false;
  const keepsChoice = (fix: Fix) => Object.keys(fix.set).every((key) => isSame(valueAt(root, ...stepsOf(key)), valueAt(choice.before, ...stepsOf(key))));
  const isNearest = (fix: Fix) => Object.entries(fix.set).every(([key, value]) => value !== null && squashed(key).endsWith('level'));
  const fix = fixes.find(keepsChoice) ?? fixes.find(isNearest);
  if (!fix) return false;
  continueStep(() => applyFix(fix));
  latest = { ...choice, text: state.work.text, fixes: [...choice.fixes, fixLabel(fix)] };
  tell(say('madeRoom', { change: latest.fixes.join('; ') }), undo);
  return true;
}

afterCheck(makeRoom);
