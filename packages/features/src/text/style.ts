import type { TextColumn } from "@foldfarm/core";

const KINDS = [/\p{Lu}/u, /\p{N}/u, /\p{P}/u];

/** What `styleOf` measures. N-grams ignore case and length, which can tell as much as the words do. */
export const STYLE_MEASURES = ["length", "capitals", "digits", "punctuation"];

/** By UTF-16 code unit: 0 until it is first met, then 1 for no kind, or 2 plus its index in `KINDS`. */
const kinds = new Uint8Array(0x1_0000);

/** The logarithm of each row's length, and the shares of its characters that are of each kind. */
export function styleOf({ codes, levels }: TextColumn): Float32Array[] {
  const [lengths, ...shares] = STYLE_MEASURES.map(() => new Float32Array(codes.length));
  const counts = new Int32Array(KINDS.length + 2);
  codes.forEach((code, row) => {
    if (code < 0) return;
    const text = levels[code];
    counts.fill(0);
    for (let at = 0; at < text.length; at++) counts[(kinds[text.charCodeAt(at)] ||= kindOf(text[at]))]++;
    lengths[row] = Math.log1p(text.length);
    shares.forEach((share, kind) => (share[row] = counts[kind + 2] / Math.max(text.length, 1)));
  });
  return [lengths, ...shares];
}

function kindOf(character: string): number {
  return KINDS.findIndex((kind) => kind.test(character)) + 2;
}
