import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { parseExperiment } from "@foldfarm/core";
import { beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { ROOT, scratchFolder, succeed } from "../support/cli.ts";
import { renderReference } from "./reference.ts";

const scratch = scratchFolder();
const inFolder = (folder: string, ending: string) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);
const textOf = (file: string) => readFileSync(join(ROOT, file), "utf8");
const pages = ["README.md", ...inFolder("docs", ".md")];
const blocksOf = (page: string) =>
  [...textOf(page).matchAll(/^```(\w+)( try)?\n(.*?)^```/gms)].map(([, language, tried, text]) => ({
    language,
    tried,
    text,
  }));
const commandsOf = (text: string) =>
  [...text.replaceAll("\\\n", " ").matchAll(/^foldfarm (.*?)\s*(?: #.*)?$/gm)].map(([, command]) => command);

beforeAll(() => succeed(scratch, "synth stellar --rows 400 --out data"));

test("the reference is that of the schemas", async () => {
  await expect(renderReference()).toMatchFileSnapshot(join(ROOT, "docs/reference.md"));
});

test("every link leads somewhere", () => {
  const broken = pages.flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)[^)]*\)/g)]
      .filter(([, path]) => !existsSync(join(ROOT, dirname(page), path)))
      .map(([, path]) => `${page}: ${path}`),
  );
  expect(broken).toEqual([]);
});

test("every whole experiment is valid", () => {
  const texts = [
    ...inFolder("configs", ".yaml").map(textOf),
    ...pages
      .flatMap(blocksOf)
      .filter(({ language }) => language === "yaml")
      .map(({ text }) => text),
  ];
  const experiments = texts.map((text) => parse(text, { merge: true })).filter((value) => value?.data?.train);
  expect(experiments.length).toBeGreaterThan(6);
  for (const experiment of experiments) expect(() => parseExperiment(experiment)).not.toThrow();
});

test("every flag in a command exists", async () => {
  const flags = new Map<string, string[]>();
  for (const command of pages.flatMap(blocksOf).flatMap(({ text }) => commandsOf(text))) {
    const [first, ...words] = command.split(/\s+/);
    const name = command.startsWith("engines install") ? "engines install" : first;
    flags.set(name, [...(flags.get(name) ?? []), ...words.filter((word) => word.startsWith("--"))]);
  }
  for (const [name, used] of flags) {
    const help = (await succeed(scratch, `${name} --help`)).stdout;
    expect(help).toContain(`Usage: foldfarm ${name}`);
    expect(used.filter((flag) => !help.includes(`${flag} `))).toEqual([]);
  }
});

test.each(pages.filter((page) => blocksOf(page).some(({ tried }) => tried)))(
  "the examples of %s run",
  async (page) => {
    const folder = join(scratch, page.replace(/\W/g, "-"));
    cpSync(join(scratch, "data"), folder, { recursive: true });
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(ROOT, join(folder, "node_modules/foldfarm"), "junction");
    for (const { language, text } of blocksOf(page).filter(({ tried }) => tried)) {
      if (language === "sh") {
        for (const command of commandsOf(text)) await succeed(folder, command);
        continue;
      }
      writeFileSync(join(folder, "example.mjs"), text);
      // It ends by itself only if the library has left no handle open.
      const { stdout } = await promisify(execFile)(process.execPath, ["example.mjs"], { cwd: folder });
      expect(stdout).not.toBe("");
    }
  },
);
