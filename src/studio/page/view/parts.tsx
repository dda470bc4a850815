// Small pieces that many views use.
import { Component, createRef, h } from 'preact';
import type { ComponentChildren } from 'preact';

import type { Progress } from '../engine';
import { say } from '../words';

const ICONS = {
  undo: 'M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4',
  redo: 'm16 4 5 5-5 5M21 9H10a6 6 0 0 0 0 12h4',
  left: 'm15 5-7 7 7 7',
  right: 'm9 5 7 7-7 7',
  up: 'M12 20V5m-6 6 6-6 6 6',
  down: 'M12 4v15m-6-6 6 6 6-6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  cross: 'm7 7 10 10M17 7 7 17',
  home: 'M3 11 12 3l9 8M5.5 9.5V21h5v-6h3v6h5V9.5',
  save: 'M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-7h8v7',
  link: 'M10 14a4 4 0 0 0 6 0l4-4a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-4 4a4 4 0 0 0 6 6l1-1',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  download: 'M12 3v12m-5-5 5 5 5-5M4 20h16',
  again: 'M20 4v5h-5M20 9a8.5 8.5 0 1 0 .5 4',
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class={`icon ${name}-icon`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: keyof typeof ICONS; name: string; disabled?: boolean; isStop?: boolean; onClick: () => void }) {
  return (
    <button type="button" class="plain" title={props.name} aria-label={props.name} disabled={props.disabled}
      tabIndex={props.isStop === false ? -1 : undefined} onClick={props.onClick}>
      <Icon name={props.icon} />
    </button>
  );
}

export function valueOf(event: Event): string {
  return (event.currentTarget as HTMLInputElement).value;
}

export function FileButton(props: { text: string; multiple?: boolean; onFiles: (files: File[]) => void }) {
  const take = (event: Event) => {
    const input = event.currentTarget as HTMLInputElement;
    props.onFiles([...(input.files ?? [])]);
    input.value = '';
  };
  return (
    <label class="button">
      {props.text}
      <input type="file" class="unseen" multiple={props.multiple} onChange={take} />
    </label>
  );
}

// The program's descriptions put what is typed between backticks.
export function plainText(text: string): string {
  return text.replaceAll('`', '');
}

export function Menu(props: { name: string; hasLabel?: boolean; entries: [value: string, text: string][]; chosen: string; onPick: (value: string) => void }) {
  const menu = (
    <select aria-label={props.name} value={props.chosen} onChange={(event) => props.onPick(valueOf(event))}>
      {props.entries.map(([value, text]) => <option key={value} value={value}>{text}</option>)}
    </select>
  );
  return props.hasLabel ? <label class="labelled"><span>{props.name}</span>{menu}</label> : menu;
}

export function Checkbox({ name, isOn, onChange }: { name: string; isOn: boolean; onChange: (isOn: boolean) => void }) {
  return <label class="tick"><input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />{name}</label>;
}

// What is typed counts once it is within bounds, and is brought within them when the field is left.
export function Stepper({ name, value, least, most, onNumber }: { name: string; value: number; least: number; most: number; onNumber: (number: number) => void }) {
  const within = (number: number) => Math.min(most, Math.max(least, Math.round(number) || least));
  const type = (text: string) => within(Number(text)) === Number(text) && onNumber(Number(text));
  const leave = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const number = input.value.trim() === '' || Number(input.value) === value ? value : within(Number(input.value));
    input.value = String(number);
    if (number !== value) onNumber(number);
  };
  const step = (by: number, phrase: 'fewer' | 'more') => (
    <button type="button" tabIndex={-1} aria-label={say('named', { action: say(phrase), name })} disabled={by < 0 ? value <= least : value >= most}
      onClick={() => onNumber(within(value + by))}>{by < 0 ? '−' : '+'}</button>
  );
  return (
    <div class="stepper" onChange={leave}>
      {step(-1, 'fewer')}
      <Typed value={String(value)} onText={type} attributes={{ 'aria-label': name, inputmode: 'numeric' }} />
      {step(1, 'more')}
    </div>
  );
}

// It takes the focus when its screen appears, or that would be lost with the button that led there.
export class Heading extends Component<{ level: 'h1' | 'h2'; isUnseen?: boolean; children?: ComponentChildren }> {
  private readonly heading = createRef<HTMLElement>();

  override componentDidMount() {
    this.heading.current?.focus({ preventScroll: true });
  }

  render() {
    return h(this.props.level, { ref: this.heading, tabIndex: -1, class: this.props.isUnseen ? 'unseen' : undefined }, this.props.children);
  }
}

// The arrow keys move among an element's buttons, as they lie on the screen.
export function moveAmong(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('button:enabled')];
  const at = buttons.indexOf(event.target as HTMLElement);
  const from = buttons[at]?.getBoundingClientRect();
  if (!from || event.altKey) return;
  const onward = document.dir === 'rtl' ? -1 : 1;
  const inNextRow = (way: number) => {
    const cost = ({ x, y }: DOMRect) => (way * (y - from.y) < from.height / 2 ? Infinity : way * (y - from.y) + 3 * Math.abs(x - from.x));
    return buttons.map((button) => ({ button, cost: cost(button.getBoundingClientRect()) })).filter((one) => one.cost < Infinity).sort((one, other) => one.cost - other.cost)[0]?.button;
  };
  const next = { ArrowRight: buttons[at + onward], ArrowLeft: buttons[at - onward], ArrowDown: inNextRow(1), ArrowUp: inNextRow(-1), Home: buttons[0], End: buttons.at(-1) }[event.key];
  if (next) event.preventDefault();
  next?.focus();
}

export function ProgressBar({ progress }: { progress?: Progress }) {
  const name = say('making');
  return progress?.total ? <progress key="known" aria-label={name} max={progress.total} value={progress.done} /> : <progress aria-label={name} />;
}

// The browser keeps the focus inside it, and closes it on Escape.
export class Modal extends Component<{ title: string; isWide?: boolean; onClose: () => void; children?: ComponentChildren }> {
  private readonly opener = document.activeElement;
  private readonly dialog = createRef<HTMLDialogElement>();

  override componentDidMount() {
    this.dialog.current?.showModal();
    this.dialog.current?.querySelector<HTMLElement>('[autofocus]')?.focus();
  }

  override componentWillUnmount() {
    this.dialog.current?.close();
    if (this.opener instanceof HTMLElement) this.opener.focus();
  }

  render() {
    const cancel = (event: Event) => {
      event.preventDefault();
      this.props.onClose();
    };
    // A browser closes it at a second Escape, whether or not the page agrees.
    const reopen = () => this.dialog.current?.isConnected && this.dialog.current.showModal();
    return (
      <dialog ref={this.dialog} class={this.props.isWide ? 'wide' : undefined} aria-label={this.props.title} onCancel={cancel} onClose={reopen}>
        <div class="dialog-head">
          <h2>{this.props.title}</h2>
          <IconButton icon="cross" name={say('close')} onClick={this.props.onClose} />
        </div>
        {this.props.children}
      </dialog>
    );
  }
}

interface TypedProps {
  value: string;
  onText: (text: string) => void;
  rows?: number;
  attributes: Record<string, string | boolean | undefined>;
}

// Text comes back from the config tidied, and must not disturb what is being typed.
export class Typed extends Component<TypedProps> {
  private readonly control = createRef<HTMLInputElement>();
  private isTyping = false;

  override componentDidMount() {
    if (this.control.current) this.control.current.value = this.props.value;
  }

  override componentDidUpdate(before: TypedProps) {
    if (!this.isTyping && before.value !== this.props.value) this.componentDidMount();
  }

  render() {
    const { rows, attributes, onText } = this.props;
    const onInput = (event: Event) => {
      this.isTyping = true;
      onText(valueOf(event));
      setTimeout(() => (this.isTyping = false));
    };
    return h(rows ? 'textarea' : 'input', { ...attributes, ...(rows ? { rows } : { type: 'text' }), dir: 'auto', onInput, ref: this.control });
  }
}
