import { z } from "zod";

/**
 * The kinds of value that a library's own parameters may take: numbers, flags and fixed choices. No text that
 * a user wrote reaches a library, so a value cannot name a file or inject another parameter.
 */
export const native = {
  flag: z.boolean(),
  count: z.int32().min(0),
  positiveCount: z.int32().min(1),
  amount: z.number().min(0),
  positive: z.number().positive(),
  share: z.number().gt(0).max(1),
  chance: z.number().min(0).max(1),
  directions: z.record(z.string(), z.literal([-1, 0, 1])),
  columnAmounts: z.record(z.string(), z.number().min(0)),
  columnGroups: z.array(z.array(z.string()).min(1)).min(1),
};

export type NativeValue = number | boolean | string | Record<string, number> | string[][];

/**
 * A booster's parsed parameters. Every alias has been replaced by the library's main name for that parameter.
 */
export interface BoosterParams {
  readonly rounds: number;
  readonly patience: number;
  readonly [name: string]: NativeValue;
}

export const REFUSALS = {
  file: "a request may not name files",
  network: "a request may not name hosts or ports",
  device: 'cells train on the CPU, with the member\'s "threads"',
  seed: 'seeds come from the member\'s "seeds"',
  metric: "the stopping round is chosen by log loss or squared error",
  prior: 'it would distort the probabilities; use the member\'s "classWeight"',
  derived: "foldfarm sets it",
};

interface Declaration {
  readonly library: string;
  readonly patience: number;
  /** Each key is a main name and then its aliases, with spaces between. */
  readonly allowed: Record<string, z.ZodType<NativeValue>>;
  readonly roundsAliases: string;
  readonly patienceAliases: string;
  /**
   * The library's parameters that are refused, by reason. Their error gives that reason, not a spelling
   * suggestion.
   */
  readonly refused: Partial<Record<keyof typeof REFUSALS, string>>;
}

const namesOf = (text: string): string[] => text.trim().split(/\s+/);

export function boosterParams(declaration: Declaration): z.ZodType<BoosterParams> {
  const { library, patience, allowed, roundsAliases, patienceAliases, refused } = declaration;
  const own = {
    rounds: native.positiveCount.default(1000).describe("Most boosting rounds"),
    patience: native.positiveCount.default(patience).describe("Rounds without a better loss before stopping"),
  };
  const spellings = Object.entries({
    ...allowed,
    [`rounds ${roundsAliases}`]: native.positiveCount,
    [`patience ${patienceAliases}`]: native.positiveCount,
  }).flatMap(([names, schema]) => namesOf(names).map((name, _, [main]) => ({ name, main, schema })));
  const shape = Object.fromEntries(
    spellings.map(({ name, main, schema }) => [
      name,
      schema.optional().describe(name === main ? `${library}'s ${name}` : `Another name for ${main}`),
    ]),
  );

  const explain: z.core.$ZodErrorMap = (issue) => {
    if (issue.code !== "unrecognized_keys") return undefined;
    const [key] = issue.keys;
    const kind = Object.entries(refused).find(([, names]) => namesOf(names).includes(key))?.[0];
    return kind && `cannot set "${key}": ${REFUSALS[kind as keyof typeof REFUSALS]}. Remove it.`;
  };
  const isDefault = (name: string, value: unknown): boolean =>
    Object.hasOwn(own, name) && value === own[name as keyof typeof own].parse(undefined);
  const given = (params: Record<string, unknown>): typeof spellings =>
    spellings.filter(({ name }) => params[name] !== undefined && !isDefault(name, params[name]));

  return z
    .strictObject({ ...shape, ...own }, { error: explain })
    .superRefine((params, context) => {
      given(params).forEach(({ name, main }, place, all) => {
        const twin = all.slice(0, place).find((other) => other.main === main);
        if (twin) context.addIssue(`has both "${twin.name}" and "${name}", which mean the same. Remove one.`);
      });
    })
    .overwrite((params) => ({
      rounds: params.rounds,
      patience: params.patience,
      ...Object.fromEntries(
        given(params).map(({ name, main }) => [main, (params as Record<string, unknown>)[name]]),
      ),
    }));
}
