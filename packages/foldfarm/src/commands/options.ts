import { Argument, type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import bytes from "bytes";
import parseDuration from "parse-duration";

export function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}

export function milliseconds(text: string): number {
  const duration = /^[\d.]+$/.test(text) ? parseDuration(`${text}s`) : parseDuration(text);
  if (duration !== null && duration >= 0) return duration;
  throw new InvalidArgumentError("Give a time such as 90s, 10m or 2h.");
}

export function byteCount(text: string): number {
  const count = /^[\d.]+ *[kmgt]b$/i.test(text) ? bytes.parse(text) : null;
  if (count !== null) return count;
  throw new InvalidArgumentError("Give a size such as 500MB or 8GB.");
}

export function scoreOrNone(text: string): number | "" {
  if (text === "" || (text.trim() !== "" && Number.isFinite(Number(text)))) return text && Number(text);
  throw new InvalidArgumentError('Give a number such as 0.8132, or "" to remove it.');
}

/** For a flag that may be repeated. */
export const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function commaList(text: string): string[] {
  return text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

export const runArgument = new Argument("<run>", "a run's --out folder, name or id");
export const storeOption = new Option("--store <folder|s3://…>", "where runs and their results are kept")
  .env("FOLDFARM_STORE")
  .default(".foldfarm");
export const queueOption = new Option(
  "--queue <redis://…>",
  "Redis or Valkey, shared with other machines",
).env("FOLDFARM_QUEUE");
export const serverOption = new Option("--server <http://…>", "a scheduler's address").env("FOLDFARM_SERVER");
export const tokenOption = new Option("--token <token>", "the scheduler's token").env("FOLDFARM_TOKEN");
export const positiveOption = new Option("--positive <label>", "the positive class of a binary target");
export const jsonOption = new Option("--json", "print JSON");
export const encodingOption = new Option(
  "--encoding <name>",
  "the text files' encoding, such as windows-1252 (default: UTF-8)",
);
export const outOption = new Option("--out <folder>", "where to write the run's files").default(
  "foldfarm-out",
);
export const noteOption = new Option("--note <text>", "a note to keep with the run");
export const tagsOption = new Option("--tags <a,b>", "words to find the run by").argParser(commaList);
export const workersOption = new Option(
  "--workers <n>",
  "cells to train at once here (default: one per core)",
).argParser(wholeNumber);
export const memoryOption = new Option(
  "--memory <size>",
  "memory for this process and its cells together (default: 80% of this machine's)",
).argParser(byteCount);

type FarmFlags = { out: string; store: string; json?: true; workers?: number; memory?: number } & Partial<
  Record<"queue" | "server" | "token", string>
>;

type ListingFlags = Partial<{ name: string; note: string; tags: string[] }>;

/** A command that gives work to a farm, on this machine or another. */
export function farmCommand(program: Command, name: string, description: string): Command<[], FarmFlags> {
  return program
    .command(name)
    .description(description)
    .optionsGroup("Where it runs and writes:")
    .addOption(outOption)
    .addOption(jsonOption)
    .addOption(workersOption)
    .addOption(memoryOption)
    .addOption(storeOption)
    .addOption(queueOption)
    .addOption(serverOption)
    .addOption(tokenOption)
    .optionsGroup("Options:");
}

/** Such a command whose work is listed as a run. */
export function listedCommand(
  program: Command,
  name: string,
  description: string,
): Command<[], FarmFlags & ListingFlags> {
  return farmCommand(program, name, description)
    .optionsGroup("How it is listed:")
    .option("--name <name>", "the run's name (default: the --out folder's)")
    .addOption(noteOption)
    .addOption(tagsOption)
    .optionsGroup("Options:");
}

type LookupFlags = { store: string } & Partial<Record<"server" | "token", string>>;

/** A command that reads finished runs. It needs a store or a server only for runs that are given by name or id. */
export function readingCommand(
  program: Command,
  name: string,
  description: string,
): Command<[], LookupFlags> {
  return program
    .command(name)
    .description(description)
    .optionsGroup("Where a run's name or id is looked up:")
    .addOption(storeOption)
    .addOption(serverOption)
    .addOption(tokenOption)
    .optionsGroup("Options:");
}

export type TableFlag = { file: string } & Partial<
  Record<"key" | "matches", string[]> & { name: string; time: string | false }
>;

/** Collects flags such as `orders.csv,key=customer,time=placed`. Other commas belong to the file's or a column's name. */
export function relatedTable(text: string, earlier: TableFlag[] = []): TableFlag[] {
  const [file, ...settings] = text.split(/,\s*(key|matches|time|name)=/);
  const table: TableFlag = { file };
  for (let at = 0; at < settings.length; at += 2) {
    const [setting, value] = settings.slice(at, at + 2);
    if (setting === "key" || setting === "matches") (table[setting] ??= []).push(value);
    else if (setting === "name") table.name = value;
    else table.time = orFalse(value);
  }
  return [...earlier, table];
}

export function keyedTable(text: string, earlier?: TableFlag[]): TableFlag[] {
  const tables = relatedTable(text, earlier);
  if (tables[tables.length - 1].key) return tables;
  throw new InvalidArgumentError("Give its key after the file, as in orders.csv,key=customer,time=placed.");
}

export function orFalse(text: string): string | false {
  return text === "false" ? false : text;
}
