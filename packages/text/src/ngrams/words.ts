import { extendHash } from "./key-index.ts";

const [UNKNOWN, SPACE, LETTER, APOSTROPHE, ALONE] = [0, 1, 2, 3, 4];

/** These scripts put no spaces between words, so each character counts as a word and phrases stand for words. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const NOT_ASCII = /[^\0-\x7f]/;

/** By code point, filled in as characters are met. */
const roles = new Uint8Array(0x11_0000);

function findRole(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  if (/['’]/.test(character)) return APOSTROPHE;
  if (/[\p{Z}\p{C}]/u.test(character)) return SPACE;
  return /[\p{L}\p{M}\p{N}]/u.test(character) && !UNSPACED.test(character) ? LETTER : ALONE;
}

/** One spelling for upper and lower case, full-width letters, ligatures, and accents in one or two parts. */
export function foldText(text: string): string {
  return (NOT_ASCII.test(text) ? text.normalize("NFKC") : text).toLowerCase();
}

/**
 * Calls `onWord` with each word's hash and its place in the folded text. A word is a run of letters and digits.
 * A punctuation mark or an emoji is a word of its own, and apostrophes are skipped, so "don't" equals "dont".
 */
export function forEachWord(
  folded: string,
  onWord: (hash: number, start: number, end: number) => void,
): void {
  let start = -1;
  let hash = 0;
  for (let at = 0; at < folded.length;) {
    const codePoint = folded.codePointAt(at)!;
    const next = at + (codePoint > 0xffff ? 2 : 1);
    if (roles[codePoint] === UNKNOWN) roles[codePoint] = findRole(codePoint);
    const role = roles[codePoint];
    if (role === LETTER) {
      hash = extendHash(start < 0 ? WORD_SEED : hash, codePoint);
      if (start < 0) start = at;
    } else if (role !== APOSTROPHE) {
      if (start >= 0) onWord(hash, start, at);
      start = -1;
      if (role === ALONE) onWord(extendHash(WORD_SEED, codePoint), at, next);
    }
    at = next;
  }
  if (start >= 0) onWord(hash, start, folded.length);
}

// Different seeds keep a word, a phrase and a character n-gram with the same letters apart.
const [WORD_SEED, PHRASE_SEED, GRAM_SEED] = [0x1b87_3593, 0x2545_f491, 0x68e3_1da4];

/** The hash of a word or a phrase followed by one more word. */
export function phraseHash(first: number, word: number): number {
  return extendHash(extendHash(PHRASE_SEED, first), word);
}

const GRAM_LENGTH = { least: 3, most: 5 };
/** A longer "word" is an address or a key, whose start says enough. */
const LONGEST_WORD = 32;

/** The hashes of a word's character n-grams. Spaces are put around it, so that its start and end are marked. */
export function characterGrams(word: string): number[] {
  const padded = ` ${word.slice(0, LONGEST_WORD)} `;
  const grams: number[] = [];
  for (let start = 0; start + GRAM_LENGTH.least <= padded.length; start++) {
    let hash = GRAM_SEED;
    for (let at = start; at < Math.min(start + GRAM_LENGTH.most, padded.length); at++) {
      hash = extendHash(hash, padded.charCodeAt(at));
      if (at - start + 1 >= GRAM_LENGTH.least) grams.push(hash);
    }
  }
  return grams;
}
