import { InputError } from "./errors.ts";

/** A JavaScript value in the column `name`, as a file would spell it. A missing value is blank. */
export function textOf(cell: unknown, name: string): string {
  if (cell === null || cell === undefined || Number.isNaN(cell)) return "";
  if (typeof cell === "string") return cell;
  if (typeof cell === "number" || typeof cell === "bigint" || typeof cell === "boolean") return String(cell);
  if (cell instanceof Date) return cell.toJSON() ?? "";
  throw new InputError(
    `Column ${JSON.stringify(name)} has a list or an object in a cell. Give a number, text, a boolean, a Date or null.`,
  );
}
