import { createRng, power } from "@foldfarm/core";
import { expect, test } from "vitest";
import { textColumn } from "../index.ts";
import { textUseOf } from "./free-text.ts";

const rng = createRng(1);
const drawn = (alphabet: string, length: number): string =>
  Array.from({ length }, () => alphabet[rng.below(alphabet.length)]).join("");
const word = (alphabet = "abcdefghijklmnop"): string => drawn(alphabet, 4 + rng.below(5));
const words = (count: number, alphabet?: string): string =>
  Array.from({ length: count }, () => word(alphabet)).join(" ");
const hex = (length: number): string => drawn("0123456789abcdef", length);

/** Draws from a fixed list of values, the first of which are far commoner than the last. */
function skewed(count: number, make: (index: number) => string): () => string {
  const values = Array.from({ length: count }, (_, index) => make(index));
  return () => values[Math.floor(count * power(rng.uniform(), 3))];
}

test.for<[string, string, () => string]>([
  ["reviews", "text", () => words(30)],
  ["Russian sentences", "text", () => words(8, "абвгдежзик")],
  ["Chinese sentences", "text", () => drawn("的一是不了人我在有他这中大来上", 15)],
  ["Thai sentences", "text", () => drawn("กขคงจฉชดตถทน", 25)],
  ["people's names", "text", () => words(2)],
  ["log lines", "text", () => `${hex(8)} disk ${rng.below(99)} is full`],
  ["job titles", "text and category", skewed(300, () => words(2))],
  ["misspelt towns", "text and category", skewed(300, () => word())],
  ["a few long answers", "neither", skewed(6, () => words(9))],
  ["forty countries", "neither", skewed(40, () => words(2))],
  ["numbered stores", "neither", skewed(300, (index) => `location ${index}`)],
  ["airport codes", "neither", skewed(300, () => drawn("ABCDEFGHIJ", 3))],
  ["product codes", "neither", skewed(300, () => `AB-${hex(5)}`)],
  ["UUIDs", "neither", () => [8, 4, 4, 4, 12].map(hex).join("-")],
  ["ids of letters", "neither", () => drawn("abcdefghXYZ", 12)],
])("synthetic %s are %s", ([, expected, make]) => {
  const column = textColumn("x", 1500, make);
  expect(textUseOf(column) ?? "neither").toBe(expected);
});
