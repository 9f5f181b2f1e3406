import { formatCount, formatNumber, formatShare, plural } from "@foldfarm/charts";
import { type Span, throughputPlot, workerTimeline } from "@foldfarm/charts/live";
import type { WorkerInfo } from "@foldfarm/queue";
import { group, max, min, sum } from "d3-array";
import type { ReactNode } from "react";
import type { WorkersView } from "../contract.ts";
import { Await, Card, Empty, Heading, Tile } from "./parts/cards.tsx";
import { Drawing } from "./parts/drawing.tsx";
import { formatBytes, Meter } from "./parts/status.tsx";
import { figure, Table } from "./parts/table.tsx";
import { useFarm, useLive } from "./server.ts";

function cellsAMinute(spans: readonly Span[] = []): number | undefined {
  if (spans.length === 0) return undefined;
  return (60_000 * spans.length) / (max(spans, ({ end }) => end)! - min(spans, ({ start }) => start)!);
}

function Engines({ engines }: Pick<WorkerInfo, "engines">) {
  return (
    <span className="engines">
      {Object.entries(engines).map(([name, version]) => (
        <span key={name} className="badge">
          {name} {version}
        </span>
      ))}
    </span>
  );
}

const busySlots = ({ running }: WorkerInfo): number => sum(running, (job) => job.slots);

function Connected({ workers, spans }: WorkersView) {
  const byWorker = group(spans, ({ worker }) => worker);
  const load = (worker: WorkerInfo) => (
    <span className="two-lines">
      {busySlots(worker)} of {plural(worker.slots, "slot")}
      <Meter parts={{ running: busySlots(worker) }} total={worker.slots} />
    </span>
  );
  return (
    <Table<WorkerInfo>
      label="Workers"
      rows={workers.toSorted((a, b) => a.id.localeCompare(b.id))}
      keyOf={({ id }) => id}
      columns={[
        { head: "Worker", cell: ({ id }) => id },
        {
          head: "Engines",
          cell: ({ role, engines }) => <Engines engines={role === "worker" ? engines : { [role]: "" }} />,
        },
        { head: "Load", cell: load },
        figure("Memory", ({ bytes }) => bytes, formatBytes),
        figure("Cells", ({ id }) => byWorker.get(id)?.length, formatCount),
        figure("Cells a minute", ({ id }) => cellsAMinute(byWorker.get(id)), formatNumber),
      ]}
    />
  );
}

function Activity({ workers, spans }: WorkersView) {
  // An aggregator has a slot too, but it trains nothing.
  const training = workers.filter(({ role }) => role === "worker");
  const slots = sum(training, (worker) => worker.slots);
  const busy = sum(training, busySlots);
  const { hasQueue, isQueueDown } = useFarm() ?? {};
  const isKnown = hasQueue && !isQueueDown;
  return (
    <>
      <dl className="tiles vitals">
        <Tile label="Connected" value={formatCount(isKnown ? workers.length : undefined)}>
          Workers and aggregators
        </Tile>
        <Tile label="Load" value={formatShare(busy / slots)}>
          {isKnown && `${busy} of ${plural(slots, "training slot")} busy`}
        </Tile>
        <Tile label="Cells a minute" value={formatNumber(cellsAMinute(spans))}>
          Over the timeline's {plural(spans.length, "cell")}
        </Tile>
      </dl>
      <div className="cards">
        <Card title="Connected now" wide>
          {workers.length > 0 ? (
            <Connected workers={workers} spans={spans} />
          ) : isQueueDown ? (
            <Empty title="Workers cannot be seen while the queue is down">They report through it.</Empty>
          ) : hasQueue ? (
            <Empty title="No worker is connected">
              Start one with <code>foldfarm worker</code>.
            </Empty>
          ) : (
            <Empty title="Workers cannot be seen from a store alone">
              Give <code>foldfarm dashboard</code> the farm's <code>--queue</code>.
            </Empty>
          )}
        </Card>
        <Card
          title="Timeline"
          caption="The latest stretch of work: each cell on the worker that trained it."
          wide
        >
          {spans.length > 0 ? (
            <Drawing data={spans} draw={workerTimeline} />
          ) : (
            <Empty title="No cell has been trained yet">Each appears here as it finishes.</Empty>
          )}
        </Card>
        {spans.length > 0 && (
          <Card title="Throughput" wide>
            <Drawing data={spans} draw={throughputPlot} />
          </Card>
        )}
      </div>
    </>
  );
}

export function Workers(): ReactNode {
  return (
    <>
      <Heading title="Workers" caption="Who is training, and how fast" />
      <Await query={useLive<WorkersView>("/dashboard/workers")}>{(view) => <Activity {...view} />}</Await>
    </>
  );
}
