import { formatNumber, formatScore } from "@foldfarm/core/format";
import type { Summary } from "@foldfarm/formats";
import { badge, card } from "../parts/cards.ts";
import { box } from "../parts/dom.ts";
import { figures, table } from "../parts/table.ts";
import { type BlendData, gainOver } from "./data.ts";

type Contestant = Summary["contest"][number];

const COMBINERS: Record<Contestant["combiner"], string> = {
  best: "One member",
  mean: "Equal weights",
  rank_mean: "Mean of ranks",
  by_error: "Weights by error",
  bagged: "Spread weights",
  convex: "Fitted weights",
  greedy: "Greedy selection",
  dirichlet: "Random search",
  stack: "A linear model",
};

/** If pruning dropped no member, each combiner is listed only once, and there is no need to say which were pruned. */
function isMarkedPruned({ contest }: Summary, { combiner, pruned }: Contestant): boolean {
  return pruned && contest.some((other) => other.combiner === combiner && !other.pruned);
}

/** Says why the chosen combiner won, in terms of the scores in the table. */
function verdict(data: BlendData): string {
  const { summary } = data;
  const { contest } = summary;
  const winner = contest.find(({ chosen }) => chosen)!;
  const name = (each: Contestant) =>
    `"${each.combiner}"${isMarkedPruned(summary, each) ? " after pruning" : ""}`;
  const lead = ({ score }: Contestant) =>
    score === null || winner.score === null ? 0 : gainOver(data, score, winner.score);
  const best = contest.reduce((leader, next) => (lead(next) > lead(leader) ? next : leader), winner);
  if (best === winner) return `No combiner scores better than ${name(winner)}, which was chosen.`;
  const gap = `${name(best)} has the top score, but its lead of ${formatNumber(lead(best))} could be noise.`;
  const favoured =
    winner.combiner === "bagged" ? "weights that are spread out" : "the predictions with the lower loss";
  return contest.indexOf(best) > contest.indexOf(winner)
    ? `${gap} So the simpler ${name(winner)} was kept.`
    : `${gap} A near tie goes to ${favoured}, so ${name(winner)} was chosen.`;
}

/** There is no card unless at least two combiners took part. */
export function contestCard(data: BlendData): HTMLElement | false {
  const { summary } = data;
  const title = "Combiner contest";
  return (
    summary.contest.length > 1 &&
    card(
      {
        title,
        caption: `Simplest first. ${verdict(data)} These scores are the contest's own, so they can differ from the cross-fitted one.`,
      },
      table(
        title,
        summary.contest,
        [
          {
            head: "Combiner",
            cell: (each) =>
              box(
                "inline",
                each.combiner,
                isMarkedPruned(summary, each) && badge("after pruning"),
                each.chosen && badge("chosen", "accent"),
              ),
          },
          figures(summary.metric, ({ score }) => score, formatScore),
          { head: "Method", cell: ({ combiner }) => COMBINERS[combiner] },
        ],
        summary.contest.length,
      ),
    )
  );
}
