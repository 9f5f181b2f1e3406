import { expect, test } from "vitest";
import { jobEnvironment } from "./job-environment.ts";

const SECRETS = { QUEUE_PASSWORD: "x", FOLDFARM_TOKEN: "x", AWS_SECRET_ACCESS_KEY: "x", PATHWAY_KEY: "x" };

test("a job gets what programs need, and nothing that is not listed", () => {
  const needed = { Path: "/bin", LC_ALL: "C", FOLDFARM_PLUGINS: "mine" };
  expect(jobEnvironment({ ...needed, ...SECRETS })).toEqual(needed);
});

test("FOLDFARM_JOB_ENV adds names and prefixes", () => {
  const wanted = { LICENCE: "1", MODEL_HOME: "2" };
  const env = { ...wanted, ...SECRETS, LICENCE_2: "x", FOLDFARM_JOB_ENV: "LICENCE, MODEL_*," };
  expect(jobEnvironment(env)).toEqual(wanted);
});
