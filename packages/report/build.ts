import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { DATA_SLOT } from "./src/page.ts";

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
  });
  return outputFiles[0].text;
}

const style = await bundle("@foldfarm/charts/style.css");
await mkdir("dist", { recursive: true });
for (const name of ["report", "profile", "comparison", "evaluation", "explanation"]) {
  const script = await bundle(`src/browser/${name}.ts`);
  const digest = createHash("sha256").update(script).digest("base64");
  // The content security policy lets only this script run, and lets nothing be fetched.
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>foldfarm ${name}</title>
<style>${style}</style>
</head>
<body>
<noscript><p class="empty">This page draws its charts with JavaScript, which is turned off.</p></noscript>
<script type="application/json" id="data">${DATA_SLOT}</script>
<script>${script}</script>
</body>
</html>
`;
  await writeFile(`dist/${name}-page.html`, page);
}
