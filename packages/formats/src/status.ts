import { FINDING_CODES, SEVERITIES } from "@foldfarm/core";
import { z } from "zod";
import { annotationSchema } from "./annotation.ts";
import { FAILURE_KINDS } from "./failure.ts";
import { RUN_STATES } from "./journal.ts";

const count = z.int();
const time = z.number().describe("Milliseconds since 1970.");

const finding = z.object({
  code: z.enum(FINDING_CODES),
  severity: z.enum(SEVERITIES),
  title: z.string(),
  text: z.string(),
  columns: z.array(z.string()).readonly().optional(),
  member: z.string().optional(),
});

/** A run's progress. */
export const runStatusSchema = z.object({
  id: z.string(),
  ...annotationSchema.shape,
  title: z.string().describe("The training file and the target, to tell runs apart."),
  state: z.enum(RUN_STATES),
  submittedAt: time,
  endedAt: time.optional(),
  seconds: z.number().describe("How long it has run, without pauses."),
  cells: z
    .object({ total: count, trained: count, reused: count, failed: count, running: count })
    .optional()
    .describe("Absent for an unfinished run that no scheduler is working on."),
  budgetSeconds: z.number().optional().describe("With a budget, cells are added as the run goes."),
  etaSeconds: z
    .number()
    .optional()
    .describe("Absent while the run is paused or held up, or its pace is unknown."),
  metric: z.string().optional(),
  score: z
    .number()
    .nullish()
    .describe("The cross-fitted score of a run that has a result. It stays during a retry."),
  higherIsBetter: z.boolean().optional().describe("Given with the score."),
  soFar: z
    .object({ blend: z.number(), members: count, bestMember: z.string(), bestScore: z.number() })
    .optional()
    .describe(
      "For an unfinished run: the score of a rough blend of the members so far, and the best of them.",
    ),
  findings: z.array(finding).describe("What the run has found so far, most urgent first."),
  notes: z.array(z.string()).describe("What the run has to tell its user, findings included."),
  failedMembers: z.array(z.object({ name: z.string(), error: z.string() })).readonly(),
  obstacle: z.string().optional().describe("What is blocking the run now."),
  error: z
    .object({ kind: z.enum(FAILURE_KINDS), message: z.string(), log: z.string().optional() })
    .optional(),
});
export type RunStatus = z.output<typeof runStatusSchema>;
