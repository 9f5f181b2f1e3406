/** What programs need in order to run at all, and foldfarm's own settings for jobs. A final * matches any ending. */
const ALLOWED = [
  "PATH HOME USER LOGNAME TMPDIR TMP TEMP TZ LANG LANGUAGE LC_* XDG_* NO_COLOR",
  "LD_LIBRARY_PATH LD_PRELOAD DYLD_* MALLOC_* SSL_CERT_FILE SSL_CERT_DIR",
  "NODE_OPTIONS NODE_PATH NODE_EXTRA_CA_CERTS NODE_V8_COVERAGE ESBUILD_BINARY_PATH",
  "SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE USERNAME APPDATA LOCALAPPDATA PROGRAMDATA PROCESSOR_*",
  "FOLDFARM_ENGINES FOLDFARM_PLUGINS FOLDFARM_EMBEDDINGS FOLDFARM_CALLER FOLDFARM_DEBUG",
].join(" ");

/**
 * The environment of a job's process. Jobs run plug-ins and native code and need no credentials, so they get only
 * the variables that are listed here or in FOLDFARM_JOB_ENV. Case is ignored, as it is on Windows.
 */
export function jobEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const patterns = `${ALLOWED} ${env.FOLDFARM_JOB_ENV ?? ""}`.toUpperCase().split(/[\s,]+/);
  const isAllowed = (name: string) =>
    patterns.some((pattern) =>
      pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern,
    );
  return Object.fromEntries(Object.entries(env).filter(([name]) => isAllowed(name.toUpperCase())));
}
