// The frame of the page: its bar, its notices, and the first screen or a book.
import { Component, h } from 'preact';

import { receiveFiles } from '../state/incoming';
import { canLink, copyLink } from '../state/link';
import { downloadConfig, printOrAsk, saveToDisk } from '../state/outgoing';
import { dropWantedPictures } from '../state/pictures';
import { lastsForTabOnly } from '../state/storage';
import { attempt, listen, state, update } from '../state/store';
import type { Work } from '../state/store';
import { redo, showHome, undo } from '../state/work';
import { chooseLanguage, language, languages, nameOfLanguage, say } from '../words';
import { Dialogs } from './dialogs';
import { Editor } from './editor';
import { Home } from './home';
import { FileButton, Icon, IconButton, Menu } from './parts';

function BookBar({ work }: { work: Work }) {
  const isOnDisk = work.origin !== undefined && work.origin.path === state.opened?.path;
  const waits = state.filesComing > 0;
  return (
    <header class="bar">
      <button type="button" class="quiet" aria-label={say('home')} disabled={waits} onClick={() => attempt(showHome())}>
        <Icon name="home" /><span class="wide-only">{say('home')}</span>
      </button>
      <IconButton icon="undo" name={say('undo')} disabled={state.past.length === 0} onClick={undo} />
      <IconButton icon="redo" name={say('redo')} disabled={state.future.length === 0} onClick={redo} />
      <div class="actions">
        {isOnDisk && <button type="button" disabled={waits} onClick={() => attempt(saveToDisk())}>{say('saveBack', { name: work.name })}</button>}
        <button type="button" class="quiet" aria-label={say('save')} title={say('saveNote')} disabled={waits} onClick={() => attempt(downloadConfig())}>
          <Icon name="save" />{!isOnDisk && <span class="wide-only">{say('save')}</span>}
        </button>
        {canLink() && (
          <button type="button" class="quiet" aria-label={say('copyLink')} disabled={waits} onClick={() => attempt(copyLink())}>
            <Icon name="link" /><span class="wide-only">{say('copyLink')}</span>
          </button>
        )}
      </div>
      <div class="outputs">
        <button type="button" disabled={state.stopped || waits} onClick={() => attempt(printOrAsk('print'))}><Icon name="print" />{say('print')}</button>
        <button type="button" class="primary" disabled={state.stopped || waits} onClick={() => attempt(printOrAsk('download'))}>
          <Icon name="download" />{say('download')}
        </button>
      </div>
    </header>
  );
}

function HomeBar() {
  const speak = (code: string) => {
    chooseLanguage(code);
    update();
  };
  return (
    <header class="bar">
      <span class="brand"><img src={document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href} alt="" />mazebook</span>
      <div class="actions">
        <FileButton text={say('open')} multiple onFiles={(files) => attempt(receiveFiles(files))} />
        <button type="button" onClick={() => update({ dialog: { kind: 'forget' } })}>{say('forget')}</button>
        <Menu name={say('language')} entries={languages.map((code) => [code, nameOfLanguage(code)])} chosen={language} onPick={speak} />
      </div>
    </header>
  );
}

function Notices() {
  const { work, notice, takeUpdate } = state;
  const dismiss = () => update({ notice: undefined });
  return (
    <div role="status">
      {notice && (
        <p class="banner toast">
          <span>{notice.text}</span>
          {notice.undo && <button type="button" onClick={() => { dismiss(); notice.undo?.(); }}>{say('undo')}</button>}
          <IconButton icon="cross" name={say('close')} onClick={dismiss} />
        </p>
      )}
      {takeUpdate && (
        <p class="banner">
          <span>{say('newer')}</span>
          <button type="button" onClick={() => attempt(takeUpdate())}>{say('update')}</button>
          <button type="button" onClick={() => update({ takeUpdate: undefined })}>{say('notNow')}</button>
        </p>
      )}
      {work && lastsForTabOnly(work) && <p class="banner">{say('tabOnly')}</p>}
    </div>
  );
}

export class App extends Component {
  override componentDidMount() {
    listen(() => this.setState({}));
  }

  render() {
    const { work, description, dialog, stopped } = state;
    dropWantedPictures();
    return (
      <div class="app">
        {work ? <BookBar work={work} /> : <HomeBar />}
        <div role="alert">{stopped && <p class="banner stopped">{say('stopped')}</p>}</div>
        <Notices />
        <div class="screen">
          {!description ? <p class="note loading">{say('loading')}</p> : work ? <Editor key={work.id} work={work} /> : <Home description={description} />}
        </div>
        <div>{dialog && <Dialogs key={dialog.kind} dialog={dialog} />}</div>
      </div>
    );
  }
}
