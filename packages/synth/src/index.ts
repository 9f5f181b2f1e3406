export * from "./stellar.ts";
export * from "./ariel/index.ts";
