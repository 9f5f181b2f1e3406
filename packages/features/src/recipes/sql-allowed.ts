const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/**
 * The allowed kinds of node in DuckDB's syntax tree. Subqueries, windows, lambdas, `*` and parameters are not
 * among them.
 */
export const ALLOWED_CLASSES = words(`
  BETWEEN CASE CAST COLUMN_REF COMPARISON CONJUNCTION CONSTANT FUNCTION OPERATOR TYPE
`);

export const ALLOWED_OPERATORS = words(`
  COMPARE_IN COMPARE_NOT_IN OPERATOR_COALESCE OPERATOR_IS_NOT_NULL OPERATOR_IS_NULL OPERATOR_NOT
`);

export const ALLOWED_TYPES = words(`
  bigint bool boolean decimal double float int integer numeric real smallint string text tinyint varchar
`);

/**
 * Each allowed function is deterministic, takes time in proportion to its arguments' size, and returns no
 * more text than it is given. That rules out repeat, lpad and replace. It also rules out LIKE, which
 * backtracks; DuckDB's regexp functions do not.
 */
export const ALLOWED_FUNCTIONS = words(`
  + - * / // % ** ^ ||
  abs acos asin atan atan2 cbrt ceil ceiling cos cosh degrees exp floor greatest isfinite isinf isnan least
  ln log log10 log2 nullif pi pow power radians round sign sin sinh sqrt tan tanh trunc
  concat contains ends_with instr left length lower ltrim position regexp_extract regexp_full_match
  regexp_matches right rtrim split_part starts_with strpos substr substring trim upper
`);
