/** Whether a number is written like 99, -999 or 999.9, as marks for a missing value often are. */
export function looksLikeNines(value: number): boolean {
  return /^-?9{2,}(\.9+)?$/.test(String(value));
}
