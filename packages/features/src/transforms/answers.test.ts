import { expect, test } from "vitest";
import {
  binary,
  category,
  cellsOf,
  drawer,
  fit,
  multiclass,
  namesOf,
  numbers,
  regression,
  tableOf,
  targetOf,
} from "./examples.suite.ts";
import { applyTransforms } from "./fit.ts";

const near = (values: number[]): unknown[] =>
  values.map((value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 5)));
const five = targetOf(binary, [1, 1, 0, 0, 0]);
const shops = tableOf(category("shop", [0, 0, 0, 1, -1], 3));
const newShops = tableOf(category("shop", [0, 1, 2, -1], 3));

test("impute fills with the training rows' median, mean or commonest level", () => {
  const table = tableOf(numbers("x", [1, 2, 9, NaN, NaN]), ...shops.columns);
  const { features } = fit([{ impute: { flag: true } }], table, five);
  expect(cellsOf(features, "x")).toEqual([1, 2, 9, 2, 2]);
  expect(cellsOf(features, "impute(x)")).toEqual([0, 0, 0, 1, 1]);
  expect(cellsOf(features, "shop")).toEqual([0, 0, 0, 1, 0]);
  expect(cellsOf(fit([{ impute: { with: "mean" } }], table, five).features, "x")[4]).toBe(4);
});

test("clamp stops at 2.5 inter-quartile ranges, and spares a flag", () => {
  const table = tableOf(numbers("x", [-50, 2, 3, 4, 50]), numbers("flag", [0, 0, 0, 0, 1]));
  const { features } = fit([{ clamp: null }], table, five);
  expect(cellsOf(features, "x")).toEqual([-3, 2, 3, 4, 9]);
  expect(cellsOf(features, "flag")).toEqual([0, 0, 0, 0, 1]);
});

test("standardize uses the training rows' mean and deviation", () => {
  const { fitted } = fit([{ standardize: null }], tableOf(numbers("x", [1, 1, 5, 5, NaN])), five);
  expect(cellsOf(applyTransforms(fitted, tableOf(numbers("x", [3, 9, NaN]))), "x")).toEqual([0, 3, NaN]);
});

test("oneHot has a column for each level that the training rows have", () => {
  const table = applyTransforms(fit([{ oneHot: null }], shops, five).fitted, newShops);
  expect(namesOf(table)).toEqual(["oneHot(shop, L0)", "oneHot(shop, L1)"]);
  expect(cellsOf(table, "oneHot(shop, L1)")).toEqual([0, 1, 0, 0]);
});

test("frequencyEncode counts the other training rows", () => {
  const { features, fitted } = fit([{ frequencyEncode: ["shop"] }], shops, five);
  expect(cellsOf(features, "frequencyEncode(shop)")).toEqual(near([2, 2, 2, 0, 0].map(Math.log1p)));
  expect(cellsOf(applyTransforms(fitted, newShops), "frequencyEncode(shop)")).toEqual(
    near([3, 1, 0, 1].map(Math.log1p)),
  );
});

test("targetEncode smooths towards the mean, and leaves a training row's own label out", () => {
  const { features, fitted } = fit([{ targetEncode: { smoothing: 1, folds: 5 } }], shops, five);
  expect(cellsOf(applyTransforms(fitted, newShops), "targetEncode(shop)")).toEqual(
    near([0.6, 0.2, 0.4, 0.2]),
  );
  expect(cellsOf(features, "targetEncode(shop)")).toEqual(near([1.4 / 3, 1.4 / 3, 0.8, 0.4, 0.4]));
});

test("targetEncode respects weights, and gives each class or target a column", () => {
  const encode = (target: ReturnType<typeof targetOf>) =>
    applyTransforms(fit([{ targetEncode: { smoothing: 1 } }], shops, target).fitted, newShops);
  // Scaled to a mean of 1, the weights are 2, 1, 0, 1 and 1.
  const weighted = encode(targetOf(regression, [10, 40, 999, 0, 0], [20, 10, 0, 10, 10]));
  expect(cellsOf(weighted, "targetEncode(shop)")).toEqual(near([18, 6, 12, 6]));
  expect(cellsOf(encode(targetOf(multiclass, [0, 0, 1, 2, 2])), "targetEncode(shop, c)")).toEqual(
    near([0.1, 0.7, 0.4, 0.7]),
  );
  const two = targetOf({ kind: "regression", outputs: ["p", "q"] }, [0, 5, 0, 5, 0, 5, 0, 0, 0, 0]);
  expect(cellsOf(encode(two), "targetEncode(shop, q)")).toEqual(near([4.5, 1.5, 3, 1.5]));
});

test("targetEncode of a unique id scores chance on training and on new rows", () => {
  const { each, codes } = drawer(1000, 1);
  const target = targetOf(binary, codes(2));
  const ids = (first: number) =>
    tableOf(
      category(
        "id",
        each((row) => first + row),
        2000,
      ),
    );
  const { features, fitted } = fit([{ targetEncode: ["id"] }], ids(0), target);
  // If all rows get the same value, none ranks above another, so the AUC is exactly one half.
  const encodings = [features, applyTransforms(fitted, ids(1000))].flatMap((table) =>
    cellsOf(table, "targetEncode(id)"),
  );
  expect(new Set(encodings).size).toBe(1);
  expect(namesOf(features)).toEqual(["targetEncode(id)"]);
  // Encoded without inner folds, the same rows would leak their labels.
  expect(
    cellsOf(applyTransforms(fitted, ids(0)), "targetEncode(id)").map((value) => Number(value > encodings[0])),
  ).toEqual([...target.values]);
});

test("referenceEncode reads the reference rows' labels alone, after earlier transforms", () => {
  const reference = {
    features: tableOf(numbers("x", [1, NaN, 2, 2])),
    target: targetOf(binary, [1, 1, 0, 0]),
  };
  const settings = [{ impute: { with: 1 } }, { referenceEncode: { columns: ["x"], smoothing: 2 } }];
  const { features } = fit(settings, tableOf(numbers("x", [1, 2, 3, 1, 2])), five, reference);
  expect(cellsOf(features, "referenceEncode(x)")).toEqual(near([0.75, 0.25, 0.5, 0.75, 0.25]));
});

test("groupBy measures each group's training rows", () => {
  const expected = { mean: 4, deviation: Math.sqrt(38 / 3), median: 2, min: 1, max: 9, offset: 6 };
  const table = tableOf(category("shop", [1, 0, 0, 0, 0], 3), numbers("x", [7, 9, NaN, 1, 2]));
  const { fitted } = fit([{ groupBy: { by: ["shop"], statistics: Object.keys(expected) } }], table, five);
  const result = applyTransforms(fitted, tableOf(category("shop", [0, 2]), numbers("x", [10, 10])));
  for (const [name, value] of Object.entries(expected)) {
    expect(cellsOf(result, `groupBy(shop, x, ${name})`)).toEqual(near([value, NaN]));
  }
});

test("undersample keeps rows with their labels and weights", () => {
  const rows = drawer(100, 1).each((row) => row);
  const target = targetOf(
    multiclass,
    rows.map((row) => (row < 10 ? 2 : 0)),
    rows,
  );
  const result = fit([{ undersample: { ratio: 2 } }], tableOf(numbers("row", rows)), target);
  expect([...result.target.values]).toEqual([...Array(10).fill(2), ...Array(20).fill(0)]);
  expect([...result.target.weights!]).toEqual(cellsOf(result.features, "row"));
});

test("isolationForest drops planted outliers, but not a class's only row", () => {
  const { each, normals } = drawer(1000, 2);
  const far = (values: number[]): number[] => values.map((value, row) => (row < 10 ? 9 + value : value));
  const table = tableOf(
    numbers("x", far(normals())),
    numbers("y", far(normals())),
    numbers(
      "row",
      each((row) => row),
    ),
  );
  const settings = [{ isolationForest: { columns: ["x", "y"], share: 0.012 } }];
  const { features } = fit(
    settings,
    table,
    targetOf(
      binary,
      each((row) => Number(row === 0)),
    ),
  );
  expect(features.rows).toBe(989);
  expect(cellsOf(features, "row").filter((row) => row < 10)).toEqual([0]);
});

test.each([binary, regression])("informationGain keeps what tells of a $kind target, and no id", (task) => {
  const { each, normals, codes } = drawer(2000, 3);
  const [x, shop] = [normals(), codes(4)];
  const score = each((row) => x[row] ** 2 + (shop[row] % 2) - 1.2);
  const table = tableOf(
    category(
      "id",
      each((row) => row),
    ),
    category("many", codes(100)),
    numbers("noise", normals()),
    numbers("x", x),
    category("shop", shop),
  );
  const target = targetOf(task, task === binary ? score.map((value) => Number(value > 0)) : score);
  expect(namesOf(fit([{ informationGain: { keep: 2 } }], table, target).features)).toEqual(["x", "shop"]);
});

test("integerCodes picks codes, and not quantities or noise", () => {
  const { rng, each, codes } = drawer(5000, 4);
  const [code, quantity, effects] = [codes(200), codes(200), each(() => rng.normal())];
  const table = tableOf(numbers("code", code), numbers("quantity", quantity), numbers("noise", codes(200)));
  const target = targetOf(
    regression,
    each((row) => effects[code[row]] + quantity[row] / 50 + rng.normal()),
  );
  expect(namesOf(fit([{ integerCodes: { keep: false } }], table, target).features)).toEqual([
    "quantity",
    "noise",
    "integerCodes(code)",
  ]);
});

test("combine finds an interaction once, and gives an unseen combination no level", () => {
  const { each, codes } = drawer(3000, 5);
  const [a, b, c] = [codes(4), codes(4), codes(4)];
  const table = tableOf(category("a", a, 5), category("copy", a, 5), category("b", b), category("c", c));
  const target = targetOf(
    regression,
    each((row) => ((a[row] + b[row]) % 4) + c[row]),
  );
  const { features, fitted } = fit([{ combine: { triples: 0 } }], table, target);
  expect(namesOf(features).slice(4)).toEqual(["combine(a, b)"]);
  expect(applyTransforms(fitted, table)).toEqual(features);
  const unseen = tableOf(...["a", "copy", "b", "c"].map((name) => category(name, [name === "a" ? 4 : 0])));
  expect(cellsOf(applyTransforms(fitted, unseen), "combine(a, b)")).toEqual([-1]);
});

test.each([
  ["-", (a: number, b: number) => Math.sin(2 * (a - b))],
  ["+", (a: number, b: number) => Math.sin(2 * (a + b))],
  ["*", (a: number, b: number) => Math.sin(a * b)],
  ["/", (a: number, b: number) => Math.sin((5 * a) / b)],
])("arithmetic finds a %s b among other columns", (operator, formula) => {
  const { rng, each, normals } = drawer(3000, 6);
  const [a, b, strong] = [each(() => 1 + 3 * rng.uniform()), each(() => 1 + 3 * rng.uniform()), normals()];
  const table = tableOf(
    numbers("a", a),
    numbers("b", b),
    numbers("strong", strong),
    numbers("noise", normals()),
  );
  const target = targetOf(
    regression,
    each((row) => formula(a[row], b[row]) + 2 * strong[row]),
  );
  expect(namesOf(fit([{ arithmetic: { count: 1 } }], table, target).features)[4]).toMatch(`${operator} `);
  expect(namesOf(fit([{ arithmetic: { count: 1 } }], table, target).features)[4]).toMatch(
    /\((a . b|b \/ a)\)/,
  );
  expect(fit([{ arithmetic: null }], table, targetOf(regression, normals())).features.columns).toHaveLength(
    4,
  );
});

test("wide arithmetic finds a ratio of two columns that say nothing alone, among 60", () => {
  const { rng, each, normals } = drawer(2000, 7);
  const sizes = normals().map(Math.exp);
  const isRare = each(() => Number(rng.uniform() < 0.05));
  const table = tableOf(
    ...Array.from({ length: 58 }, (_, at) => numbers(`other ${at}`, normals())),
    numbers("sales", sizes),
    numbers(
      "receipts",
      each((row) => sizes[row] * (1 - 0.01 * isRare[row] + 0.002 * rng.normal())),
    ),
  );
  const added = namesOf(
    fit([{ arithmetic: { wide: true } }], table, targetOf(binary, isRare)).features,
  ).slice(60);
  expect(added[0]).toMatch(/\((sales \/ receipts|receipts \/ sales)\)/);
});
