import { memberFailure } from "@foldfarm/checks/results";
import { type Failure, JobError, type SweepSummary } from "@foldfarm/formats";
import type { Candidate } from "./candidate.ts";
import type { Farm } from "./farm.ts";

/** Where a member stands in the run: its place in the experiment, then among what that place gave. */
export type Position = readonly [place: number, index: number];

/** Finished members, as the journal records them. */
export type LineUp = [name: string, seeds: number][];

interface Entry {
  readonly position: Position;
  /** One for each time that it finished, oldest first. */
  versions: Candidate[];
  failure?: Failure;
  /** Set while its work is under way. */
  stop?: () => void;
}

/** A run's members, as they finish, fail or are dropped. Their order never depends on which finished first. */
export class Roster {
  readonly sweeps: SweepSummary[] = [];
  private readonly entries = new Map<string, Entry>();
  private isClosed = false;

  constructor(private readonly farm: Farm) {}

  /** In order. */
  get candidates(): Candidate[] {
    return this.sorted().flatMap(([, { versions }]) => versions.slice(-1));
  }

  get failures(): (Failure & { readonly name: string })[] {
    return this.sorted().flatMap(([name, { failure }]) => (failure ? [{ name, ...failure }] : []));
  }

  get closed(): boolean {
    return this.isClosed;
  }

  /**
   * Gives what `work` gives, or undefined if the member fails or is dropped. A member that is enrolled again, as
   * with more seeds, keeps its earlier candidate until there is a new one.
   */
  async enrol(
    name: string,
    position: Position,
    work: () => Promise<Candidate | undefined>,
  ): Promise<Candidate | undefined> {
    if (this.isClosed) return undefined;
    const entry = this.entries.get(name) ?? { position, versions: [] };
    this.entries.set(name, entry);
    const dropped = new Promise<undefined>((resolve) => (entry.stop = () => resolve(undefined)));
    try {
      const candidate = await Promise.race([work(), dropped]);
      if (candidate && !this.closed) entry.versions.push(candidate);
      return candidate;
    } catch (error) {
      this.fail(name, error);
      return undefined;
    } finally {
      entry.stop = undefined;
    }
  }

  /** Takes a member out if one of its jobs has failed for good. Any other error is thrown on. */
  fail(name: string, error: unknown): void {
    const entry = this.entries.get(name);
    if (!(error instanceof JobError) || !entry) throw error;
    Object.assign(entry, { versions: [], failure: error.failure });
    this.farm.abandon(name, "failed");
    this.farm.report(memberFailure(name, error.message));
  }

  /** Stops a member's unfinished work, and says whether there was any. */
  drop(name: string): boolean {
    const stop = this.entries.get(name)?.stop;
    if (stop) this.farm.abandon(name, "dropped");
    stop?.();
    return stop !== undefined;
  }

  get lineUp(): LineUp {
    return this.candidates.map(({ name, summary }) => [name, summary.seeds]);
  }

  hasAll(lineUp: LineUp): boolean {
    return lineUp.every(([name, seeds]) =>
      this.entries.get(name)?.versions.some(({ summary }) => summary.seeds === seeds),
    );
  }

  /** Ends with these members and no others, and gives the names of those whose work it stopped. */
  closeWith(lineUp: LineUp): string[] {
    this.isClosed = true;
    const seeds = new Map(lineUp);
    for (const [name, entry] of this.entries)
      entry.versions = entry.versions.filter(({ summary }) => summary.seeds === seeds.get(name));
    return [...this.entries.keys()].filter((name) => this.drop(name));
  }

  private sorted(): [string, Entry][] {
    return [...this.entries].sort(([, { position: a }], [, { position: b }]) => a[0] - b[0] || a[1] - b[1]);
  }
}
