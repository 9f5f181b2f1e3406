import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createRng, power, type Table, type Target } from "@foldfarm/core";
import { fitTextEncoder } from "@foldfarm/features";
import { fitTableCoding } from "@foldfarm/text";
import { askPython, formatRatios, inScratchFolder, MACHINE, median, printTable, timed } from "./harness.ts";

interface Peer {
  readonly version: string;
  readonly words: number;
  readonly characters: number;
}

interface Reviews {
  readonly features: Table;
  readonly target: Target;
}

const VOCABULARY = 50_000;
const LETTERS = "eeeeeetttttaaaaooooiiiinnnnsssshhhrrrddlllcumwfgypbvk";

/** Synthetic reviews of 20 to 100 words, which follow Zipf's law. Each word pushes the rating up or down a little. */
function synthReviews(rows: number): Reviews {
  const rng = createRng(0);
  const words = Array.from({ length: VOCABULARY }, (_, rank) => ({
    spelling: Array.from(
      { length: 2 + rng.below(2 + Math.floor(Math.log(rank + 1))) },
      () => LETTERS[rng.below(LETTERS.length)],
    ).join(""),
    push: rng.normal(),
  }));
  const values = new Float64Array(rows);
  const levels = Array.from({ length: rows }, (_, row) => {
    const own = Array.from(
      { length: 20 + rng.below(81) },
      () => words[Math.floor(power(VOCABULARY, rng.uniform())) - 1],
    );
    const mood = own.reduce((sum, { push }) => sum + push, 0) / Math.sqrt(own.length) + 0.7 * rng.normal();
    values[row] = Number(mood > 0);
    return own.map(({ spelling }) => spelling).join(" ");
  });
  return {
    features: {
      rows,
      columns: [],
      texts: [{ name: "review", levels, codes: Int32Array.from(levels.keys()) }],
    },
    target: { task: { kind: "binary", classes: ["bad", "good"] }, values },
  };
}

const peakMegabytes = (): number => process.resourceUsage().maxRSS / 1024;

/** The smaller table goes first, since the process's peak memory can only rise. */
async function printGrowth(rows: number): Promise<void> {
  fitTextEncoder(synthReviews(500));
  const before = peakMegabytes();
  const lines = [];
  for (const count of [Math.round(rows / 10), rows]) {
    const reviews = synthReviews(count);
    const ngrams = (await timed(() => void fitTableCoding(reviews.features))).seconds;
    const whole = (await timed(() => void fitTextEncoder(reviews))).seconds;
    lines.push({
      Rows: count,
      "N-grams": ngrams.toFixed(2),
      "With scores and summaries": whole.toFixed(2),
      "Peak memory, MB": Math.round(peakMegabytes() - before),
    });
  }
  printTable(lines);
}

/** `--rows N` and `--repeats N`. The two sides take turns on the same texts. */
export async function run(flags: string[]): Promise<void> {
  const { values } = parseArgs({
    args: flags,
    options: { rows: { type: "string", default: "200000" }, repeats: { type: "string", default: "3" } },
  });
  const [rows, repeats] = [Number(values.rows), Number(values.repeats)];
  console.log(`${rows} synthetic reviews, in CPU seconds. ${MACHINE}\n`);
  await printGrowth(rows);

  const { features } = synthReviews(rows);
  await inScratchFolder(async (folder) => {
    const path = join(folder, "texts.json");
    writeFileSync(path, JSON.stringify(features.texts![0].levels));
    const [peers, ours]: [Peer[], number[]] = [[], []];
    while (ours.length < repeats) {
      peers.push(askPython<Peer>("text.py", { path }));
      ours.push((await timed(() => void fitTableCoding(features))).seconds);
    }
    const peerSeconds = {
      "words and pairs": peers.map(({ words }) => words),
      "words, pairs and character n-grams": peers.map(({ words, characters }) => words + characters),
    };
    printTable(
      Object.entries(peerSeconds).map(([ngrams, seconds]) => ({
        [`scikit-learn ${peers[0].version} TF-IDF of`]: ngrams,
        "Its time": median(seconds).toFixed(2),
        "foldfarm, all its n-grams": median(ours).toFixed(2),
        Speed: formatRatios(seconds.map((theirs, repeat) => theirs / ours[repeat])),
      })),
    );
  });
}
