import { box, disclosure, type Profile, profilePage, sectionView } from "@foldfarm/charts";
import { useIsMutating, useMutation } from "@tanstack/react-query";
import { type FormEvent, type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { RunView, Settings, TableView } from "../../contract.ts";
import { Await, Card, Empty, Heading } from "../parts/cards.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { Outcome, Problem, useErrand } from "../parts/errand.tsx";
import { EncodingField, tagsIn, TextField } from "../parts/fields.tsx";
import { UPLOADING } from "../parts/file-drop.tsx";
import { nameOf } from "../parts/status.tsx";
import { runPath, send, useFarm, useOnce } from "../server.ts";
import { defaultName, type Draft, EMPTY_DRAFT, withData } from "./draft.ts";
import { Aim, Tables } from "./form-parts.tsx";
import { YamlEditor } from "./yaml-editor.tsx";

/** The findings and the table's size come first. The rest of the profile is drawn if the user asks for it. */
function drawProfile(profile: Profile): Node {
  const [overview, ...rest] = profilePage(profile).sections;
  return box(
    "stack",
    box("cards", ...overview.cards),
    disclosure("The whole profile", () => box("sections", ...rest.map(sectionView))),
  );
}

function useTableFacts({ experiment: { data, features, metric }, uploads }: Draft) {
  const train = uploads.find(({ path }) => path === data.train);
  const table = useErrand<TableView>("/dashboard/columns", train && { ...train, encoding: data.encoding });
  const profile = useErrand<Profile>(
    "/dashboard/profile",
    train && data.target ? { experiment: { data, features, metric }, uploads } : undefined,
  );
  return { table, profile };
}

function StartForm({ initial, earlier }: { readonly initial: Draft; readonly earlier?: RunView }) {
  const [draft, edit] = useState(initial);
  const [words, setWords] = useState<Partial<Record<"name" | "note" | "tags", string>>>({
    tags: earlier?.tags?.join(", "),
  });
  const [yamlProblem, setYamlProblem] = useState<string>();
  const [, navigate] = useLocation();
  const { table, profile } = useTableFacts(draft);
  const { data } = draft.experiment;
  const usualName = defaultName(draft, earlier?.name);
  const start = useMutation({
    mutationFn: () =>
      send<{ id: string }>("/dashboard/runs", {
        ...draft,
        annotation: { ...words, name: words.name ?? usualName, tags: tagsIn(words.tags) },
      }),
    onSuccess: ({ id }) => navigate(`/runs/${id}`),
  });
  const isUploading = useIsMutating({ mutationKey: UPLOADING }) > 0;
  const lacking = !data.train
    ? "Add a training table."
    : !data.target
      ? "Choose the target."
      : isUploading
        ? "Uploading…"
        : yamlProblem && "Correct the YAML.";
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (!lacking && !start.isPending) start.mutate();
  };
  const word = (key: keyof typeof words) => ({
    value: words[key],
    onChange: (text?: string) => setWords({ ...words, [key]: text }),
  });
  const needsEncoding =
    data.encoding ?? [table, profile].some(({ query }) => query.error?.message.includes("encoding"));
  return (
    <form className="start" onSubmit={submit}>
      <Card title="Tables">
        <Tables draft={draft} edit={edit} table={table.query.data} />
        <Outcome errand={table} doing="Reading the table" />
        {needsEncoding && (
          <div className="fields">
            <EncodingField
              none="The usual one"
              value={data.encoding}
              onChange={(encoding) => edit((now) => withData(now, { encoding }))}
            />
          </div>
        )}
      </Card>
      <Card title="What to predict">
        <Aim draft={draft} edit={edit} table={table.query.data} profile={profile.query.data} />
        <details>
          <summary>Members, folds, features and every other setting</summary>
          <YamlEditor draft={draft} edit={edit} problem={yamlProblem} onProblem={setYamlProblem} />
        </details>
      </Card>
      {!table.query.error && (
        <Outcome errand={profile} doing="Looking for leaks, drift and other faults">
          {(found) => <Drawing data={found} draw={drawProfile} />}
        </Outcome>
      )}
      <Card title="For the notebook">
        <div className="fields roomy">
          <TextField label="Name" placeholder={usualName} {...word("name")} />
          <TextField label="Note" placeholder="What this run tries" {...word("note")} />
          <TextField label="Tags" placeholder="Separated by commas" {...word("tags")} />
        </div>
      </Card>
      <div className="start-bar">
        <button className="primary large" disabled={Boolean(lacking) || start.isPending}>
          {start.isPending ? "Starting…" : "Start the run"}
        </button>
        {start.error ? <Problem>{start.error.message}</Problem> : <span className="caption">{lacking}</span>}
      </div>
    </form>
  );
}

function RunAgain({ id }: { readonly id: string }) {
  const [run, settings] = [useOnce<RunView>(runPath(id)), useOnce<Settings>(`${runPath(id)}/settings`)];
  const form = (earlier: RunView, initial: Settings) => (
    <>
      <Heading
        title="Run again"
        caption={`With the files and settings of ${nameOf(earlier)}. Cells that your changes leave alone are reused.`}
      />
      <StartForm initial={initial} earlier={earlier} />
    </>
  );
  return (
    <Await query={run}>
      {(earlier) => <Await query={settings}>{(initial) => form(earlier, initial)}</Await>}
    </Await>
  );
}

/** With `from`, the form starts with that run's files and settings. */
export function StartPage({ from }: { readonly from?: string }): ReactNode {
  if (useFarm()?.canStart === false) {
    return (
      <Empty title="No run can start from this page">
        It is served by a <code>foldfarm run</code>, and ends with it. Open <code>foldfarm dashboard</code> to
        start runs.
      </Empty>
    );
  }
  return from ? (
    <RunAgain id={from} />
  ) : (
    <>
      <Heading
        title="New run"
        caption="Upload a table, choose what to predict, and read the findings before you start."
      />
      <StartForm initial={EMPTY_DRAFT} />
    </>
  );
}
