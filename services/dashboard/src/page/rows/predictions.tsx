import { findingsCard, formatNumber, plural } from "@foldfarm/charts";
import type { Finding } from "@foldfarm/core";
import type { ReactNode } from "react";
import type { PredictionsView } from "../../contract.ts";
import { Card } from "../parts/cards.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { Table } from "../parts/table.tsx";

/** The file has every digit, and the page needs only a few. */
const rounded = (cell: string): string =>
  /^-?\d+\.\d{8,}(e-\d+)?$/.test(cell) ? formatNumber(Number(cell)) : cell;

const drawFindings = (findings: readonly Finding[]) => findingsCard(findings, "");

export function Predictions({ predictions }: { readonly predictions: PredictionsView }): ReactNode {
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
