// What a profile looks like. Pages import this, so nothing here may need Node.
export * from "./columns.ts";
export type * from "./profile.ts";
