// The config as text, with highlighting, completion, and each fault under its line.
import CodeMirror from 'codemirror';
import 'codemirror/addon/hint/show-hint';
import 'codemirror/addon/hint/show-hint.css';
import 'codemirror/lib/codemirror.css';
import 'codemirror/mode/yaml/yaml';
import { Component, h, render } from 'preact';

import { completions } from '../config/completion';
import type { Fault } from '../engine';
import { state, update } from '../state/store';
import { change } from '../state/work';
import { say } from '../words';
import { FaultText, plainText } from './parts';

function hint(editor: CodeMirror.Editor): CodeMirror.Hints {
  const to = editor.getCursor();
  const word = /[\w-]*$/.exec(editor.getLine(to.line).slice(0, to.ch))?.[0] ?? '';
  const from = { line: to.line, ch: to.ch - word.length };
  const text = editor.getValue();
  const [before, after] = [text.slice(0, editor.indexFromPos(from)), text.slice(editor.indexFromPos(to))];
  const found = state.description ? completions(before, word, after, state.description.form) : [];
  // Enter must start a new line once the word is whole.
  const list = found.filter((one) => one.text !== word).map((one) => ({ text: one.text, displayText: `${one.text}  ${plainText(one.help)}` }));
  return { from, to, list };
}

function suggest(editor: CodeMirror.Editor): void {
  editor.showHint({ hint, completeSingle: false });
}

export class YamlTab extends Component {
  private editor?: CodeMirror.Editor;
  private faults: Fault[] = [];
  private widgets: CodeMirror.LineWidget[] = [];

  override componentDidMount() {
    this.base?.replaceChildren();
    const editor = CodeMirror(this.base as HTMLElement, {
      value: state.work?.text,
      mode: 'yaml',
      lineNumbers: true,
      lineWrapping: true,
      inputStyle: 'contenteditable',
      screenReaderLabel: say('yamlLabel'),
      dragDrop: false,
      undoDepth: 0, // the studio's own undo serves both tabs
      // Tab leaves the editor, as it does any other control.
      extraKeys: { 'Ctrl-Space': suggest, Tab: false, 'Shift-Tab': false },
    });
    editor.getInputField().setAttribute('role', 'textbox');
    editor.getInputField().setAttribute('aria-multiline', 'true');
    editor.getInputField().tabIndex = 0;
    editor.on('change', (_, { origin }) => origin !== 'setValue' && change({ text: editor.getValue() }, 'yaml'));
    editor.on('inputRead', (_, { text }) => /^[a-z]$/i.test(text.join('\n')) && suggest(editor));
    this.editor = editor;
    this.follow();
  }

  // The editor owns its part of the page.
  override shouldComponentUpdate() {
    this.follow();
    return false;
  }

  render() {
    return <div class="yaml" />;
  }

  private follow() {
    const { editor } = this;
    const { work, preview, line } = state;
    if (!editor || !work) return;
    if (editor.getValue() !== work.text) {
      const [cursor, { top }] = [editor.getCursor(), editor.getScrollInfo()];
      editor.setValue(work.text);
      editor.setCursor(cursor);
      editor.scrollTo(0, top);
    }
    if (line !== undefined) {
      editor.focus();
      editor.setCursor(line - 1);
      update({ line: undefined });
    }
    if (this.faults === preview.faults) return;
    this.faults = preview.faults;
    for (const widget of this.widgets) widget.clear();
    this.widgets = this.faults.flatMap((fault) => {
      if (!fault.line || fault.file !== work.name) return [];
      const node = document.createElement('div');
      render(<FaultText fault={fault} />, node);
      return editor.addLineWidget(Math.min(fault.line - 1, editor.lastLine()), node);
    });
  }
}
