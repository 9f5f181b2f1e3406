import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, sep } from "node:path";

interface Manifest {
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly optionalDependencies?: Readonly<Record<string, string>>;
}

/** What Node never loads: types, source maps, docs, tests, and the extensions that PGlite can install. */
const UNUSED = /\.(map|[cm]?ts|md|tar\.gz)$|(^|\/)(tests?|docs|examples?|benchmarks?|dist-es|\.github)\//i;
const LICENCE = /(^|\/)(licen[cs]e|notice|copying)[^/]*$/i;

/** The files below a folder, by their relative paths with forward slashes. */
export function filesIn(folder: string): Map<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(files.sort().map((file) => [relative(folder, file).replaceAll(sep, "/"), file]));
}

/** The folders of the packages that a package depends on. An optional one for another platform is not installed. */
function dependenciesOf(folder: string): Map<string, string> {
  const file = join(folder, "package.json");
  const { dependencies = {}, optionalDependencies = {} } = JSON.parse(readFileSync(file, "utf8")) as Manifest;
  const found = new Map<string, string>();
  for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
    const places = createRequire(file).resolve.paths(`${name}/package.json`) ?? [];
    const place = places.map((modules) => join(modules, name)).find(existsSync);
    if (place !== undefined) found.set(name, realpathSync(place));
    else if (!(name in optionalDependencies))
      throw new Error(`${name} is not installed. Run "npm run setup".`);
  }
  return found;
}

/**
 * The installed dependencies of the package in `root`, at the versions of the lock file. pnpm links them, and a wheel
 * cannot hold links. So they are laid out as npm would: at the top, or below their user if two versions are needed.
 */
export function dependencyFiles(root: string): Map<string, string> {
  const files = new Map<string, string>();
  const top = new Map<string, string>();
  const pending = [{ folder: root, place: "", nested: new Map<string, string>() }];
  for (const user of pending) {
    const needed = [...dependenciesOf(user.folder)];
    const lacking = needed.filter(([name, folder]) => (user.nested.get(name) ?? top.get(name)) !== folder);
    const nested = new Map([...user.nested, ...lacking.filter(([name]) => top.has(name))]);
    for (const [name, folder] of lacking) {
      const isNested = top.has(name);
      if (!isNested) top.set(name, folder);
      const place = `${isNested ? user.place : ""}node_modules/${name}/`;
      pending.push({ folder, place, nested: isNested ? nested : new Map<string, string>() });
      for (const [path, file] of filesIn(folder))
        if (LICENCE.test(path) || !UNUSED.test(path)) files.set(place + path, file);
    }
  }
  return files;
}
