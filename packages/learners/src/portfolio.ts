/** What a learner declares to take part in the portfolio, which trains members for a user who names none. */

export type PresetParams = Readonly<Record<string, unknown>>;

/** A named set of parameters that the portfolio may train as a member. */
export interface Preset {
  /** The member's name. It must differ from that of every other learner's presets. */
  readonly name: string;
  /** The parameters for a cell that trains on this many rows. */
  readonly params: (rows: number) => PresetParams;
  /**
   * The percentage of a blend's loss that this preset typically removes. Leave it out, and `pnpm bench portfolio`
   * measures it. State it only for a preset that cannot be measured there, such as one that needs an engine or text.
   */
  readonly worth?: number;
  /** Its place among the presets of all learners, lowest first. A preset without one goes last. */
  readonly order?: number;
  /** Set for the few presets that train when there is no budget. */
  readonly quick?: true;
  /**
   * In place of the best feature view, train on the second best, or on the best without its added columns. This
   * member's errors then differ from the others'.
   */
  readonly view?: "second" | "plain";
  /** The name of a cheaper preset that must finish first, to show whether the learner suits the table. */
  readonly after?: string;
  /** The preset is not used on a table with more rows than this. */
  readonly mostRows?: number;
  /** The preset is used only on a table with a text column, or with one of whole sentences. */
  readonly needs?: "text" | "prose";
}

export interface PortfolioTraits {
  readonly presets: readonly Preset[];
  /** The percentage of a member's own loss that a second seed typically removes. Without it, members get one seed. */
  readonly seedGain?: number;
  /**
   * From this many training rows, its models are about as large as those rows, and slow to predict with. Its members then
   * save one model of all rows, in place of one for each fold.
   */
  readonly refitsFrom?: number;
  /** A preset that is quick enough to try every feature view with. The first learner that has one is used. */
  readonly scout?: Preset;
  /** A preset for learning from other members' predictions. The first learner that has one is used. */
  readonly stacker?: Preset;
  /** Under a budget, `params` are added to every preset if some worker has `engine`. */
  readonly faster?: { readonly engine: string; readonly params: PresetParams };
  /** Makes a preset's parameters cheaper on a table whose shape would waste their detail. */
  coarsen?(params: PresetParams, shape: Record<"rows" | "columns" | "outputs", number>): PresetParams;
}
