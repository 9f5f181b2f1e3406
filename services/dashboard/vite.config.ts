import { defineConfig } from "vite";

export default defineConfig({
  root: "src/page",
  logLevel: "error",
  build: { outDir: "../../dist/dashboard", emptyOutDir: true, reportCompressedSize: false },
});
