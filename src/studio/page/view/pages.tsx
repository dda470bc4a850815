// The real pages, with the ways to move among them, and the faults.
import { h } from 'preact';

import { languageOf } from '../book/tasks';
import { asList, isList, valueAt } from '../config/value';
import type { Fault, Maze, Overview, Page, Role, Side } from '../engine';
import { faultDetail, faultHeadline } from '../fault-words';
import { membersOfBook } from '../state/classes';
import { svgAddress } from '../state/pictures';
import { cancelCheck, isTurning, sideInView, turnTo } from '../state/preview';
import { state, update } from '../state/store';
import { randomSeed, setValue } from '../state/work';
import { RIGHT_TO_LEFT, say } from '../words';
import { Choices } from './choices';
import { FaultText } from './faults';
import { Icon, IconButton, Menu, ProgressBar } from './parts';
import { say as sayInEnglish } from './settings/words';

const addresses = new WeakMap<Page, string>();

function addressOf(page: Page): string {
  if (!addresses.has(page)) addresses.set(page, svgAddress(page.svg));
  return addresses.get(page) ?? '';
}

function redraw(maze: Maze, page: Page): void {
  const root = state.config?.root;
  const ownSections = ['books', page.book, 'sections'];
  const path = [...(isList(valueAt(root, ...ownSections)) ? ownSections : ['sections']), maze.section, 'redraw'];
  const { place = '', ...whose } = maze.redraw;
  const entry = Object.keys(whose).length === 0 ? place : new Map(Object.entries(maze.redraw));
  setValue(path, [...asList(valueAt(root, ...path)), entry]);
}

function Sheet({ page }: { page: Page }) {
  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
  // The button keeps to the corner that has no start.
  const isFromRight = RIGHT_TO_LEFT.includes(languageOf(state.config?.root));
  const isCurrent = ['checking', 'upToDate'].includes(state.preview.status);
  return (
    <div class="sheet" style={`aspect-ratio: ${page.width} / ${page.height}; width: min(100cqw, ${(100 * page.width) / page.height}cqh)`}>
      <img src={addressOf(page)} alt={say('pagePicture', { number: page.side })} />
      {page.mazes.map((maze) => {
        const [x, y, width] = maze.box;
        const name = say('redraw', { number: maze.number });
        return (
          <button type="button" key={maze.number} class="redraw" title={name} aria-label={name} aria-disabled={!isCurrent}
            style={{ left: percent(isFromRight ? x : x + width, page.width), '--aside': isFromRight ? '-80%' : '-20%', top: percent(y, page.height) }} onClick={() => isCurrent && redraw(maze, page)}>
            <Icon name="again" />
          </button>
        );
      })}
    </div>
  );
}

const numbered = (names: string[]) => names.map((name, at): [string, string] => [String(at), name]);

function Navigation({ overview, page }: { overview: Overview; page: Page }) {
  const { book, document = page.document, side = page.side } = state.preview.view;
  const count = overview.documents[document]?.sides.length ?? 1;
  const here = sideInView();
  const go = (to: number) => turnTo({ book, document, side: Math.min(count, Math.max(1, to)) });
  const kindOf = (role: Role | undefined, one: Side | undefined) => (role === 'cover' || role === 'marking' ? role : one?.kind === 'answers' ? 'answers' : 'book');
  const all = overview.documents.flatMap(({ role, sides }, number) =>
    sides.map((one, at) => ({ ...one, role: kindOf(role, one), place: { book, document: number, side: at + 1 } })));
  const kind = kindOf(overview.documents[document]?.role, here);
  const showKind = (wanted: Role) => {
    const twin = ['book', 'answers'].includes(wanted) && wanted !== kind && here?.twin;
    const place = twin ? { book, ...twin } : all.find((one) => one.role === wanted)?.place;
    if (place) turnTo(place);
  };
  const roles = (['book', 'answers', 'marking', 'cover'] as const).filter((role) => all.some((one) => one.role === role));
  // The same child stays in view, though others have joined or left.
  const showBook = (other: number) => {
    const members = membersOfBook() ?? [];
    const own = members.filter(({ groups }) => groups[book] !== null)[here?.packet ?? 0];
    const packet = members.filter(({ groups }) => groups[other] !== null).findIndex((member) => member === own);
    turnTo({ book: other, section: here?.section ?? 0, packet: packet < 0 ? here?.packet : packet, keepsPacket: true });
  };
  const showPupil = (packet: number) => {
    const first = all.find((one) => one.kind === 'puzzles' && one.packet === packet);
    if (first) turnTo(kind === 'answers' && first.twin ? { book, ...first.twin } : first.place);
  };
  return (
    <div class="navigation">
      {roles.length > 1 && <Choices name={say('pages')} look="chips" choices={roles.map((role) => ({ name: say(`role.${role}`), isChosen: role === kind, pick: () => showKind(role) }))} />}
      {overview.books.length > 0 && (
        <Menu name={say('week')} entries={numbered(overview.books)} chosen={String(book)}
          onPick={(at) => showBook(Number(at))} />
      )}
      {overview.pupils.length > 0 && <Menu name={say('pupil')} entries={numbered(overview.pupils)} chosen={String(here?.packet ?? 0)} onPick={(at) => showPupil(Number(at))} />}
      {count > 1 && (
        <div class="pager">
          <IconButton icon="left" name={say('previous')} disabled={side <= 1} onClick={() => go(side - 1)} />
          <span dir="ltr">
            <input type="number" aria-label={say('page')} min="1" max={count} value={side} onChange={(event) => go(Math.round(Number(event.currentTarget.value)))} /> / {count}
          </span>
          <IconButton icon="right" name={say('next')} disabled={side >= count} onClick={() => go(side + 1)} />
        </div>
      )}
    </div>
  );
}

function goToFault({ key, line }: Fault): void {
  const section = /^sections\.(\d+)/.exec(key ?? '')?.[1];
  if (section) update({ section: Number(section) - 1 });
  // Once the section has opened.
  setTimeout(() => {
    const field = state.tab === 'form' ? document.querySelector<HTMLElement>('.form [aria-invalid="true"]') : null;
    const exact = state.tab === 'form' ? document.getElementById(key ?? '') : null;
    if (exact ?? field) (exact ?? field)?.focus();
    else update({ tab: 'yaml', line: line ?? 1 });
  });
}

// A term or a class can have one fault many times over, which the screen's words do not tell apart.
function Faults({ isForConfig }: { isForConfig: boolean }) {
  const { faults } = state.preview;
  const errors = faults.filter(({ severity }) => severity !== 'warning');
  const shown = isForConfig ? faults : [...new Map((errors.length > 0 ? [...errors.slice(0, 1), ...faults.filter(({ code }) => code === 'no-rows').slice(0, 1)] : faults).map((fault) => [faultHeadline(fault) + (faultDetail(fault) ?? ''), fault])).values()];
  return (
    <ul class="faults" aria-live="polite">
      {shown.map((fault, at) => (
        <li key={at}>
          <FaultText fault={fault} isForConfig={isForConfig} />
          {isForConfig && (fault.line && fault.file === state.work?.name
            ? <button type="button" class="link" onClick={() => goToFault(fault)}>{sayInEnglish('line', { number: fault.line })}</button>
            : <small>{[fault.file, fault.line].filter(Boolean).join(':')}</small>)}
        </li>
      ))}
    </ul>
  );
}

export function Pages({ isForConfig }: { isForConfig: boolean }) {
  const { page, overview, progress } = state.preview;
  const status = (isTurning() || state.filesComing > 0) && state.preview.status === 'upToDate' ? 'drawing' : state.preview.status;
  const isBusy = status === 'drawing' || status === 'checking';
  return (
    <section class="pages" aria-label={say('pages')} data-status={status}>
      <div class="page-bar">{overview && page && <Navigation overview={overview} page={page} />}</div>
      <Faults isForConfig={isForConfig} />
      <div class="desk" aria-busy={status === 'drawing'}>{page && <Sheet page={page} />}</div>
      <div class="status">
        <span role="status">{status === 'upToDate' || (status === 'lastGood' && !page) ? '' : say(isBusy ? 'drawing' : 'lastGood')}</span>
        {isBusy && progress && <ProgressBar progress={progress} />}
        {isBusy && progress && <button type="button" class="link" onClick={cancelCheck}>{say('cancel')}</button>}
        <button type="button" key="new" class="new-mazes" aria-label={say('newMazes')} onClick={() => setValue(['seed'], randomSeed())}>
          <Icon name="again" /> <span>{say('newMazes')}</span>
        </button>
      </div>
    </section>
  );
}
