import stubborn from "stubborn-fs";

const PATIENCE_MS = 5000;

/**
 * Renames a file, and tries again for a few seconds while it is busy. Windows refuses with EPERM or EBUSY
 * while a virus scanner or an indexer has either file open, which is common just after a file is written.
 */
export function renamePatiently(from: string, to: string): Promise<void> {
  return stubborn.retry.rename({ timeout: PATIENCE_MS })(from, to);
}
