import { copyFile, mkdir } from "node:fs/promises";

await mkdir("dist", { recursive: true });
await copyFile("../../infra/engines.yaml", "dist/engines.yaml");
