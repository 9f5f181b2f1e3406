import { findingsCard, formatNumber, formatScore, plural } from "@foldfarm/charts";
import { fileName, type Finding } from "@foldfarm/core";
import { type ReactNode, useState } from "react";
import type { ModelView, PredictionsView, RunView, Upload } from "../../contract.ts";
import { Await, Card } from "../parts/cards.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { Outcome, useErrand } from "../parts/errand.tsx";
import { EncodingField, SelectField, TextField } from "../parts/fields.tsx";
import { FileDrop } from "../parts/file-drop.tsx";
import { Table } from "../parts/table.tsx";
import { runPath, useOnce } from "../server.ts";
import { useKept } from "../use-kept.ts";

/** The body of a request that gives rows to the model. */
interface Rows {
  readonly rows?: Upload;
  readonly tables?: Readonly<Record<string, Upload>>;
  readonly encoding?: string;
  readonly moment?: string;
  readonly interval?: number;
}

/** The file has every digit, and the page needs only a few. */
const rounded = (cell: string): string =>
  /^-?\d+\.\d{8,}(e-\d+)?$/.test(cell) ? formatNumber(Number(cell)) : cell;

const drawFindings = (findings: readonly Finding[]) => findingsCard(findings, "");

function Predictions({ predictions }: { readonly predictions: PredictionsView }) {
  const { rows, columns, first, findings, address } = predictions;
  const download = (
    <a className="button primary" href={address} download>
      Download predictions
    </a>
  );
  return (
    <>
      {findings.length > 0 && <Drawing data={findings} draw={drawFindings} />}
      <Card
        title="Predictions"
        caption={
          rows > first.length
            ? `The first ${first.length} of ${plural(rows, "row")}.`
            : `${plural(rows, "row")}.`
        }
        controls={download}
      >
        <Table<number>
          label="Predictions"
          rows={[...first.keys()]}
          keyOf={String}
          columns={columns.map((head, at) => ({ head, cell: (row) => rounded(first[row][at]) }))}
          shown={first.length}
        />
      </Card>
    </>
  );
}

function RowsForm({ run, model }: { readonly run: RunView; readonly model: ModelView }) {
  const [given, setGiven] = useKept<Rows>(`rows for ${run.id}`, {});
  const change = (part: Rows) => setGiven({ ...given, ...part });
  const predictions = useErrand<PredictionsView>(
    `${runPath(run.id)}/predict`,
    given.rows && { ...given, probabilities: model.hasClasses },
  );
  const needsEncoding = given.encoding ?? predictions.query.error?.message.includes("encoding");
  return (
    <>
      <Card
        title="Predict new rows"
        caption="With this run's saved models. The file needs the training table's columns."
      >
        <div className="fields roomy">
          <FileDrop
            label="Rows to predict"
            hint="CSV, Parquet, Excel, JSON Lines or Feather"
            file={given.rows?.path}
            onUpload={(rows) => change({ rows })}
          />
          {model.tables.map(({ name, file }) => (
            <FileDrop
              key={name}
              label={`Related table ${name}`}
              hint={given.tables?.[name] ? "In place of the run's" : "As the run had it. Drop in a newer one"}
              file={given.tables?.[name]?.path ?? fileName(file)}
              onUpload={(upload) => change({ tables: { ...given.tables, [name]: upload } })}
            />
          ))}
        </div>
        <div className="fields">
          {model.hasIntervals && (
            <SelectField
              label={model.hasClasses ? "Sets of likely labels" : "Intervals"}
              hint="How often they hold the truth"
              none="None"
              options={["50%", "80%", "90%", "95%", "99%"]}
              value={given.interval ? `${Math.round(100 * given.interval)}%` : undefined}
              onChange={(share) => change({ interval: share ? parseInt(share) / 100 : undefined })}
            />
          )}
          {model.tables.length > 0 && (
            <TextField
              label="Moment"
              hint="Only earlier related rows count"
              placeholder="2024-06-01"
              value={given.moment}
              onChange={(moment) => change({ moment })}
            />
          )}
          {needsEncoding && (
            <EncodingField
              none="The training table's"
              value={given.encoding}
              onChange={(encoding) => change({ encoding })}
            />
          )}
        </div>
        {model.scoreWithoutImports !== undefined && (
          <p className="notice warning">
            Imported members cannot predict new rows, so these come from the best blend without them. It
            scores {formatScore(model.scoreWithoutImports)}, against {formatScore(run.score)}.
          </p>
        )}
      </Card>
      <Outcome errand={predictions} doing="Predicting">
        {(answer) => <Predictions predictions={answer} />}
      </Outcome>
    </>
  );
}

export function NewRows({ run }: { readonly run: RunView }): ReactNode {
  const model = useOnce<ModelView>(`${runPath(run.id)}/model`, run.endedAt);
  return <Await query={model}>{(known) => <RowsForm run={run} model={known} />}</Await>;
}
