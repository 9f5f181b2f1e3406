import { allRows, createRng, mean, pack, type Table, takeRows, unpack } from "@foldfarm/core";
import { expect, test } from "vitest";
import { applyTextEncoder, type TextEncoder } from "./encoder.ts";
import { RATING, reviews, TASKS, textOf } from "./examples.suite.ts";
import { fitTextEncoder } from "./fit-encoder.ts";

function valuesOf({ columns }: Table, start: string): number[] {
  const column = columns.findLast(({ name }) => name.startsWith(start));
  return column?.kind === "numeric" ? [...column.values] : [];
}

function correlation(a: readonly number[], b: readonly number[]): number {
  const covariance = (x: readonly number[], y: readonly number[]) =>
    mean(x.map((value, at) => value * y[at])) - mean(x) * mean(y);
  return covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b));
}

test.for(TASKS)("scores follow the verdict in training and in new rows, for %j", (task) => {
  const [train, later] = [reviews(task, 300, 1), reviews(task, 200, 2)];
  const { encoder, training } = fitTextEncoder(train);
  const encoded = applyTextEncoder(unpack<TextEncoder>(pack(encoder)), later.features);
  expect(encoded.columns.map(({ name }) => name)).toEqual(training.columns.map(({ name }) => name));
  expect([training.texts, encoded.texts]).toEqual([undefined, undefined]);
  for (const name of ["textScore(body", "textScore(all texts", "textScore(whole row"]) {
    expect(correlation(valuesOf(training, name), train.verdicts), name).toBeGreaterThan(0.75);
    expect(correlation(valuesOf(encoded, name), later.verdicts), name).toBeGreaterThan(0.75);
  }
});

test("each row is encoded alone, and the same rows give the same encoder", () => {
  const { encoder } = fitTextEncoder(reviews(RATING, 100, 1));
  expect(pack(fitTextEncoder(reviews(RATING, 100, 1)).encoder)).toEqual(pack(encoder));
  const { features } = reviews(RATING, 40, 2);
  for (const rows of [Uint32Array.of(7), allRows(40).reverse(), allRows(0)])
    expect(applyTextEncoder(encoder, takeRows(features, rows))).toEqual(
      takeRows(applyTextEncoder(encoder, features), rows),
    );
});

test("a group's rows are not told the group's target through a word that only they have", () => {
  const rng = createRng(1);
  const groups = allRows(600).map((row) => row % 150);
  const [levels, names] = [
    Array.from({ length: 150 }, () => rng.normal()),
    Array.from({ length: 150 }, () => rng.below(1e9)),
  ];
  const features = {
    rows: 600,
    columns: [],
    texts: [
      textOf(
        "note",
        Array.from(groups, (group) => `seen by ${names[group]}`),
      ),
    ],
  };
  const target = { task: RATING, values: Float64Array.from(groups, (group) => levels[group]) };
  const told = (more: object) =>
    correlation(
      valuesOf(fitTextEncoder({ features, target: { ...target, ...more } }).training, "textScore(note"),
      [...target.values],
    );
  expect(told({})).toBeGreaterThan(0.9);
  expect(told({ groups })).toBeLessThan(0.2);
});

test("a title that training lacks borrows from those spelled like it", () => {
  const pay = { "Bus Operator": 1, "Library Assistant": 2, "Police Officer": 5, "Senior Engineer": 9 };
  const titles = Array.from({ length: 80 }, (_, row) => Object.keys(pay)[row % 4]);
  const tableOf = (texts: string[]) => ({ rows: texts.length, columns: [], texts: [textOf("title", texts)] });
  const values = Float64Array.from(titles, (_, row) => Object.values(pay)[row % 4]);
  const { encoder } = fitTextEncoder({ features: tableOf(titles), target: { task: RATING, values } });
  const unseen = tableOf(["bus-operater", "Librarian assistent", "POLICE OFFICERS", "Sr. Engineering"]);
  const scores = valuesOf(applyTextEncoder(encoder, unseen), "textScore(title");
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  expect(new Set(scores).size).toBe(4);
});

test("embeddings tell of words that training never had", () => {
  const rng = createRng(1);
  const texts = Array.from({ length: 300 }, () => String(rng.below(1e9)));
  const byText = new Map(texts.map((text) => [text, Float32Array.of(rng.normal(), rng.normal(), 1)]));
  const values = Float64Array.from(texts, (text) => byText.get(text)![0]);
  const all = { rows: 300, columns: [], texts: [textOf("note", texts)] };
  const [train, later] = [allRows(300).subarray(0, 200), allRows(300).subarray(200)].map((rows) =>
    takeRows(all, rows),
  );
  const { encoder } = fitTextEncoder(
    { features: train, target: { task: RATING, values: values.subarray(0, 200) } },
    byText,
  );
  const scores = valuesOf(applyTextEncoder(encoder, later, byText), "textScore(whole row");
  expect(correlation(scores, [...values.subarray(200)])).toBeGreaterThan(0.95);
});

test.for([1, 2, 9])("%i rows, with no text at all or a constant target, give finite columns", (rows) => {
  for (const task of TASKS) {
    const { features, target } = reviews(task, rows, 1);
    const blank = {
      ...features,
      texts: features.texts!.map(({ name }) => textOf(name, new Array<string>(rows).fill(""))),
    };
    for (const train of [
      { features: blank, target },
      { features, target: { task, values: target.values.map(() => 1) } },
    ]) {
      const { encoder, training } = fitTextEncoder(train);
      for (const { columns } of [training, applyTextEncoder(encoder, reviews(task, 5, 2).features)])
        expect(
          columns.filter((column) => column.kind === "numeric" && !column.values.every(Number.isFinite)),
        ).toEqual([]);
    }
  }
});
