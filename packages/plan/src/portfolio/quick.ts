import { type Names, resolveMember } from "../members.ts";
import type { Roster } from "../roster.ts";
import type { Scope } from "../scope.ts";
import { Trainer } from "../training/trainer.ts";
import { memberFromPreset, wantsPortfolio } from "./portfolio-member.ts";
import { PRESETS, usablePresets } from "./presets.ts";
import { type Pairing, quickSeriesMembers } from "./series.ts";
import { viewOf, viewsFor } from "./views.ts";

const QUICK_PRESETS = PRESETS.filter(({ quick, needs, view }) => quick && !needs && !view).length;

/** The portfolio of a run with no budget: a few quick members, chosen from the table's shape alone. */
export async function trainQuickPortfolio(names: Names, roster: Roster, scope: Scope): Promise<void> {
  const { setup, tables } = scope;
  if (!wantsPortfolio(setup)) return;
  const { columns, metric } = tables.train.facts;
  const views = viewsFor(columns);
  const presets = usablePresets(scope);
  const quick = presets.filter((preset) => preset.quick);
  const firstOfOthers = (setup.experiment.portfolio?.learners ?? [])
    .filter((learner) => !quick.some((preset) => preset.learner === learner))
    .flatMap((learner) => presets.find((preset) => preset.learner === learner) ?? []);
  const chosen = [...quick, ...firstOfOthers];
  // No scouts have shown which view suits the table, so half of the members take the simplest and half the richest.
  const ordinary = chosen.map((preset, index): Pairing => {
    const isSimple = index < QUICK_PRESETS / 2 || preset.view === "plain";
    return [preset, viewOf(preset, [views[isSimple ? 0 : views.length - 1]])];
  });
  await Promise.all(
    [...ordinary, ...quickSeriesMembers(chosen, scope)].map(([preset, view], index) => {
      const { name, settings } = memberFromPreset(preset, view, scope);
      const trainer = new Trainer(
        resolveMember(names.take(name), settings, "portfolio", setup.engines, metric),
        scope,
      );
      return roster.enrol(trainer.name, [Number.MAX_SAFE_INTEGER, index], () => trainer.finish());
    }),
  );
}
