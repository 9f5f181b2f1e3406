import type { MemberSummary } from "@foldfarm/formats";
import { badge, card, disclosure, emptyState } from "../parts/cards.ts";
import { SERIES } from "../parts/colour.ts";
import { box } from "../parts/dom.ts";
import { formatCount, formatFixed, formatGain, formatScore, formatSeconds } from "@foldfarm/core/format";
import type { Section } from "../parts/page.ts";
import { bars, figures, SHOWN_ROWS, table } from "../parts/table.ts";
import { estimatePlot } from "../plots/intervals.ts";
import { linePlot } from "../plots/lines.ts";
import { type BlendData, gainOver, membersBestFirst } from "./data.ts";

const MOST_PLOTTED = 10;

function leaderboard(data: BlendData): HTMLElement {
  const { summary, insights } = data;
  const members = membersBestFirst(data);
  const gains = new Map(insights.marginalGains.map(({ name, gain }) => [name, gain]));
  const allMetrics = (): HTMLElement =>
    table(
      "All metrics",
      [{ name: "Blend", metrics: summary.metrics }, ...members],
      [
        { head: "Member", cell: ({ name }) => name },
        ...Object.keys(summary.metrics).map((metric) =>
          figures(metric, ({ metrics }: Pick<MemberSummary, "metrics">) => metrics[metric], formatScore),
        ),
      ],
    );
  const marginal =
    gains.size > 0 ? " Marginal gain is what the blend's in-sample score loses without the member." : "";
  return card(
    {
      title: "Leaderboard",
      wide: true,
      caption: `Each member is cross-fitted with a decision rule of its own.${marginal}`,
    },
    table(
      "Leaderboard",
      members,
      [
        {
          head: "Member",
          cell: ({ name, prunedBy }) => box("inline", name, prunedBy !== undefined && badge("pruned")),
        },
        figures(summary.metric, ({ score }) => score, formatScore),
        bars(
          figures("Weight", ({ weight }) => weight, formatFixed(3)),
          members,
        ),
        gains.size > 0 &&
          bars(
            figures("Marginal gain", ({ name }) => gains.get(name), formatGain),
            members,
          ),
        { head: "Learner", cell: ({ learner }) => learner },
        figures("Seeds", ({ seeds }) => seeds, formatCount),
        figures("CPU time", ({ seconds }) => seconds, formatSeconds),
      ],
      SHOWN_ROWS,
      ({ weight }) => weight !== 0,
    ),
    disclosure("All metrics", allMetrics),
  );
}

function foldsCard(data: BlendData): HTMLElement {
  const { metric, score, foldScores, members } = data.summary;
  const ranked = membersBestFirst(data);
  const heaviest = ranked.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight)).slice(0, MOST_PLOTTED);
  const best = ranked.filter((member) => heaviest.includes(member));
  const rest =
    members.length > best.length
      ? ` ${best.length} of ${members.length} members are shown: those with the most weight, then the best.`
      : "";
  return card(
    { title: "Spread over folds", caption: `Small dots are single folds.${rest}` },
    estimatePlot(metric, [
      { name: "Blend", value: score.crossFitted, parts: foldScores, emphasised: true },
      ...best.map((member) => ({ name: member.name, value: member.score, parts: member.foldScores })),
    ]),
  );
}

function seedsCard(data: BlendData): HTMLElement {
  const title = "Gain from seeds";
  const curves = data.insights.seedCurves
    .toSorted((a, b) => b.scores.length - a.scores.length)
    .slice(0, SERIES);
  if (curves.length === 0) {
    return card(
      { title },
      emptyState("No member has more than one seed. Run with --seeds 3 to see what averaging adds."),
    );
  }
  const series = curves.map(({ name, scores }) => ({
    name,
    points: scores.map((score, at) => ({ x: at + 1, y: gainOver(data, score, scores[0]), size: 0.2 })),
  }));
  const most = curves[0].scores.length;
  return card(
    { title, caption: "Once a curve is flat, more seeds of that member are wasted." },
    linePlot(series, {
      x: { label: "Seeds averaged", tickFormat: "d", ticks: Math.min(most - 1, 8) },
      y: { label: "Gain over one seed" },
      height: 220,
    }),
    series.length === 1 && box("caption", series[0].name),
  );
}

export function membersSection(data: BlendData): Section {
  return { title: "Members", cards: [leaderboard(data), foldsCard(data), seedsCard(data)] };
}
