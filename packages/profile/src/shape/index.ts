// The types of a profile, and helpers to read one. Browser pages import this, so nothing here may need Node.
export * from "./columns.ts";
export type * from "./profile.ts";
