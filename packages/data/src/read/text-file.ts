import { createReadStream } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError, messageOf } from "@foldfarm/core";
import { converterFor } from "../encoding.ts";
import { isGzipped, unreadable, type DataFile } from "../file.ts";
import { LIMITS } from "../limits.ts";

const CHUNK_BYTES = 2 ** 20;
/** A small file may unpack to this size however well it compresses. */
const ALWAYS_UNPACKED_BYTES = 20e6;

export const NOT_UTF8 =
  'it is not UTF-8 text. Save it as UTF-8 ("CSV UTF-8" in Excel), or name its encoding with "data.encoding" or ' +
  "--encoding, such as windows-1252 or utf-16.";

const needsDecoding = ({ encoding }: DataFile): boolean =>
  encoding !== undefined && !/^utf-?8$/i.test(encoding);

async function* unpackedBytes(file: DataFile): AsyncGenerator<Buffer, void> {
  const stream = createReadStream(file.path);
  if (!isGzipped(file.name)) return yield* stream as AsyncIterable<Buffer, void>;
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  let unpacked = 0;
  try {
    // The loop sees any error, as it is thrown by the last stream.
    for await (const bytes of pipeline(stream, gunzip, () => {}) as AsyncIterable<Buffer>) {
      unpacked += bytes.length;
      if (unpacked > Math.max(ALWAYS_UNPACKED_BYTES, LIMITS.unpackedRatio * stream.bytesRead)) {
        throw unreadable(
          file,
          `it unpacks to over ${LIMITS.unpackedRatio} times its size, which is the limit. Check it for blank lines ` +
            `and huge cells or, if it is right, unpack it first.`,
        );
      }
      yield bytes;
    }
  } catch (error) {
    throw error instanceof InputError ? error : unreadable(file, `${messageOf(error)}. Save it again.`);
  }
}

/** A text file's content as UTF-8, unpacked and decoded from its stated encoding. */
export async function* utf8Bytes(file: DataFile): AsyncGenerator<Buffer, void> {
  if (!needsDecoding(file)) return yield* unpackedBytes(file);
  const [encoding, quoted] = [file.encoding!, JSON.stringify(file.encoding)];
  const decoder = (await converterFor(encoding)).getDecoder(encoding);
  const encode = (text = ""): Buffer => {
    // The decoder writes this character in place of bytes that the encoding does not have.
    if (!text.includes("\uFFFD")) return Buffer.from(text);
    throw unreadable(file, `it is not ${quoted} text. Name its encoding with "data.encoding" or --encoding.`);
  };
  for await (const bytes of unpackedBytes(file)) yield encode(decoder.write(bytes));
  yield encode(decoder.end());
}

async function* withLineFeeds(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let endedInReturn = false;
  for await (const bytes of chunks) {
    const text = bytes.toString("latin1", endedInReturn && bytes[0] === 0x0a ? 1 : 0);
    endedInReturn = bytes.at(-1) === 0x0d;
    yield Buffer.from(text.replace(/\r\n?/g, "\n"), "latin1");
  }
}

/**
 * Lends `read` the file as plain UTF-8, which is what DuckDB takes: the file itself, or else a temporary copy. With
 * `evenLineEndings`, every line of it ends with a line feed.
 */
export async function* withPlainText<Item>(
  file: DataFile,
  read: (plain: DataFile) => AsyncIterable<Item, void>,
  evenLineEndings = false,
): AsyncGenerator<Item, void> {
  if (!evenLineEndings && !isGzipped(file.name) && !needsDecoding(file)) return yield* read(file);
  const folder = await mkdtemp(join(tmpdir(), "foldfarm-text-"));
  try {
    const path = join(folder, "table");
    await writeFile(path, evenLineEndings ? withLineFeeds(utf8Bytes(file)) : utf8Bytes(file));
    yield* read({ path, name: file.name });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
