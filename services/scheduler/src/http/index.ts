export * from "./api.ts";
export * from "./files.ts";
export * from "./http-error.ts";
export type { LoginState } from "./login.ts";
export * from "./monitoring.ts";
export * from "./openapi.ts";
export { type Access, checkAccess, createServer, listen } from "./server.ts";
export { uploadSchema } from "./setup-schema.ts";
export { acceptUploads } from "./uploads.ts";
