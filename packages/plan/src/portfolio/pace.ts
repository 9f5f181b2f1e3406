import type { Member } from "../members.ts";

interface Tally {
  forecast: number;
  measured: number;
}

/** Learns, from cells as they finish, how far the learners' forecasts are out on this table and these machines. */
export class Pace {
  private readonly tallies = new Map<string, Tally>();

  record(member: Member, forecast: number, measured: number): void {
    for (const key of keysOf(member)) {
      const tally = this.tallies.get(key) ?? { forecast: 0, measured: 0 };
      this.tallies.set(key, { forecast: tally.forecast + forecast, measured: tally.measured + measured });
    }
  }

  /** Corrects a forecast of one cell's seconds by how the most similar cells so far have compared with theirs. */
  correct(member: Member, forecast: number): number {
    const tally = keysOf(member)
      .map((key) => this.tallies.get(key))
      .find((each) => each !== undefined);
    return tally ? (forecast * tally.measured) / tally.forecast : forecast;
  }
}

/** The groups of similar cells that a member's cells belong to, narrowest first. */
function keysOf({ name, settings, training: { learner, transforms } }: Member): string[] {
  return [
    `member ${name}`,
    `view ${learner} ${JSON.stringify([transforms, settings.series])}`,
    `learner ${learner}`,
  ];
}
