import type { LiveScores, RunStatus, StoredLiveScores } from "@foldfarm/formats";
import { type Store, writeLiveScores } from "@foldfarm/store";

/** Beyond this many points, every second one is dropped. */
const LONGEST_HISTORY = 400;
/** An open page asks every second. */
const WATCHED_MS = 5000;

export function scoresSoFar(scores: LiveScores | undefined): RunStatus["soFar"] {
  if (scores?.blend === undefined || scores.members.length === 0) return undefined;
  const [{ name, score }] = scores.members;
  return { blend: scores.blend, members: scores.members.length, bestMember: name, bestScore: score };
}

/** Holds a live run's latest scores, and copies them to the store for dashboards in other processes. */
export class ScoreKeeper {
  scores?: StoredLiveScores;
  private isSaved = true;
  private lookedAt = 0;

  constructor(
    private readonly store: Store,
    private readonly run: string,
  ) {}

  get isWatched(): boolean {
    return Date.now() - this.lookedAt < WATCHED_MS;
  }

  /** Gives the scores to somebody who is watching, which makes the run update them more often. */
  look(): StoredLiveScores | undefined {
    this.lookedAt = Date.now();
    return this.scores;
  }

  readonly take = (scores: LiveScores): void => {
    let history = this.scores?.history ?? [];
    if (history.length >= LONGEST_HISTORY) history = history.filter((_, at) => at % 2 === 0);
    if (scores.blend !== undefined && scores.blend !== history.at(-1)?.score)
      history = [...history, { at: Date.now(), score: scores.blend }];
    this.scores = { ...scores, history };
    this.isSaved = false;
  };

  async save(): Promise<void> {
    const { scores } = this;
    if (this.isSaved || !scores) return;
    await writeLiveScores(this.store, this.run, scores);
    this.isSaved = scores === this.scores;
  }
}
