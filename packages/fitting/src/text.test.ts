import { allRows, pack, type Table, takeRows, type Task } from "@foldfarm/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeFoldText } from "./text.ts";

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
