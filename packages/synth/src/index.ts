export * from "./stellar.ts";
export * from "./ariel/index.ts";
export * from "./marker.ts";
