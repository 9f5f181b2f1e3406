import { plainNote } from "@foldfarm/core";
import type { RunLookup } from "../runs/find-run.ts";
import { type Call, remarkOf } from "./protocol.ts";

/** Where runs are kept. What the caller has not said is taken from the same variables as the command's flags are. */
export function lookupFrom(given: RunLookup, { tell }: Call): RunLookup {
  const { FOLDFARM_STORE: store, FOLDFARM_SERVER: server, FOLDFARM_TOKEN: token } = process.env;
  return {
    store: given.store ?? (store || undefined),
    server: given.server ?? (server || undefined),
    token: given.token ?? token,
    onNote: (note) => tell(remarkOf(plainNote(note))),
  };
}
