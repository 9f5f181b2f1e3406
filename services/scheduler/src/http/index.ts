export * from "./api.ts";
export * from "./monitoring.ts";
export { type Access, checkAccess, createServer, isLoopback, listen } from "./server.ts";
