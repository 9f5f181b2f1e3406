import { type Finding, sentenceOf } from "@foldfarm/core";

/** The Python program's working folder and environment, which it may change between calls. */
export interface Surroundings {
  readonly folder: string;
  readonly environment: Readonly<Record<string, string>>;
}

/** One line of JSON from Python. Calls may overlap, and `id` says which one each later line is about. */
export type Request =
  | { readonly id: number; readonly method: "cancel" }
  | {
      readonly id: number;
      readonly method: "call";
      readonly name: string;
      readonly params: unknown;
      readonly surroundings?: Surroundings;
    };

/** What a call may say before it ends. */
export type Update =
  | { readonly progress: { readonly share: number; readonly text: string } }
  | { readonly remark: { readonly severity: Finding["severity"]; readonly text: string } };

export function remarkOf(finding: Finding): Update {
  return { remark: { severity: finding.severity, text: sentenceOf(finding) } };
}

export interface Failure {
  readonly kind: "input" | "missing columns" | "other";
  readonly message: string;
  readonly names?: readonly string[];
}

/** One line of JSON to Python. A call's last line has its value or its error. */
export type Reply = { readonly id: number } & (
  Update | { readonly value: unknown } | { readonly error: Failure }
);

/** What a method is given beside its parameters. */
export interface Call {
  readonly signal: AbortSignal;
  readonly tell: (update: Update) => void;
}

/** The options that let Python stop a function that reads rows, and hear what it finds. */
export function reportingTo({ signal, tell }: Call): {
  signal: AbortSignal;
  onFinding: (finding: Finding) => void;
} {
  return { signal, onFinding: (finding) => tell(remarkOf(finding)) };
}
