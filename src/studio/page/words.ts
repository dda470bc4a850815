// The page's own words, which are all in words.json.
import words from './words.json';

export type Phrase = keyof typeof words.phrases;

export function say(phrase: Phrase, values: Record<string, string | number> = {}): string {
  return words.phrases[phrase].replace(/\$([a-z]+)/g, (whole, name: string) => String(values[name] ?? whole));
}

type Table = 'keys' | 'choices' | 'modes' | 'starters';

export function lookUp(table: Table, name: string): string | undefined {
  return new Map<string, string>(Object.entries(words[table])).get(name);
}

// A name that has no entry is still readable, so a new key or starter needs none.
export function label(table: Table, name: string): string {
  return lookUp(table, name) ?? name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, ' ');
}

export const startersInOrder = Object.keys(words.starters);
