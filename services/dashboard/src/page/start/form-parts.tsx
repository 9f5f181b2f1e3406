import { plural, type Profile } from "@foldfarm/charts";
import { fileName } from "@foldfarm/core";
import type { ReactNode } from "react";
import type { TableView } from "../../contract.ts";
import { SelectField, SettledField, TextField } from "../parts/fields.tsx";
import { FileDrop } from "../parts/file-drop.tsx";
import { useFarm } from "../server.ts";
import {
  type Draft,
  type Edit,
  pathsFor,
  type Role,
  withData,
  withFile,
  withSettings,
  withTarget,
} from "./draft.ts";

interface Props {
  readonly draft: Draft;
  readonly edit: Edit;
  readonly table?: TableView;
}

export function Tables({ draft, edit, table }: Props): ReactNode {
  const drop = (role: Role, label: string, hint: string) => (
    <FileDrop
      label={label}
      hint={hint}
      file={pathsFor(draft, role).map(fileName).join(", ") || undefined}
      onUpload={(upload) => edit((now) => withFile(now, role, upload))}
      onRemove={role === "train" ? undefined : () => edit((now) => withData(now, { [role]: undefined }))}
    />
  );
  const size = table && `${plural(table.rows, "row")}, ${plural(table.columns.length, "column")}`;
  return (
    <div className="fields roomy">
      {drop("train", "Training table", size ?? "CSV, Parquet, Excel, JSON Lines or Feather")}
      {drop("test", "Rows to predict", "Optional. The folds are chosen to resemble them")}
      {drop("sampleSubmission", "Sample submission", "Optional. The submission takes its layout")}
    </div>
  );
}

/** The first column that looks like an id and has another value in every row. */
function evidentId(table: TableView | undefined, target?: string): string | undefined {
  return table?.columns.find(
    ({ name, role, distinct }) => role === "id-like" && distinct === table.rows && name !== target,
  )?.name;
}

export function Aim({ draft, edit, table, profile }: Props & { readonly profile?: Profile }): ReactNode {
  const { data, metric, budget } = draft.experiment;
  const columns = table?.columns.map(({ name }) => name) ?? [];
  const { kind, classes } = profile?.target ?? {};
  // Whole numbers may be classes or a quantity, and the metric decides which.
  const isNumeric = table?.columns.find(({ name }) => name === data.target)?.kind === "number";
  const metrics = useFarm()?.metrics.filter(
    ({ suits }) =>
      !kind ||
      suits.includes(kind) ||
      (isNumeric && (suits.includes("regression") || suits.includes("ordinal"))),
  );
  return (
    <div className="fields">
      <SelectField
        label="Target"
        hint={
          kind
            ? kind === "regression"
              ? "A quantity"
              : plural(classes!.length, "class", "classes")
            : "The column to predict"
        }
        none="Choose a column"
        options={columns}
        value={data.target && [data.target].flat().join(", ")}
        onChange={(target) =>
          edit((now) =>
            withData(withTarget(now, target), {
              id: data.target ? data.id : (data.id ?? evidentId(table, target)),
            }),
          )
        }
      />
      <SelectField
        label="Metric"
        hint="What to score and tune for"
        none="The usual one"
        options={metrics?.map(({ name }) => name) ?? []}
        value={metric}
        onChange={(chosen) => edit((now) => withSettings(now, { metric: chosen }))}
      />
      <TextField
        label="Budget"
        hint="Such as 60s, 10m or 2h"
        placeholder={draft.experiment.members ? "No limit" : "Quick members only"}
        suggestions={["30s", "60s", "10m", "1h"]}
        value={budget?.toString()}
        onChange={(time) => edit((now) => withSettings(now, { budget: time }))}
      />
      <SelectField
        label="Id column"
        hint="It names each predicted row"
        none="None"
        options={columns}
        value={data.id}
        onChange={(id) => edit((now) => withData(now, { id }))}
      />
      {table?.columns.find(({ name }) => name === data.target)?.distinct === 2 && kind !== "regression" && (
        <SettledField
          label="Positive class"
          hint="For metrics such as f1"
          placeholder="Chosen for you"
          suggestions={classes?.map(({ label }) => label)}
          value={data.positive?.toString()}
          onChange={(positive) => edit((now) => withData(now, { positive }))}
        />
      )}
    </div>
  );
}
