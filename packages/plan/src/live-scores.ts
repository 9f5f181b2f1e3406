import { outputCount } from "@foldfarm/core";
import { JobError, type LiveScores } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import { blendInputs, ensembleFor } from "./blend.ts";
import { type FinishedMember, lossOf } from "./finished-member.ts";
import type { Roster } from "./roster.ts";
import type { Scope } from "./scope.ts";

const TICK_SECONDS = 0.5;
/**
 * Previews may take this share of all the slots' time, or the larger one while somebody has the dashboard open. They never
 * take more than the last share of the time of the aggregator that runs them.
 */
const MOST_SHARE = { unwatched: 0.01, watched: 0.05, aggregator: 0.1 };
const MOST_SAVED_SECONDS = 1;
/** A rough forecast of a preview's time, for each predicted value. It only decides when the first one starts. */
const SECONDS_A_VALUE = 5e-7;
/** A preview takes this many new members and as many earlier ones, or fewer if they would hold too many values. */
const MOST = { members: 12, values: 1e7 };
/** Stopping a job costs the aggregator its warm process, so a preview that is quicker than this is left to finish. */
const WORTH_STOPPING_SECONDS = 1;
/** Previews are booked to this member, so that they can be abandoned. No real member has an empty name. */
const OWNER = "";

type Scored = LiveScores["members"][number];

/** Scores members in the run's metric as they finish, and keeps a rough blend of the most useful ones. */
class Scoreboard {
  /** How long the latest preview took, or the forecast for the first. */
  previewSeconds: number;
  private readonly scores = new Map<string, Scored & { readonly member: FinishedMember }>();
  private readonly batch: number;
  private blend?: number;

  constructor(
    private readonly roster: Roster,
    private readonly scope: Scope,
  ) {
    const { rows, task } = scope.tables.train.facts;
    const values = rows * outputCount(task);
    this.previewSeconds = SECONDS_A_VALUE * values;
    this.batch = Math.max(Math.min(MOST.members, Math.floor(MOST.values / values)), 2);
  }

  /** The members that have finished, or gained seeds, since they were scored. The most promising come first. */
  get unscored(): FinishedMember[] {
    return this.roster.finished
      .filter((member) => this.scores.get(member.name)?.member !== member)
      .sort((a, b) => lossOf(a) - lossOf(b));
  }

  get snapshot(): LiveScores {
    const { name: metric, higherIsBetter } = this.scope.tables.train.facts.metric;
    const members = this.roster.finished
      .flatMap(({ name }) => this.scores.get(name) ?? [])
      .filter(({ score }) => !Number.isNaN(score))
      .map(({ name, score, weight }) => ({ name, score, weight }))
      .sort((a, b) => (higherIsBetter ? b.score - a.score : a.score - b.score));
    return { metric, higherIsBetter, blend: this.blend, members, sweeps: this.roster.sweeps };
  }

  async preview(): Promise<void> {
    const { scope, scores } = this;
    const joining = this.unscored.slice(0, this.batch);
    const staying = this.roster.finished
      .flatMap((member) => (joining.includes(member) ? [] : (scores.get(member.name) ?? [])))
      .filter(({ weight }) => weight !== 0)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, this.batch);
    const members = [...staying.map(({ member }) => member), ...joining];
    const { name, plugin } = scope.tables.train.facts.metric;
    const params = { metric: { name, plugin }, settings: ensembleFor(members, scope), known: staying.length };
    const job = createJob("preview", params, blendInputs(members, scope));
    const { facts, seconds } = await scope.farm.need(job, { place: { member: OWNER } });

    for (const [name, scored] of scores) scores.set(name, { ...scored, weight: 0 });
    const own = [...staying.map(({ score }) => score), ...facts.memberScores];
    for (const [at, member] of members.entries())
      scores.set(member.name, {
        member,
        name: member.name,
        score: own[at] ?? NaN,
        weight: facts.weights[at],
      });
    this.blend = facts.score ?? undefined;
    this.previewSeconds = seconds;
  }
}

/** Shows the farm's audience the members' scores and the sweeps' trials until `training` is over, and then gives its result. */
export async function withLiveScores<Value>(
  training: Promise<Value>,
  roster: Roster,
  scope: Scope,
): Promise<Value> {
  const { farm } = scope;
  const { clock, audience } = farm;
  if (!audience) return training;
  const board = new Scoreboard(roster, scope);
  let isOver = false;

  const share = () =>
    Math.min(
      MOST_SHARE[audience.isWatching() ? "watched" : "unwatched"] * Math.max(clock.slots(), 1),
      MOST_SHARE.aggregator,
    );
  const trialCount = () => roster.sweeps.reduce((sum, { trials }) => sum + trials.length, 0);
  const follow = async (): Promise<Value> => {
    // Each tick earns a little time for previews, and each preview spends what it took.
    let [earnedSeconds, shownTrials] = [-board.previewSeconds, 0];
    let canPreview = true;
    for (await clock.sleep(TICK_SECONDS); !isOver; await clock.sleep(TICK_SECONDS)) {
      earnedSeconds = Math.min(earnedSeconds + share() * TICK_SECONDS, MOST_SAVED_SECONDS);
      const isDue = canPreview && earnedSeconds >= 0 && board.unscored.length > 0;
      if (!isDue && trialCount() === shownTrials) continue;
      if (isDue) {
        await board.preview().catch((error: unknown) => {
          // The run needs no preview. If its members cannot be blended, the real blend will say why.
          if (!(error instanceof JobError)) throw error;
          canPreview = false;
        });
        earnedSeconds -= board.previewSeconds;
      }
      shownTrials = trialCount();
      if (!isOver) audience.show(board.snapshot);
    }
    return training;
  };
  try {
    return await Promise.race([training, follow()]);
  } finally {
    isOver = true;
    if (board.previewSeconds > WORTH_STOPPING_SECONDS) farm.abandon(OWNER, "dropped");
  }
}
