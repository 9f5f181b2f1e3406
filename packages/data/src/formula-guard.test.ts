import fc from "fast-check";
import { expect, test } from "vitest";
import { guardFormula, looksLikeFormula, unguardFormula } from "./formula-guard.ts";

test.each([
  "=1+1",
  "+A1",
  "-A1",
  "@SUM(A1)",
  "-2+3",
  "-1-1",
  " =1",
  "\t5",
  "\r=1",
  "\n=1",
  "＝1",
  "-Infinity",
  "-1e",
])("%j gets an apostrophe", (text) => expect(guardFormula(text)).toBe(`'${text}`));

test.each([
  "-7",
  "+3.5",
  "-1e-5",
  "-.5",
  "-1,5",
  "-5%",
  "-$3",
  "<=50K",
  "A-",
  "a=b",
  "a@b.org",
  "-",
  "++",
  "",
  "'x",
])("%j is unchanged", (text) => expect([guardFormula(text), unguardFormula(text)]).toEqual([text, text]));

test("guarded text is never a formula, and reads back as it was", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."=+-@\t 1.e%a") }), (text) => {
      expect(looksLikeFormula(guardFormula(text))).toBe(false);
      expect(unguardFormula(guardFormula(text))).toBe(text);
    }),
  );
});
