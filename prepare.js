// npm runs this before it packs the checkout or installs it from git. Only pnpm can link the workspace and build it.
import { execSync } from "node:child_process";

const { npm_config_user_agent: agent = "" } = process.env;
// pnpm runs it too, after each install, and that install is the first step below.
if (!agent.startsWith("pnpm")) {
  // npm's own settings, such as a global or dry run, must not reach the build.
  const isKept = ([name]) => !/^npm_config_(global|dry_run|prefix|local_prefix|omit|json)$/i.test(name);
  const env = { ...Object.fromEntries(Object.entries(process.env).filter(isKept)), CI: "true" };
  // `npm pack --json` owns stdout.
  execSync("npm run setup && npm run build:types", { stdio: ["ignore", 2, 2], env });
}
