import type { RunSetup } from "@foldfarm/formats";
import type { Tables } from "./tables.ts";
import type { CountingFarm } from "./workload.ts";

/** What the members of one experiment share. An earlier run's members have a scope of their own. */
export interface Scope {
  readonly setup: RunSetup;
  readonly tables: Tables;
  readonly farm: CountingFarm;
  /** Goes before each member's name. It is empty except for an earlier run, where it is the run's id and a slash. */
  readonly prefix: string;
  /** For an earlier run: where in `tables.unseen` the test files are that it pseudo-labelled. */
  readonly ownTests?: readonly number[];
  /** Set if this is the scope of one member that has recipes of its own. The run's checks do not cover its table. */
  readonly hasOwnRecipes?: boolean;
}
