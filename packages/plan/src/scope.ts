import type { RunSetup } from "@foldfarm/formats";
import type { Farm } from "./farm.ts";
import type { Tables } from "./tables.ts";

/** What the members of one experiment share. An earlier run's members have a scope of their own. */
export interface Scope {
  readonly setup: RunSetup;
  readonly tables: Tables;
  readonly farm: Farm;
  /** Goes before each member's name. It is empty except for an earlier run, where it is the run's id and a slash. */
  readonly prefix: string;
  /** For an earlier run: where in `tables.unseen` the test files are that it pseudo-labelled. */
  readonly ownTests?: readonly number[];
}
