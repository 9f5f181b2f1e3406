import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@foldfarm/core";

/** The engine of members that are scikit-learn estimators from a Python program, and their learner's name. */
export const ESTIMATOR = "python:estimator";

export const ESTIMATOR_REMEDY =
  "It is a scikit-learn estimator from a Python program. Use it through foldfarm's Python package, on that program's machine.";

/** The Python program that started this process. Its package describes it in FOLDFARM_CALLER. */
interface Caller {
  readonly program: string;
  /** Its import path, in the form of PYTHONPATH. */
  readonly path: string;
  /** The versions of Python and scikit-learn. */
  readonly version: string;
  /** Where it has put the estimators that it wants trained. Without this, saved models can only predict. */
  readonly estimators?: string;
}

export function findCaller(): Caller {
  const { FOLDFARM_CALLER: description } = process.env;
  if (!description) throw new Error("This process was not started from Python.");
  return JSON.parse(description) as Caller;
}

/** An experiment holds only an estimator's digest, so it cannot bring code that the caller did not put here. */
export function estimatorFile(digest: string): string {
  const { estimators } = findCaller();
  const file = estimators && join(estimators, `${digest}.pickle`);
  if (file && existsSync(file)) return file;
  throw new InputError(
    `The estimator ${digest} is not on this machine. Give the estimator itself to foldfarm.fit, in Python.`,
  );
}
