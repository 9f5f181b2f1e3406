import { memberFailure } from "@foldfarm/checks/results";
import { type Failure, JobError, type SweepSummary } from "@foldfarm/formats";
import type { FinishedMember } from "./finished-member.ts";
import type { Farm } from "./farm.ts";

/** Orders a run's members: by their entry in the experiment's list, then among the members that the entry gave. */
export type Position = readonly [place: number, index: number];

/** The finished members and their numbers of seeds, as the journal records them. */
export type RosterRecord = [name: string, seeds: number][];

interface Entry {
  readonly position: Position;
  /** The member as it was each time that it finished, with more seeds each time. */
  versions: FinishedMember[];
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

  /** The members that have finished, in order of position. */
  get finished(): FinishedMember[] {
    return this.sorted().flatMap(([, { versions }]) => versions.slice(-1));
  }

  get finishedCount(): number {
    let count = 0;
    for (const { versions } of this.entries.values()) if (versions.length > 0) count++;
    return count;
  }

  get failures(): (Failure & { readonly name: string })[] {
    return this.sorted().flatMap(([name, { failure }]) => (failure ? [{ name, ...failure }] : []));
  }

  get closed(): boolean {
    return this.isClosed;
  }

  /**
   * Runs `work` and gives its member, or undefined if that fails or is dropped. A member may be enrolled again with
   * more seeds. It keeps its earlier result until the new one is ready.
   */
  async enrol(
    name: string,
    position: Position,
    work: () => Promise<FinishedMember | undefined>,
  ): Promise<FinishedMember | undefined> {
    if (this.isClosed) return undefined;
    const entry = this.entries.get(name) ?? { position, versions: [] };
    this.entries.set(name, entry);
    const dropped = new Promise<undefined>((resolve) => (entry.stop = () => resolve(undefined)));
    try {
      const member = await Promise.race([work(), dropped]);
      if (member && !this.closed) entry.versions.push(member);
      return member;
    } catch (error) {
      if (error instanceof JobError && entry.versions.length > 0) this.keepEarlierSeeds(name, error);
      else this.fail(name, error);
      return undefined;
    } finally {
      entry.stop = undefined;
    }
  }

  /** Removes a member if the error is the final failure of one of its jobs. Any other error is thrown again. */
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

  /** Stops a member's unfinished work, and takes it out even if it has finished. */
  remove(name: string): void {
    this.drop(name);
    this.entries.delete(name);
  }

  hasFailed(name: string): boolean {
    return this.entries.get(name)?.failure !== undefined;
  }

  get record(): RosterRecord {
    return this.finished.map(({ name, summary }) => [name, summary.seeds]);
  }

  hasAll(record: RosterRecord): boolean {
    return record.every(([name, seeds]) =>
      this.entries.get(name)?.versions.some(({ summary }) => summary.seeds === seeds),
    );
  }

  /** Keeps only the recorded members, stops all unfinished work, and gives the names of the members that it stopped. */
  closeWith(record: RosterRecord): string[] {
    this.isClosed = true;
    const seeds = new Map(record);
    for (const [name, entry] of this.entries)
      entry.versions = entry.versions.filter(({ summary }) => summary.seeds === seeds.get(name));
    return [...this.entries.keys()].filter((name) => this.drop(name));
  }

  private keepEarlierSeeds(name: string, { message }: JobError): void {
    this.farm.abandon(name, "failed");
    this.farm.note(`A further seed of "${name}" failed, so it keeps the seeds that had finished. ${message}`);
  }

  private sorted(): [string, Entry][] {
    return [...this.entries].sort(([, { position: a }], [, { position: b }]) => a[0] - b[0] || a[1] - b[1]);
  }
}
