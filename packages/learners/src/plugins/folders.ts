import { delimiter, extname, join, resolve } from "node:path";
import { InputError, suggest } from "@foldfarm/core";
import { namesIn } from "../engines/environment.ts";

const ENGINE_PREFIX = "plugin:";
/**
 * A plug-in's name has no dot and no leading underscore, so `_helpers.ts` and `mine.test.ts` are not
 * plug-ins.
 */
const PLUGIN_FILE = /^[a-z\d][\w-]*\.(ts|mts|js|mjs|py)$/i;

export function pluginEngine(name: string): string {
  return ENGINE_PREFIX + name;
}

export function pluginNameOf(engine: string): string | undefined {
  return engine.startsWith(ENGINE_PREFIX) ? engine.slice(ENGINE_PREFIX.length) : undefined;
}

function pluginFolders(): string[] {
  return (process.env.FOLDFARM_PLUGINS || "plugins")
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => resolve(folder));
}

function installedPlugins(): { name: string; file: string }[] {
  return [...new Set(pluginFolders())].flatMap((folder) =>
    namesIn(folder)
      .filter((file) => PLUGIN_FILE.test(file))
      .map((file) => ({ name: file.slice(0, -extname(file).length), file: join(folder, file) })),
  );
}

export function pluginNames(): string[] {
  return [...new Set(installedPlugins().map(({ name }) => name))];
}

/**
 * Finds a plug-in's file. The name is compared with the installed files and is never joined to a path, so it
 * cannot reach any other file.
 */
export function pluginFile(name: string): string {
  const files = installedPlugins().flatMap((plugin) => (plugin.name === name ? [plugin.file] : []));
  if (files.length === 1) return files[0];
  if (files.length > 1) throw new InputError(`Two plug-ins share one name: ${files.join(" and ")}.`);
  const others = pluginNames();
  throw new InputError(
    `There is no plug-in ${JSON.stringify(name)} in ${pluginFolders().join(" or ")}.` +
      (others.length > 0 ? ` ${suggest(name, others)}` : ""),
  );
}
