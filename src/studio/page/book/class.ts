// A class as a table of pupils and weeks, read from a config's `class` and written back to it.
import { asList, isEntries, isList, isSame, squashed, textAt, valueAt, withValue } from '../config/value';
import type { Value } from '../config/value';
import { isSameName, oneOrList, textsOf, weekNumber } from './sections';

export interface Pupil {
  name: string;
  group: string; // empty for none
  called?: string;
  adjust?: string; // levels to add
}

export interface Member extends Omit<Pupil, 'group'> {
  groups: (string | null)[]; // in each week; null where they are not in the class
  nameInBook?: string; // before the table was edited
}

const OF_PUPILS = ['pupils', 'groups', 'called', 'adjust', 'changes'];
const OF_READING = ['file', 'sheet', 'encoding', 'column', 'name_order', 'leave_out', 'keep'];

function wordsOf(text: string): string[] {
  return text.normalize('NFKD').toLowerCase().replace(/[\u0300-\u036f'’]/g, '').split(/[\s,.]+/).filter(Boolean).sort();
}

export const isSamePupil = (one: string, other: string): boolean => wordsOf(one).join() === wordsOf(other).join();

// By a whole name, a part of one, or a packet's number.
export function meant<One extends { name: string }>(mention: string, pupils: One[]): One | undefined {
  const words = wordsOf(mention);
  return pupils.find(({ name }) => name === mention) ?? pupils.find(({ name }) => isSamePupil(name, mention))
    ?? pupils.find(({ name }) => words.every((word) => wordsOf(name).includes(word))) ?? pupils[Number(mention.replace(/^packet /i, '')) - 1];
}

const entriesAt = (value: Value | undefined, key: string) => {
  const found = valueAt(value, key);
  return isEntries(found) ? [...found] : [];
};

// Undefined where only the program can tell who they are.
export function listedPupils(keys: Value | undefined): Pupil[] | undefined {
  if (OF_READING.some((key) => valueAt(keys, key) !== undefined)) return undefined;
  const names = valueAt(keys, 'pupils');
  const pupils = (isList(names) ? textsOf(names) : []).map((name) => ({ name, group: '' }));
  for (const [group, members] of entriesAt(keys, 'groups')) {
    for (const mention of textsOf(members)) Object.assign(meant(mention, pupils) ?? {}, { group });
  }
  return pupils;
}

// From that week on, or until they next change.
export function setGroup(member: Member, week: number, group: string | null): Member {
  const old = member.groups[week];
  const until = member.groups.findIndex((other, at) => at > week && other !== old);
  return { ...member, groups: member.groups.map((other, at) => (at >= week && (group === null || until < 0 || at < until) ? group : other)) };
}

export function membersOf(keys: Value | undefined, pupils: Pupil[], weeks: string[]): Member[] {
  const changes = asList(valueAt(keys, 'changes')).map((change) => ({ change, week: weekNumber(textAt(change, 'from'), weeks) - 1 }));
  changes.sort((one, other) => one.week - other.week);
  const length = Math.max(1, weeks.length, ...changes.map(({ week }) => Math.min(5000, week + 1)));
  return pupils.map((pupil) => {
    const isThem = (mention: string) => meant(mention, pupils) === pupil;
    const own = (value: Value | undefined, key: string) => textsOf(entriesAt(value, key).find(([mention]) => isThem(mention))?.[1] ?? [])[0];
    const isIn = (change: Value, key: string) => textsOf(valueAt(change, key)).some(isThem);
    let isPresent = !isIn(changes.find(({ change }) => isIn(change, 'join') || isIn(change, 'leave'))?.change ?? '', 'join');
    let { group } = pupil;
    const groups = Array.from({ length }, (_, week) => {
      for (const { change } of changes.filter((one) => one.week === week)) {
        isPresent = isIn(change, 'join') || (isPresent && !isIn(change, 'leave'));
        if (entriesAt(change, 'move').some(([mention]) => isThem(mention))) group = own(change, 'move') ?? '';
      }
      return isPresent ? group : null;
    });
    return { name: pupil.name, called: own(keys, 'called') ?? pupil.called, adjust: own(keys, 'adjust') ?? pupil.adjust, groups };
  });
}

export function pupilsIn(members: Member[], week: number): Pupil[] {
  return members.flatMap(({ groups, name, called, adjust }) => {
    const group = groups.at(week);
    return typeof group === 'string' ? { name, called, adjust, group } : [];
  });
}

// A pupil's mazes come from their name, so the weeks before a new one keep the old.
export function renamedFrom(members: Member[], week: number): Member[] {
  return members.flatMap((member) => {
    const { name, nameInBook = name, groups } = member;
    if (name === nameInBook || groups.slice(0, week).every((group) => group === null)) return member;
    return [{ ...setGroup(member, week, null), name: nameInBook }, { ...member, groups: groups.map((group, at) => (at < week ? null : group)) }];
  });
}

// What was for a pupil stays theirs. `before` is the class as the sections know it.
export function withNewNames(sections: readonly Value[], before: Member[], members: Member[]): Value[] {
  const namesFor = (mention: string) => {
    const old = groupsOf(before).some((group) => isSameName(group, mention)) ? undefined : meant(mention, before);
    const names = members.filter(({ nameInBook }) => old && nameInBook === old.name).map(({ name }) => name);
    return names.some((name) => name !== old?.name) ? names : [mention];
  };
  const renamed = (holder: Value, key: string, wanted: (names: string[]) => string[]) => {
    const old = textsOf(valueAt(holder, key));
    const names = old.flatMap((mention) => wanted(namesFor(mention)));
    return isSame(names, old) ? holder : (withValue(holder, [key], oneOrList(names)) ?? holder);
  };
  return sections.map((section) => {
    const own = renamed(section, 'for', (names) => names);
    const old = asList(valueAt(own, 'redraw'));
    const redraws = old.map((entry) => renamed(entry, 'pupil', (names) => names.slice(0, 1)));
    return isSame(redraws, old) ? own : (withValue(own, ['redraw'], redraws) ?? own);
  });
}

// In the order of their first pupils.
export function groupsOf(members: Member[]): string[] {
  const all = members.flatMap(({ groups }) => groups.flatMap((group) => (group ? group : [])));
  return [...new Map(all.reverse().map((group) => [squashed(group), group]).reverse() as [string, string][]).values()];
}

function changesOf(members: Member[], mentionOf: (member: Member) => string): Value[] {
  return (members[0]?.groups ?? []).flatMap((_, week) => {
    if (week === 0) return [];
    const crossing = (joins: boolean) => members.filter(({ groups }) => (groups[week] !== null) === joins && (groups[week - 1] === null) === joins).map(mentionOf);
    const move = new Map(members.flatMap((member) => {
      const [group, before] = [member.groups[week], member.groups.slice(0, week).filter((one) => one !== null).at(-1)];
      return typeof group === 'string' && before !== undefined && group !== before ? [[mentionOf(member), group || 'none'] as const] : [];
    }));
    const parts = ([['join', crossing(true)], ['leave', crossing(false)], ['move', move]] as const).filter(([, some]) => [...some].length > 0);
    return parts.length > 0 ? [new Map<string, Value>([['from', String(week + 1)], ...parts])] : [];
  });
}

// The old keys that are about no pupil stay. Undefined for a class of nobody.
export function classValue(all: Member[], old: Value | undefined): Value | undefined {
  const members = all.filter(({ name, groups }) => name.trim() !== '' && groups.some((group) => group !== null));
  if (members.length === 0) return undefined;
  // Only a number tells namesakes apart.
  const mentionOf = (member: Member) =>
    members.some((other) => other !== member && isSamePupil(other.name, member.name)) ? String(members.indexOf(member) + 1) : member.name;
  const byPupil = (field: 'called' | 'adjust') => new Map(members.flatMap((member) => (member[field] ? [[mentionOf(member), member[field]] as const] : [])));
  const firstGroup = (member: Member) => member.groups.find((group) => group !== null) ?? '';
  const groups = groupsOf(members).map((group) => [group, members.filter((member) => isSameName(firstGroup(member), group)).map(mentionOf)] as const);
  const values = [members.map(({ name }) => name), new Map(groups.filter(([, some]) => some.length > 0)), byPupil('called'), byPupil('adjust'), changesOf(members, mentionOf)];
  const rest = OF_READING.reduce((keys, key) => withValue(keys, [key], undefined), old);
  return values.reduce<Value | undefined>((keys, value, at) => withValue(keys, [OF_PUPILS[at] ?? ''], [...value].length > 0 ? value : undefined), rest);
}

export interface Differences {
  joined: string[];
  left: string[];
  moved: string[];
}

// The class as a newer list has it, from that week on. A list with no groups moves nobody.
export function merged(members: Member[], list: Pupil[], week: number, length: number): { members: Member[] } & Differences {
  const differences: Differences = { joined: [], left: [], moved: [] };
  const hasGroups = list.some(({ group }) => group !== '');
  const unmatched = [...list];
  const next = members.map((member) => {
    const now = member.groups[week] ?? null;
    const at = unmatched.findIndex(({ name }) => isSamePupil(name, member.name));
    const [pupil] = at < 0 ? [] : unmatched.splice(at, 1);
    const group = !pupil ? null : hasGroups || now === null ? pupil.group : now;
    if (group === now || (group !== null && now !== null && isSameName(group, now))) return member;
    differences[group === null ? 'left' : now === null ? 'joined' : 'moved'].push(member.name);
    return setGroup(member, week, group);
  });
  differences.joined.push(...unmatched.map(({ name }) => name));
  return { members: [...next, ...unmatched.map((pupil) => joining(pupil, week, length))], ...differences };
}

export function joining({ group, ...rest }: Pupil, week: number, length: number): Member {
  return { ...rest, groups: Array.from({ length }, (_, at) => (at < week ? null : group)) };
}
