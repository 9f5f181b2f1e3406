import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { prepare } from "./files.suite.ts";

const folder = fileURLToPath(new URL("../../../../shared/data/", import.meta.url));

test.for([
  ["adult/adult.csv", "income", "binary", 32_561, 6, 8, undefined],
  ["amazon-access/train.csv", "ACTION", "binary", 32_769, 9, 0, undefined],
  ["california-housing/housing.csv", "median_house_value", "regression", 20_640, 8, 1, undefined],
  ["covertype-15k/train.csv", "Cover_Type", "multiclass", 15_120, 54, 0, "Id"],
  ["galaxy-zoo-780/galaxy_catalogue.npy", "class", "multiclass", 780, 16, 0, undefined],
  ["oof-av-jobathon/train.csv", "Response", "binary", 50_882, 14, 0, "ID"],
  ["oof-churn-shuffled/churn_train.csv", "Churn", "binary", 5634, 4, 15, "ID"],
  ["oof-parquet/oof_predictions.parquet", "y", "binary", 5000, 4, 0, undefined],
  ["sdss-skyserver/sdss_30000.csv", "class", "multiclass", 30_000, 15, 0, "objid"],
  ["sdss17/star_classification.csv", "class", "multiclass", 9999, 15, 0, "obj_ID"],
  ["sdss17/test_data.csv", "class", "multiclass", 20_000, 14, 0, undefined],
  ["titanic/train.csv", "Survived", "binary", 891, 5, 4, "PassengerId"],
  ["wine-s3e5/train.csv", "quality", "multiclass", 2056, 11, 0, "Id"],
  ["wine-uci/winequality-red.csv", "quality", "multiclass", 1599, 11, 0, undefined],
] as const)("%s prepares with no settings", async ([name, target, ...expected], { skip }) => {
  skip(!existsSync(folder), "the real data is not beside the checkout");
  const { table, layout } = await prepare({ path: folder + name, name }, { target });
  const count = (kind: string): number => table.columns.filter((column) => column.kind === kind).length;
  expect([layout.task.kind, table.rows, count("numeric"), count("category"), layout.id]).toEqual(expected);
  expect(table.columns.some((column) => column.kind === "numeric" && column.values.includes(-9999))).toBe(
    false,
  );
});
