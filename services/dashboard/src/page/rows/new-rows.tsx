import { box, evaluationSections, explanationSection, sectionView } from "@foldfarm/charts";
import type { Evaluation, Explanation } from "@foldfarm/formats";
import { type ReactNode, useState } from "react";
import type { ModelView, PredictionsView, RunView } from "../../contract.ts";
import { Await } from "../parts/cards.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { Outcome, useErrand } from "../parts/errand.tsx";
import { runPath, useOnce } from "../server.ts";
import { useKept } from "../use-kept.ts";
import { Predictions } from "./predictions.tsx";
import { RowsForm, type RowsRequest } from "./rows-form.tsx";

const VIEWS = ["Predictions", "Evaluation", "Explanation"] as const;

const drawEvaluation = (evaluation: Evaluation) =>
  box("sections", ...evaluationSections(evaluation).map(sectionView));
const drawExplanation = (explanation: Explanation) => sectionView(explanationSection(explanation));

function Answers({ run, model }: { readonly run: RunView; readonly model: ModelView }) {
  const [given, setGiven] = useKept<RowsRequest>(`rows for ${run.id}`, {});
  const [view, setView] = useState<(typeof VIEWS)[number]>("Predictions");
  const { interval, reasons, ...files } = given;
  // Only the view that is open asks for work. A retry can give the run another model, so its end is part of the question.
  const bodyFor = (own: typeof view, body: object) =>
    given.rows && own === view ? { ...body, endedAt: run.endedAt } : undefined;
  const path = runPath(run.id);
  const predictions = useErrand<PredictionsView>(
    `${path}/predict`,
    bodyFor("Predictions", { ...given, probabilities: model.hasClasses }),
  );
  const evaluation = useErrand<Evaluation>(`${path}/evaluate`, bodyFor("Evaluation", files));
  const explanation = useErrand<Explanation>(`${path}/explain`, bodyFor("Explanation", files));
  const asksEncoding =
    given.encoding !== undefined ||
    [predictions, evaluation, explanation].some(({ query }) => query.error?.message.includes("encoding"));
  return (
    <>
      <RowsForm
        run={run}
        model={model}
        given={given}
        change={(part) => setGiven({ ...given, ...part })}
        asksEncoding={asksEncoding}
      />
      <div className="segments" role="group" aria-label="What to show for these rows" hidden={!given.rows}>
        {VIEWS.map((name) => (
          <button key={name} aria-pressed={name === view} onClick={() => setView(name)}>
            {name}
          </button>
        ))}
      </div>
      <Outcome errand={predictions} doing="Predicting">
        {(answer) => <Predictions predictions={answer} />}
      </Outcome>
      <Outcome errand={evaluation} doing="Scoring the rows and looking for drift">
        {(answer) => <Drawing data={answer} draw={drawEvaluation} />}
      </Outcome>
      <Outcome errand={explanation} doing="Working out what the predictions depend on">
        {(answer) => <Drawing data={answer} draw={drawExplanation} />}
      </Outcome>
    </>
  );
}

export function NewRows({ run }: { readonly run: RunView }): ReactNode {
  const model = useOnce<ModelView>(`${runPath(run.id)}/model`, run.endedAt);
  return <Await query={model}>{(known) => <Answers run={run} model={known} />}</Await>;
}
