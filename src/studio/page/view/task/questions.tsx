// The questions of tasks.json, each with the view that it names.
import { h } from 'preact';
import type { ComponentType } from 'preact';

import { has, questions } from '../../book/tasks';
import { valueAt } from '../../config/value';
import type { Path, Value } from '../../config/value';
import { sayIfKnown } from '../../words';
import type { Asked } from './asked';
import { Cards, Tick } from './cards';
import { ClassChoice } from './class';
import { Count, NumberField, TextField, Title } from './fields';
import { OwnQuestions, Words } from './lists';
import { Themes } from './themes';
import { Topics } from './topics';

const VIEWS: Record<string, ComponentType<Asked> | undefined> = {
  cards: Cards, class: ClassChoice, count: Count, number: NumberField, questions: OwnQuestions, text: TextField, themes: Themes, tick: Tick,
  title: Title, topics: Topics, words: Words,
};

export function Questions({ names, root, path }: { names: string[]; root: Value; path: Path }) {
  const value = valueAt(root, ...path) ?? '';
  return (
    <div class="questions">
      {names.map((name) => {
        const question = questions.get(name);
        const View = VIEWS[question?.view ?? ''];
        if (!question || !View || (question.if && !has(value, question.if)) || question.unless?.some((test) => has(value, test))) return null;
        const title = sayIfKnown(`ask.${question.title ?? name}`) ?? '';
        return (
          <div class="question" key={`${path.join()} ${name}`} data-question={name}>
            {title && <h2>{title}</h2>}
            <View title={title} question={question} root={root} path={path} value={value} />
          </div>
        );
      })}
    </div>
  );
}
