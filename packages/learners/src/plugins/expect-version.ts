/**
 * Throws unless a plug-in has the version that a job names. Otherwise the results of the new code would be stored under
 * the old code's version. It is no InputError, because another worker may still have the right version.
 */
export function expectVersion(name: string, found: string, expected = found): void {
  if (found === expected) return;
  throw new Error(
    `The plug-in "${name}" has changed since the run began: it is version ${found}, and the run uses ${expected}. ` +
      "Undo the change, or run the experiment again.",
  );
}
