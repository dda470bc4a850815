// YAML text as values, and back again with the user's comments and order.
import { isAlias, isCollection, isMap, isNode, isScalar, isSeq, Pair, parseDocument, Scalar, visit, YAMLMap, YAMLSeq } from 'yaml';
import type { Document, Node } from 'yaml';

import { isEntries, isList, Locked, squashed } from './value';
import type { Entries, Value } from './value';

// Every scalar is text, as it is for the program, so that `007` and `no` stay as they were typed.
export function parse(text: string): Document {
  return parseDocument(text, { schema: 'failsafe', logLevel: 'silent' });
}

// Before version 2.2 the library breaks any longer list over many lines.
Object.assign(Object.getPrototypeOf(YAMLMap) as object, { maxFlowStringSingleLineLength: Infinity });

// The library writes `{ a: 1 }`, and the manual `{a: 1}`.
function withoutPadding(text: string): string {
  const spaces = new Set<number>();
  visit(parse(text), (_, node) => {
    if (!isCollection(node) || !node.flow || !node.range) return;
    const [start, end] = node.range;
    if (!text.slice(start, end).includes('\n')) spaces.add(start + 1).add(end - 2);
  });
  return text.replace(/ /g, (space, at: number) => (spaces.has(at) ? '' : space));
}

function keyText(pair: Pair): string {
  return isScalar(pair.key) ? String(pair.key.value) : '';
}

export class ConfigText {
  // Undefined where the text is not a map in sound YAML.
  readonly root: Entries | undefined;
  private readonly document: Document;
  private readonly nodes = new WeakMap<object, Node>();

  constructor(readonly text: string) {
    this.document = parse(text);
    const root = this.document.contents === null ? new Map() : this.read(this.document.contents);
    this.root = this.document.errors.length === 0 && isEntries(root) ? root : undefined;
  }

  // The text with `root` in place of its own.
  rewritten(root: Value): string {
    const copy = this.document.clone();
    copy.contents = this.write(root, this.document.contents, [], new Set());
    return withoutPadding(copy.toString({ lineWidth: 0 }));
  }

  private read(node: unknown): Value {
    if (!isNode(node)) return '';
    let value: Exclude<Value, string>;
    if (isAlias(node) || node.anchor) value = new Locked();
    else if (isSeq(node)) value = node.items.map((item) => this.read(item));
    else if (isMap(node)) value = new Map(node.items.map((pair) => [keyText(pair), this.read(pair.value)]));
    else return typeof node.value === 'string' ? node.value : '';
    this.nodes.set(value, node);
    return value;
  }

  private write(value: Value, old: unknown, keys: string[], used: Set<Node>): Node {
    const same = typeof value === 'string' ? undefined : this.nodes.get(value);
    if (same) {
      const node = used.has(same) ? (same.clone() as Node) : same;
      used.add(same);
      return node;
    }
    if (typeof value === 'string' && isScalar(old) && (old.value ?? '') === value) return old;

    let node: Node;
    if (isList(value)) node = this.writeList(value, old, keys, used);
    else if (isEntries(value)) node = this.writeMap(value, old, keys, used);
    else {
      node = new Scalar(value);
      // The program reads these as no value.
      if (typeof value === 'string' && /^(~|null|)$/i.test(value)) node.type = Scalar.QUOTE_DOUBLE;
    }
    if (isCollection(node)) {
      const isBlock = keys.length === 0 || squashed(keys.at(-1) ?? '') === 'sections';
      node.flow = isCollection(old) && old.items.length > 0 ? old.flow : !isBlock;
    }
    if (!isNode(old)) return node;
    const { comment, commentBefore, spaceBefore } = old;
    return Object.assign(node, { comment, commentBefore, spaceBefore });
  }

  private writeList(items: readonly Value[], old: unknown, keys: string[], used: Set<Node>): Node {
    const kept = new Set<unknown>(items.map((item) => (typeof item === 'string' ? item : this.nodes.get(item))));
    const before = isSeq(old) ? old.items : [];
    const changed = before.filter((item) => !kept.has(isScalar(item) && !item.anchor ? item.value : item));
    const list = new YAMLSeq();
    list.items = items.map((item) => {
      const same = before.find((node) => isScalar(node) && !node.anchor && node.value === item);
      const isKnown = typeof item !== 'string' && this.nodes.has(item);
      return this.write(item, same ?? (isKnown ? undefined : changed.shift()), keys, used);
    });
    return list;
  }

  private writeMap(entries: Entries, old: unknown, keys: string[], used: Set<Node>): Node {
    const before = isMap(old) ? old.items : [];
    const map = new YAMLMap();
    for (const [key, value] of entries) {
      const pair = before.find((one) => keyText(one) === key);
      const item = new Pair(pair?.key ?? new Scalar(key), this.write(value, pair?.value, [...keys, key], used));
      // A new setting of the book goes above its sections.
      const sections = pair ? -1 : map.items.findIndex((one) => squashed(keyText(one)) === 'sections');
      map.items.splice(sections > 0 ? sections : map.items.length, 0, item);
    }
    // The comment that opens a file belongs to its first key, and must outlive it.
    const [first, heir] = [before[0], map.items[0]];
    if (first && heir && !entries.has(keyText(first)) && isNode(first.key) && isNode(heir.key)) {
      const comments = [first.key.commentBefore, heir.key.commentBefore].filter(Boolean);
      heir.key = Object.assign(heir.key.clone(), { commentBefore: comments.join('\n') });
    }
    return map;
  }
}

// Of a key's example, which is YAML.
export function exampleValue(example: string): Value {
  return new ConfigText(`example: ${example}`).root?.get('example') ?? '';
}
