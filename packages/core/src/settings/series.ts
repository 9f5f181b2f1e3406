import { z } from "zod";
import { columnName } from "./common.ts";
import { horizonSetting } from "./folds.ts";

/** How a table's rows form series. What is left out is worked out from the rows. */
export const seriesSettings = z.strictObject({
  time: columnName.describe("The date or number that orders the rows. Folds go forward along it."),
  keys: z
    .union([columnName.transform((name) => [name]), z.array(columnName).max(20)])
    .optional()
    .describe("The columns that together name a series. `[]` says that the table is one series."),
  horizon: horizonSetting.optional().describe("How far ahead you will predict. By default, `folds.horizon`."),
  within: columnName
    .optional()
    .describe("The hour that goes with a date, or the week, month or quarter that goes with a year."),
  period: z
    .int()
    .min(2)
    .max(100_000)
    .optional()
    .describe("The steps in a season. For dates, by default a year."),
});

/** How one member treats a series. Any member that has these settings gets the calendar's features. */
export const seriesMemberSettings = z.strictObject({
  baseline: z
    .enum(["seasonal", "trend", "recent", "naive", "none"])
    .default("seasonal")
    .describe(
      "The forecast that is taken out of a regression target, so that the learner learns what is left.",
    ),
  lags: z.boolean().default(false).describe("Add lags and rolling statistics of the target."),
  halfLife: z
    .number()
    .min(0.01)
    .max(100)
    .optional()
    .describe("A row counts half as much for each such share of the history that it lies back."),
});
export type SeriesMemberSettings = z.output<typeof seriesMemberSettings>;
