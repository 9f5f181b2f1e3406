export * from "./api.ts";
export * from "./files.ts";
export type { LoginState } from "./login.ts";
export * from "./monitoring.ts";
export { type Access, checkAccess, createServer, HttpError, listen } from "./server.ts";
