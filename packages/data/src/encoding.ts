import { InputError } from "@foldfarm/core";
import type Iconv from "iconv-lite";

/** The library that converts text, once it is known to have this encoding. */
export async function converterFor(encoding: string): Promise<typeof Iconv> {
  const { default: iconv } = await import("iconv-lite");
  if (iconv.encodingExists(encoding)) return iconv;
  throw new InputError(
    `There is no encoding ${JSON.stringify(encoding)}. Give "data.encoding" or --encoding a name such as ` +
      `windows-1252, shift_jis or utf-16.`,
  );
}

/** The text of a table in memory as bytes in `encoding`. A character that the encoding lacks is refused. */
export async function* encodeText(chunks: Iterable<string>, encoding: string): AsyncGenerator<Buffer> {
  const iconv = await converterFor(encoding);
  const encoder = iconv.getEncoder(encoding);
  for (const text of chunks) {
    if (iconv.decode(iconv.encode(text, encoding), encoding) !== text) {
      throw new InputError(
        `A table in memory has a character that ${JSON.stringify(encoding)} lacks. Save the other files as UTF-8, ` +
          `and leave the encoding out.`,
      );
    }
    yield encoder.write(text);
  }
}
