import { allRows, pack, type Table, takeRows, type Task } from "@foldfarm/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeFoldText, encoderSample, MOST_ENCODER_ROWS } from "./text.ts";

const TASKS: Task[] = [
  { kind: "regression", outputs: ["y"] },
  { kind: "multiclass", classes: ["a", "b", "c"] },
];

const cell = fc.record({
  text: fc
    .array(fc.constantFrom("good", "goods", "bad", "not", "好", "!"), { maxLength: 5 })
    .map((words) => words.join(" ")),
  label: fc.nat(2),
  age: fc.nat(9),
});
const row = fc.record({ isValidation: fc.boolean(), group: fc.nat(9), first: cell, second: cell });

test("changing validation rows' labels, texts and other columns changes no feature of a training row", () => {
  fc.assert(
    fc.property(
      fc.array(row, { minLength: 8, maxLength: 40 }),
      fc.constantFrom(...TASKS),
      fc.boolean(),
      (rows, task, isGrouped) => {
        const training = allRows(rows.length).filter((at) => at === 0 || !rows[at].isValidation);
        const resultWith = (validation: "first" | "second") => {
          const cells = rows.map((each, at) => each[training.includes(at) ? "first" : validation]);
          const levels = [...new Set(cells.map(({ text }) => text))];
          const features: Table = {
            rows: rows.length,
            columns: [{ kind: "numeric", name: "age", values: Float32Array.from(cells, ({ age }) => age) }],
            texts: [
              { name: "note", levels, codes: Int32Array.from(cells, ({ text }) => levels.indexOf(text)) },
            ],
          };
          const groups = isGrouped ? Uint32Array.from(rows, ({ group }) => group) : undefined;
          const target = { task, values: Float64Array.from(cells, ({ label }) => label), groups };
          const { encoder, columns } = encodeFoldText({ features, target }, training);
          return [pack(encoder), takeRows({ rows: rows.length, columns }, training)];
        };
        expect(resultWith("second")).toEqual(resultWith("first"));
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});

test("on a large table, an encoder learns from whole groups of the fold's training rows", () => {
  const groups = allRows(300_000).map((row) => row % 30_000);
  const training = allRows(300_000).filter((row) => groups[row] >= 6000);
  const sample = encoderSample({ groups }, training);
  expect(sample.length / MOST_ENCODER_ROWS).toBeCloseTo(1, 1);
  const sampledGroups = new Set(Array.from(sample, (row) => groups[row]));
  expect(sample.length).toBe(10 * sampledGroups.size);
  expect([...sampledGroups].every((group) => group >= 6000)).toBe(true);
});
