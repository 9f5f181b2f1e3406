export * from "./api.ts";
export * from "./monitoring.ts";
export { type Access, checkAccess, createServer, HttpError, isLoopback, listen } from "./server.ts";
