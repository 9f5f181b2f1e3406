export * from "./api.ts";
export * from "./monitoring.ts";
export { type Access, checkAccess, createServer, HttpError, listen } from "./server.ts";
