/** Limits on a blend, such as its size and its time for one row. */
export interface Caps {
  readonly limits: readonly number[];
  /** Each model's costs, in the order of `limits`. */
  readonly costs: Readonly<Record<string, readonly number[]>>;
  /** The models that each member needs: its own, and those that it stacks on. */
  readonly needs: Readonly<Record<string, readonly string[]>>;
}

export function fitsCaps({ limits, costs, needs }: Caps, members: readonly string[]): boolean {
  const models = [...new Set(members.flatMap((member) => needs[member]))];
  return limits.every(
    (limit, kind) => models.reduce((total, model) => total + costs[model][kind], 0) <= limit,
  );
}
