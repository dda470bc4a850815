// Whether a book could name a child.
import { ConfigText } from '../config/document';
import { asList, holdsLocked, valueAt } from '../config/value';
import type { Value } from '../config/value';
import type { Work } from './store';

const NO_LIST = /\.(png|jpe?g|svg|[ot]tf|ttc)$/i;

// These outlast a class that was removed.
function namesPupils(book: Value | undefined): boolean {
  return [valueAt(book, 'defaults'), ...asList(valueAt(book, 'sections'))].some((section) =>
    valueAt(section, 'for') !== undefined || asList(valueAt(section, 'redraw')).some((entry) => valueAt(entry, 'pupil') !== undefined));
}

// What cannot be read, or may come through an alias, is taken to have one.
export function mayHoldClass({ root }: ConfigText): boolean {
  const books = valueAt(root, 'books');
  return !root || holdsLocked(books) || [root, books, ...asList(books)].some((book) => valueAt(book, 'class') !== undefined || namesPupils(book));
}

// A class may also be put in a comment, or its list dropped and not yet used, or used no longer.
export function mayHoldNames({ text, files }: Work): boolean {
  return mayHoldClass(new ConfigText(text)) || /#.*\b(class|pupils)\s*:/i.test(text) || [...files.keys()].some((name) => !text.includes(name) && !NO_LIST.test(name));
}
