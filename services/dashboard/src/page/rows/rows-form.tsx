import { formatScore } from "@foldfarm/charts";
import { fileName } from "@foldfarm/core";
import type { ReactNode } from "react";
import type { ModelView, RunView, Upload } from "../../contract.ts";
import { Card } from "../parts/cards.tsx";
import { EncodingField, SelectField, SettledField } from "../parts/fields.tsx";
import { FileDrop } from "../parts/file-drop.tsx";

/** The rows to give to the model, and what to add to their predictions. */
export interface RowsRequest {
  readonly rows?: Upload;
  readonly tables?: Readonly<Record<string, Upload>>;
  readonly encoding?: string;
  readonly moment?: string;
  readonly interval?: number;
  readonly reasons?: number;
}

interface Props {
  readonly run: RunView;
  readonly model: ModelView;
  readonly given: RowsRequest;
  readonly change: (part: RowsRequest) => void;
  readonly asksEncoding: boolean;
}

function Extras({ model, given: { interval, reasons }, change }: Props) {
  return (
    <>
      <SelectField
        label={model.hasClasses ? "Sets of likely labels" : "Intervals"}
        hint="How often they hold the truth"
        none="None"
        options={["50%", "80%", "90%", "95%", "99%"]}
        value={interval ? `${Math.round(100 * interval)}%` : undefined}
        onChange={(share) => change({ interval: share ? parseInt(share) / 100 : undefined })}
      />
      <SelectField
        label="Reasons"
        hint="Columns named for each row"
        none="None"
        options={["1", "3", "5"]}
        value={reasons?.toString()}
        onChange={(count) => change({ reasons: count ? Number(count) : undefined })}
      />
    </>
  );
}

export function RowsForm(props: Props): ReactNode {
  const { run, model, given, change, asksEncoding } = props;
  return (
    <Card
      title="New rows"
      caption="They need the training table's columns. If they have the target too, they can be scored."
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
        {model.hasExtras && <Extras {...props} />}
        {model.tables.length > 0 && (
          <SettledField
            label="Moment"
            hint="Only earlier related rows count"
            placeholder="2024-06-01"
            value={given.moment}
            onChange={(moment) => change({ moment })}
          />
        )}
        {asksEncoding && (
          <EncodingField
            none="The training table's"
            value={given.encoding}
            onChange={(encoding) => change({ encoding })}
          />
        )}
      </div>
      {!model.hasExtras && (
        <p className="caption">
          This model was saved by an earlier release, and gives no intervals or reasons. Press Run again for
          one that does.
        </p>
      )}
      {model.scoreWithoutImports !== undefined && (
        <p className="notice warning">
          Imported members cannot predict new rows, so these come from the best blend without them. It scores{" "}
          {formatScore(model.scoreWithoutImports)}, against {formatScore(run.score)}.
        </p>
      )}
    </Card>
  );
}
