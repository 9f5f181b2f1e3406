import { type Page, pageView } from "@foldfarm/charts";

/** Draws the page for the data that was pasted into the file. */
export function show<Data>(describe: (data: Data) => Page): void {
  const page = describe(JSON.parse(document.getElementById("data")!.textContent) as Data);
  document.title = `${page.title} · foldfarm ${page.kind.toLowerCase()}`;
  document.body.append(pageView(page));
}
