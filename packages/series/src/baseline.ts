/** What is taken out of a target: the learner gets (target − value) / unit for each row. */
export interface Baseline {
  readonly values: Float64Array;
  /** The size of each row's series, so that large and small series teach the learner in the same terms. */
  readonly units: Float64Array;
}
