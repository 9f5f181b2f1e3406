export * from "./stellar.ts";
