// A class as a table to paste into, drop on, type in and sort into groups.
import { Component, createRef, h } from 'preact';

import { setGroup } from '../book/class';
import type { Member } from '../book/class';
import { isSameName } from '../book/sections';
import { textAt, withValue } from '../config/value';
import { addPupils, addText, changeMember, closeDraft, draftInView, editDraft, finishDraft, readAgain, removeMember, setWeek, startAfresh, takeFile } from '../state/classes';
import type { ClassDraft } from '../state/classes';
import { attempt } from '../state/store';
import { language, listed, say } from '../words';
import { Choices } from './choices';
import { FaultText } from './faults';
import { FileButton, IconButton, Menu, Modal, Typed } from './parts';

// What to read from a register, where it has several sheets or columns.
function Reading({ list }: { list: NonNullable<ClassDraft['list']> }) {
  const menu = (key: 'sheet' | 'column' | 'groups', entries: string[], blank: string) => (
    <Menu hasLabel name={say(`read.${key}`)} entries={[['', blank], ...entries.map((entry): [string, string] => [entry, entry])]} chosen={textAt(list.keys, key)}
      onPick={(value) => attempt(readAgain(withValue(list.keys, [key], value || undefined), key !== 'groups'))} />
  );
  return (
    <div class="stack">
      {list.faults.slice(0, 1).map((fault) => <FaultText key={fault.message} fault={fault} isOfBook={false} />)}
      <div class="menus">
        {list.sheets.length > 1 && menu('sheet', list.sheets, say('automatic'))}
        {list.headers.length > 1 && menu('column', list.headers, say('automatic'))}
        {list.headers.length > 1 && menu('groups', list.headers, say('none'))}
      </div>
    </div>
  );
}

function Differences({ draft: { differences, list } }: { draft: ClassDraft }) {
  const kinds = (['joined', 'left', 'moved'] as const).filter((kind) => differences?.[kind].length);
  if (!differences) return null;
  return (
    <div class="differences">
      {kinds.map((kind) => <p key={kind}><strong>{say(`pupils.${kind}`)}</strong> {listed(differences[kind])}</p>)}
      {kinds.length === 0 && <p>{say('noDifferences')}</p>}
      {list && kinds.length > 0 && <button type="button" onClick={startAfresh}>{say('anotherClass')}</button>}
    </div>
  );
}

// Up and down go to the same control of the next row, so that the table is one row of stops.
function moveByRow(event: KeyboardEvent): void {
  const row = (event.target as Element).closest('tr');
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  if (!row || !next) return;
  event.preventDefault();
  const controls = (within: Element) => [...within.querySelectorAll<HTMLElement>('input, button')];
  controls(next)[controls(row).indexOf(event.target as HTMLElement)]?.focus();
}

class Pupils extends Component<{ draft: ClassDraft; week: number }, { order?: number[]; row?: number }> {
  render() {
    const { draft, week } = this.props;
    const groupOf = (member: Member) => member.groups.slice(week).find((group) => group !== null);
    const firstWeek = (member: Member) => member.groups.findIndex((group, at) => at >= week && group !== null);
    const rank = (at: number) => (this.state.order?.includes(at) ? this.state.order.indexOf(at) : draft.members.length + at);
    const rows = [...draft.members.entries()].filter(([, member]) => groupOf(member) !== undefined).sort(([one], [other]) => rank(one) - rank(other));
    // Only the view is sorted, and only when asked, so that no row jumps from under the pointer.
    const sortBy = (text: (member: Member) => string) => () =>
      this.setState({ order: [...rows].sort(([, one], [, other]) => text(one).localeCompare(text(other), language)).map(([at]) => at) });
    const stop = rows.find(([at]) => at === this.state.row)?.[0] ?? rows[0]?.[0];
    if (rows.length === 0) return null;
    return (
      <table class="roll" onKeyDown={moveByRow}>
        <thead>
          <tr>
            <th scope="col"><button type="button" class="link" onClick={sortBy(({ name }) => name)}>{say('pupils', { count: rows.length })}</button></th>
            <th scope="col" colSpan={2}>{draft.groups.length > 0 && <button type="button" class="link" onClick={sortBy((member) => groupOf(member) ?? '')}>{say('group')}</button>}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([at, member], place) => (
            <tr key={at} onFocusIn={() => this.setState({ row: at })}>
              <td>
                <Typed value={member.name} onText={(name) => changeMember(member, { ...member, name, called: undefined })}
                  attributes={{ 'aria-label': `${say('pupilName')} ${place + 1}`, tabindex: at === stop ? '0' : '-1' }} />
              </td>
              <td>
                <div class="chips">
                  {draft.groups.map((group) => {
                    const isIn = isSameName(group, groupOf(member) ?? '');
                    return (
                      <button type="button" key={group} tabIndex={at === stop ? 0 : -1} aria-pressed={isIn} aria-label={`${member.name}: ${group}`}
                        onClick={() => changeMember(member, setGroup(member, firstWeek(member), isIn ? '' : group))}>{group}</button>
                    );
                  })}
                </div>
              </td>
              <td><IconButton icon="remove" name={say('named', { action: say('remove'), name: member.name })} isStop={at === stop} onClick={() => removeMember(member)} /></td>
            </tr>
          ))}
        </tbody>
      </table>
    );
  }
}

function NewGroup({ draft }: { draft: ClassDraft }) {
  const add = (event: Event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const names = (form.querySelector('input')?.value ?? '').split(/[,،、，]/).map((name) => name.trim());
    form.reset();
    editDraft({ groups: names.reduce((all, name) => (name && !all.some((other) => isSameName(name, other)) ? [...all, name] : all), draft.groups) });
  };
  return (
    <form class="adding" onSubmit={add}>
      <label class="labelled"><span>{say('newGroup')}</span><input type="text" dir="auto" autocomplete="off" /></label>
      <button type="submit" aria-label={say('named', { action: say('add'), name: say('group') })}>{say('add')}</button>
    </form>
  );
}

export class ClassDialog extends Component<{ draft: ClassDraft }> {
  private readonly names = createRef<HTMLTextAreaElement>();

  // What cannot be read stays in the box.
  private readonly addTyped = async () => {
    const box = this.names.current;
    if (!box?.value.trim()) return true;
    const isRead = await addText(box.value);
    if (isRead) box.value = '';
    return isRead;
  };

  // Nobody leaves or moves before the teacher has seen it.
  private readonly finish = () => {
    const seen = this.props.draft.differences;
    attempt(this.addTyped().then((isRead) => {
      const found = draftInView()?.differences;
      const isNews = found !== undefined && found !== seen && found.left.length + found.moved.length > 0;
      return isRead && !isNews ? finishDraft() : undefined;
    }));
  };

  render() {
    const { draft } = this.props;
    const { week, weeks, list } = draft;
    if (week === undefined) {
      return (
        <Modal title={say('fromWhichWeek')} onClose={closeDraft}>
          <p class="note">{say('earlierWeeks')}</p>
          <Choices name={say('fromWhichWeek')} look="chips" choices={weeks.map((name, at) => ({ name, isChosen: false, pick: () => setWeek(at) }))} />
        </Modal>
      );
    }
    return (
      <Modal title={say('class')} isWide onClose={this.finish}>
        <div class="stack">
          {week > 0 && <p class="differences">{say('changesFrom', { name: weeks[week] ?? '' })}</p>}
          <label class="labelled"><span>{say('className')}</span><Typed value={draft.name} onText={(name) => editDraft({ name })} attributes={{}} /></label>
          <div class="adding">
            <label class="labelled">
              <span>{say('typeNames')}</span>
              <textarea ref={this.names} rows={draft.members.length > 0 ? 2 : 6} dir="auto" autofocus={draft.members.length === 0} />
            </label>
            <div class="stack">
              <button type="button" onClick={() => attempt(this.addTyped())}>{say('addNames')}</button>
              <FileButton text={say('chooseRegister')} onFiles={([file]) => file && attempt(takeFile(file))} />
            </div>
          </div>
          {draft.fault && <FaultText fault={draft.fault} isOfBook={false} />}
          {list && <Reading list={list} />}
          <Differences draft={draft} />
          {list && list.leftOut.length > 0 && (
            <div class="left-out">
              <p class="note">{say('leftOut')}</p>
              <Choices name={say('leftOut')} look="chips"
                choices={list.leftOut.map(({ name }) => ({ name: `+ ${name}`, isChosen: false, pick: () => addPupils([{ name, group: '' }]) }))} />
            </div>
          )}
          {draft.members.length > 0 && <NewGroup draft={draft} />}
          <Pupils draft={draft} week={week} />
        </div>
        <div class="dialog-foot">
          <button type="button" onClick={closeDraft}>{say('cancel')}</button>
          <button type="button" class="primary" onClick={this.finish}>{say('done')}</button>
        </div>
      </Modal>
    );
  }
}
