import { z } from "zod";
import { InputError, suggest } from "./errors.ts";

function keysOf(schema: unknown): string[] {
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}

const MISSING = "is missing.";

const explain: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === "unrecognized_keys") {
    const [key] = issue.keys;
    return `has no key ${JSON.stringify(key)}. ${suggest(key, keysOf(issue.inst))}`;
  }
  if (issue.input === undefined) return `${MISSING} Add it.`;
  if (issue.code === "invalid_value" && typeof issue.input === "string") {
    return `cannot be ${JSON.stringify(issue.input)}. ${suggest(issue.input, issue.values.map(String))}`;
  }
  const rule = z.config().localeError?.(issue);
  const text = (typeof rule === "string" ? rule : rule?.message) ?? "Invalid input";
  return `cannot be ${JSON.stringify(issue.input).slice(0, 60)}. ${text}.`;
};

type Issue = z.core.$ZodIssue;

/**
 * How badly a value fits one alternative of a union, judged by that alternative's issues. A value of the
 * wrong type fits worst.
 */
function misfit(issues: readonly Issue[]): number {
  const count = (issue: Issue): number =>
    issue.path.length > 0
      ? +(issue.message.startsWith(MISSING) && issue.path.length === 1)
      : issue.code === "unrecognized_keys"
        ? issue.keys.length
        : issue.code === "invalid_type"
          ? Infinity
          : 0;
  return issues.reduce((sum, issue) => sum + count(issue), 0);
}

function causeOf(issues: readonly Issue[]): Pick<Issue, "path" | "message"> {
  // A misspelt key is reported both as unknown and as missing. The unknown key is the more useful to report.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return issue;
  const cause = causeOf(
    issue.errors.reduce((nearest, form) => (misfit(form) < misfit(nearest) ? form : nearest)),
  );
  return { ...cause, path: [...issue.path, ...cause.path] };
}

/** Checks settings that a user wrote. `place` starts the path in the message, as in `members[0].params`. */
export function parseSettings<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  place = "",
): z.output<Schema> {
  const result = schema.safeParse(value, { error: explain });
  if (result.success) return result.data;
  const issue = causeOf(result.error.issues);
  const path = [place, z.core.toDotPath(issue.path)].filter(Boolean).join(".").replaceAll(".[", "[");
  throw new InputError(`${path ? `"${path}"` : "The experiment"} ${issue.message}`);
}
