export { readForeignFile } from "./foreign-file.ts";
export { matchRows } from "./match-rows.ts";
export { readImport } from "./read-import.ts";
