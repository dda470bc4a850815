// Classes, which are kept apart from books, and the table in which one is edited.
import { classValue, groupsOf, isSamePupil, joining, listedPupils, meant, membersOf, merged, pupilsIn, renamedFrom, setGroup, withNewNames } from '../book/class';
import type { Differences, Member, Pupil } from '../book/class';
import { isSameName, sectionsOf, weeksOf, withoutGone } from '../book/sections';
import { isEntries, isSame, textAt, valueAt, withValue } from '../config/value';
import type { Value } from '../config/value';
import type { Fault } from '../engine';
import { say } from '../words';
import { choose } from './choices';
import { copyOf, freeName, stemOf } from './files';
import { readList } from './lists';
import type { ReadList } from './lists';
import { discardClass, keepClass, keptClasses } from './storage';
import { attempt, state, tell, update } from './store';
import { amend, randomId } from './work';

export interface KeptClass {
  id: string;
  name: string;
  pupils: Pupil[];
  removed: string[]; // by the teacher, so a newer list does not bring them back
}

// The class as the table has it, until it is used.
export interface ClassDraft {
  id: string;
  name: string;
  weeks: string[];
  week?: number; // from which changes hold, counted from 0; none while that is being asked
  members: Member[];
  opened: Member[]; // as the book had them
  groups: string[]; // those with no pupils too
  removed: string[];
  newer?: Pupil[]; // the kept class, where the book is behind it
  list?: ReadList & { name: string; before: Member[] }; // the last that was read
  differences?: Differences;
  fault?: Fault; // of the last thing that was tried
}

// So that no tab writes back a class as it was before another changed it.
const otherTabs = new BroadcastChannel('classes');
otherTabs.onmessage = () => void loadClasses();

const classKeys = () => valueAt(state.config?.root, 'class');
const lengthOf = (draft: ClassDraft) => draft.members[0]?.groups.length ?? Math.max(1, draft.weeks.length);

export const draftInView = (): ClassDraft | undefined => (state.dialog?.kind === 'class' ? state.dialog.draft : undefined);

export function editDraft(change: Partial<ClassDraft>): void {
  const old = draftInView();
  if (!old) return;
  const draft = { ...old, fault: undefined, ...change };
  const unused = draft.groups.filter((group) => change.groups ?? !groupsOf(old.members).includes(group));
  draft.groups = [...unused.filter((group) => !groupsOf(draft.members).some((other) => isSameName(group, other))), ...groupsOf(draft.members)];
  // In the order in which they were first shown, so that none jumps about.
  draft.groups.sort((one, other) => (old.groups.indexOf(one) + 1 || Infinity) - (old.groups.indexOf(other) + 1 || Infinity) || 0);
  update({ dialog: { kind: 'class', draft } });
}

// Undefined where the class is in a file.
export function membersOfBook(): Member[] | undefined {
  const pupils = listedPupils(classKeys());
  return pupils && membersOf(classKeys(), pupils, weeksOf(state.config?.root));
}

export function groupsOfBook(): string[] {
  const members = membersOfBook();
  return members ? groupsOf(members) : [...new Set(state.preview.inputs?.classes.flatMap(({ groups }) => groups))];
}

export const classOfBook = (): KeptClass | undefined => (isEntries(classKeys()) ? state.classes.find(({ id }) => id === state.work?.classId) : undefined);

export function isBehind(members: Member[], kept: KeptClass): boolean {
  const { joined, left, moved } = merged(members, kept.pupils, (members[0]?.groups.length ?? 1) - 1, 1);
  return joined.length + left.length + moved.length > 0;
}

function blankDraft(): ClassDraft {
  const name = freeName(say('myClass'), state.classes.map((kept) => kept.name));
  return { id: randomId(), name, weeks: weeksOf(state.config?.root), week: 0, members: [], opened: [], groups: [], removed: [] };
}

function show(draft: ClassDraft): void {
  update({ dialog: { kind: 'class', draft: { ...draft, groups: groupsOf(draft.members) } } });
}

export const editNewClass = (): void => show(blankDraft());

export function editKeptClass({ id, name, pupils, removed }: KeptClass): void {
  show({ ...blankDraft(), id, name, removed, members: pupils.map((pupil) => joining(pupil, 0, 1)) });
}

export async function editClassOfBook(kept = classOfBook()): Promise<void> {
  const { work, config } = state;
  const keys = classKeys();
  if (!work || !isEntries(keys)) return editNewClass();
  const blank = blankDraft();
  const version = textAt(config?.root, 'version') || '1';
  const list = listedPupils(keys) ? undefined : await readList(withValue(keys, ['changes'], undefined) ?? keys, work.files, { version });
  const members = membersOf(keys, list?.pupils ?? listedPupils(keys) ?? [], blank.weeks).map((member) => ({ ...member, nameInBook: member.name }));
  const removed = kept?.removed ?? list?.leftOut.filter(({ reason }) => !reason).map(({ name }) => name) ?? [];
  const name = kept?.name ?? (stemOf(textAt(keys, 'file').replace(/.*[\\/]/, '')) || blank.name);
  show({ ...blank, id: kept?.id ?? blank.id, name, members, opened: members, removed, week: undefined, newer: kept && isBehind(members, kept) ? kept.pupils : undefined });
  // Weeks that may have been handed out must not change.
  if (blank.weeks.length < 2 || work.isUnprinted) setWeek(0);
}

function mergeIn(draft: ClassDraft, pupils: Pupil[], into: Member[]): Partial<ClassDraft> {
  const { members, ...differences } = merged(into, pupils, draft.week ?? 0, lengthOf(draft));
  return { members, differences: into.length > 0 ? differences : undefined };
}

export function setWeek(week: number): void {
  const draft = draftInView();
  if (!draft) return;
  const waiting = draft.week === undefined ? draft.list : undefined;
  editDraft({ week, newer: undefined, ...(draft.newer && mergeIn({ ...draft, week }, draft.newer, draft.members)) });
  if (waiting) takeList(waiting, waiting.name, draftInView()?.members ?? []);
}

function takeList(list: ReadList, name: string, before: Member[]): void {
  const draft = draftInView();
  if (!draft) return;
  const isRemoved = (pupil: Pupil) => draft.removed.some((other) => isSamePupil(other, pupil.name));
  const leftOut = [...list.pupils.filter(isRemoved).map((pupil) => ({ name: pupil.name })), ...list.leftOut];
  const pupils = list.pupils.filter((pupil) => !isRemoved(pupil));
  const taken = draft.week === undefined ? {} : pupils.length > 0 ? mergeIn(draft, pupils, before) : { members: before, differences: undefined };
  editDraft({ list: { ...list, leftOut: draft.week === undefined ? list.leftOut : leftOut, name, before }, ...taken });
}

export async function takeFile(file: File): Promise<void> {
  const list = await readList(new Map([['file', file.name]]), new Map([[file.name, await copyOf(file)]]), { groups: draftInView()?.groups });
  const draft = draftInView();
  if (draft?.members.length === 0 && draft.name === blankDraft().name) editDraft({ name: freeName(stemOf(file.name), state.classes.map(({ name }) => name)) });
  takeList(list, file.name, draft?.members ?? []);
}

// With another sheet, column or encoding.
export async function readAgain(keys: Value | undefined, findsGroups = true): Promise<void> {
  const list = draftInView()?.list;
  if (list && keys) takeList(await readList(keys, list.files, { groups: findsGroups ? groupsOf(list.before) : undefined }), list.name, list.before);
}

// The list that was taken for a newer one of this class is another class's.
export function startAfresh(): void {
  const list = draftInView()?.list;
  if (!list) return;
  show({ ...blankDraft(), name: freeName(stemOf(list.name), state.classes.map(({ name }) => name)) });
  takeList(list, list.name, []);
}

export function addPupils(pupils: Pupil[]): void {
  const draft = draftInView();
  if (!draft) return;
  const isAdded = (name: string) => pupils.some((pupil) => isSamePupil(pupil.name, name));
  const list = draft.list && { ...draft.list, leftOut: draft.list.leftOut.filter(({ name }) => !isAdded(name)) };
  const members = [...draft.members, ...pupils.map((pupil) => joining(pupil, draft.week ?? 0, lengthOf(draft)))];
  editDraft({ list, members, removed: draft.removed.filter((name) => !isAdded(name)) });
}

export function changeMember(member: Member, fresh: Member): void {
  editDraft({ members: draftInView()?.members.map((other) => (other === member ? fresh : other)) });
}

export function removeMember(member: Member): void {
  const draft = draftInView();
  if (!draft) return;
  const hasNamesake = draft.members.some((other) => other !== member && isSamePupil(other.name, member.name));
  changeMember(member, setGroup(member, draft.week ?? 0, null));
  if (!hasNamesake) editDraft({ removed: [...draft.removed, member.name] });
}

// Typed or pasted. Gives whether anyone was read.
export async function addText(text: string): Promise<boolean> {
  if (!/[\n\t,;]/.test(text.trim())) {
    addPupils([{ name: text.trim(), group: '' }]);
    return true;
  }
  // One line with several commas is a list, and not a family name and a given one.
  const lines = /^[^\n\t]*,[^\n\t]*,[^\n\t]*$/.test(text.trim()) ? text.replaceAll(',', '\n') : text;
  const list = await readList(new Map([['file', 'list.txt']]), new Map([['list.txt', new Blob([lines])]]), { groups: draftInView()?.groups });
  const before = draftInView()?.members ?? [];
  const isNewer = list.pupils.filter((pupil) => before.some(({ name }) => isSamePupil(name, pupil.name))).length > before.length / 2;
  if (before.length === 0 || isNewer) {
    takeList(list, say('myClass'), before);
  } else {
    addPupils(list.pupils);
    editDraft({ list: { ...list, headers: [], name: '', before } });
  }
  return list.pupils.length > 0;
}

function putInBook(members: Member[], classId: string | undefined, sections = sectionsOf(state.config?.root)): void {
  const root = state.config?.root;
  if (!root) return;
  const hasLevels = [valueAt(root, 'defaults'), ...sections].some((section) => valueAt(section, 'level') !== undefined);
  const keys = classValue(hasLevels ? members : members.map((member) => ({ ...member, adjust: undefined })), classKeys());
  const present = members.filter(({ groups }) => groups.some((group) => group !== null));
  const kept = withoutGone(sections, (name) => !groupsOf(present).some((group) => isSameName(group, name)) && !meant(name, present));
  const next = withValue(isSame(kept, sectionsOf(root)) ? root : withValue(root, ['sections'], kept), ['class'], keys);
  choose([], next, kept.length < sections.length ? say('partsRemoved') : undefined);
  amend({ classId });
}

export function useClass(kept: KeptClass | undefined): void {
  const length = Math.max(1, weeksOf(state.config?.root).length);
  // Weeks that may have been handed out must not change.
  if (kept && length > 1 && isEntries(classKeys()) && !state.work?.isUnprinted) return attempt(editClassOfBook(kept));
  putInBook(kept?.pupils.map((pupil) => joining(pupil, 0, length)) ?? [], kept?.id);
}

export function closeDraft(): void {
  const files = state.waitingFiles ?? [];
  update({ dialog: files.length > 0 ? { kind: 'use', files } : undefined, waitingFiles: undefined });
}

export async function finishDraft(): Promise<void> {
  const draft = draftInView();
  closeDraft();
  if (draft?.week === undefined) return;
  const typed = draft.members.map((member) => ({ ...member, name: member.name.trim() })).filter(({ name }) => name !== '');
  const members = renamedFrom(typed, draft.week);
  const kept = { id: draft.id, name: draft.name.trim() || say('myClass'), pupils: pupilsIn(members, -1), removed: draft.removed };
  if (kept.pupils.length === 0) return;
  update({ classes: [...state.classes.filter(({ id }) => id !== kept.id), kept].sort((one, other) => one.name.localeCompare(other.name)) });
  // A class in a file stays there until it is changed.
  if (isSame(classValue(members, undefined), classValue(draft.opened, undefined))) amend({ classId: kept.id });
  else putInBook(members, kept.id, withNewNames(sectionsOf(state.config?.root), draft.opened, members));
  await keepClass(kept).catch(() => tell(say('notKept')));
  otherTabs.postMessage('changed');
}

export async function loadClasses(): Promise<void> {
  update({ classes: await keptClasses().catch(() => []) });
}

export async function removeClass(kept: KeptClass): Promise<void> {
  await discardClass(kept.id);
  otherTabs.postMessage('changed');
  await loadClasses();
  tell(say('removed', { name: kept.name }), () => attempt(keepClass(kept).then(loadClasses)));
}
