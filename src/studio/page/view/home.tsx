// The first screen: the tasks, and the books and classes that this browser keeps.
import { Component, h } from 'preact';
import type { ComponentChildren } from 'preact';

import { firstConfig, tasks } from '../book/tasks';
import { titleOfWork } from '../book/title';
import { host } from '../engine';
import type { Description, Files } from '../engine';
import { editKeptClass, editNewClass, removeClass } from '../state/classes';
import { download } from '../state/outgoing';
import { specimen } from '../state/pictures';
import { attempt, state } from '../state/store';
import { startTask } from '../state/uses';
import { asKeptNow, openWork, removeWork, resume, withDefault } from '../state/work';
import { language, say, sayIfKnown, withRegion } from '../words';
import { Heading, IconButton, moveAmong } from './parts';

interface Example {
  name: string;
  text: string;
  files: Files;
}

async function examplesOf({ starters, paper }: Description): Promise<Example[]> {
  return Promise.all([...starters].filter(([name]) => name.endsWith('.yaml')).map(async ([name, blob]) => {
    const text = await blob.text();
    const files = new Map([...starters].filter(([file]) => !file.endsWith('.yaml') && text.includes(file)));
    return { name, files, text: paper === 'a4' ? text : withDefault(text, 'paper', paper) };
  }));
}

function Card(props: { config: string; files?: Files; title: string; note?: string; isStop: boolean; onOpen: () => void; children?: ComponentChildren }) {
  const picture = specimen(props.config, props.files)?.page;
  return (
    <li>
      <button type="button" class="book-card" tabIndex={props.isStop ? 0 : -1} onClick={props.onOpen}>
        <span class="thumbnail">{picture && <img src={picture} alt="" />}</span>
        <span class="words"><strong dir="auto">{props.title}</strong><small>{props.note}</small></span>
      </button>
      {props.children}
    </li>
  );
}

function KeptBooks() {
  const kept = state.kept.filter((work) => work.changed > 0);
  if (kept.length === 0) return null;
  return (
    <section>
      <h2>{say('yourBooks')}</h2>
      <ul class="kept" onKeyDown={moveAmong}>
        {kept.map((work, at) => {
          const name = titleOfWork(work);
          const time = new Date(work.changed).toLocaleString(withRegion(language), { dateStyle: 'medium', timeStyle: 'short' });
          return (
            <Card key={work.id} config={work.text} files={work.files} title={name} note={time} isStop={at === 0} onOpen={() => attempt(asKeptNow(work).then(resume))}>
              <IconButton icon="copy" name={say('named', { action: say('copy'), name })} isStop={false}
                onClick={() => attempt(asKeptNow(work).then((now) => openWork({ ...now, origin: undefined, changed: Date.now() })))} />
              <IconButton icon="remove" name={say('named', { action: say('remove'), name })} isStop={false} onClick={() => attempt(removeWork(work, name))} />
            </Card>
          );
        })}
      </ul>
    </section>
  );
}

function KeptClasses() {
  return (
    <section>
      <h2>{say('yourClasses')}</h2>
      <ul class="classes">
        {state.classes.map((kept) => (
          <li key={kept.id}>
            <button type="button" class="quiet" onClick={() => editKeptClass(kept)}>
              <strong dir="auto">{kept.name}</strong> <small>{say('pupils', { count: kept.pupils.length })}</small>
            </button>
            <IconButton icon="remove" name={say('named', { action: say('remove'), name: kept.name })} onClick={() => attempt(removeClass(kept))} />
          </li>
        ))}
        <li key="new"><button type="button" class="quiet" onClick={editNewClass}>+ {say('newClass')}</button></li>
      </ul>
      {host.sharesStore && <p class="note">{say('tabOnly')}</p>}
    </section>
  );
}

async function saveNotices(): Promise<void> {
  const notices = await host.notices?.();
  if (notices) download('mazebook-notices.txt', notices);
}

export class Home extends Component<{ description: Description }, { examples?: Example[] }> {
  render() {
    const { description } = this.props;
    const showExamples = () => attempt(examplesOf(description).then((examples) => this.setState({ examples })));
    return (
      <main class="home">
        <Heading level="h1">{say('welcome')}</Heading>
        <p>{say('welcomeNote')} {state.worksOffline && say('worksOffline')}</p>
        <ul class="tasks" onKeyDown={moveAmong}>
          {tasks.map((task) => (
            <Card key={task.name} config={firstConfig(task, withRegion(language), description.paper)} title={sayIfKnown(`task.${task.name}`) ?? ''}
              note={sayIfKnown(`about.${task.name}`)} isStop onOpen={() => startTask(task)} />
          ))}
        </ul>
        <KeptBooks />
        <KeptClasses />
        <p class="note">{say('storeNote')}</p>
        <details onToggle={showExamples}>
          <summary>{say('examples')}</summary>
          <ul class="examples" lang="en" onKeyDown={moveAmong}>
            {this.state.examples?.map((example, at) => (
              <Card key={example.name} config={example.text} files={example.files} title={titleOfWork(example)} note={/^# *(.*)/.exec(example.text)?.[1]}
                isStop={at === 0} onOpen={() => openWork({ ...example, changed: 0 })} />
            ))}
          </ul>
        </details>
        {host.notices && <p class="note"><button type="button" class="quiet" onClick={() => attempt(saveNotices())}>{say('licences')}</button></p>}
      </main>
    );
  }
}
