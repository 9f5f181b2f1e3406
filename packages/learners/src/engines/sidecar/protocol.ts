import type { Readable, Writable } from "node:stream";
import { pack, unpack, type Table } from "@foldfarm/core";
import type { FitRequest } from "../../learner.ts";

/**
 * A sidecar reads calls from its standard input, and writes the replies in the same order to this file
 * descriptor.
 */
export const REPLY_FD = 3;
/**
 * Nothing is sent on this descriptor. It closes when the parent ends for any reason, which tells the sidecar
 * to exit.
 */
export const LIFELINE_FD = 4;

export type Call =
  | { readonly action: "fit"; readonly request: FitRequest<unknown> }
  | { readonly action: "load"; readonly id: number; readonly model: Uint8Array }
  | { readonly action: "predict"; readonly id: number; readonly rows: Table }
  | { readonly action: "dispose"; readonly id: number };

export type Reply = { readonly value: unknown } | { readonly error: string; readonly isInputError: boolean };

const HEADER_BYTES = 4;

/**
 * A message is its length as four little-endian bytes, then its body as CBOR, in which columns are binary
 * arrays.
 */
export function sendMessage(stream: Writable, message: Call | Reply): void {
  const body = pack(message);
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(body.length);
  stream.cork();
  stream.write(header);
  stream.write(body);
  stream.uncork();
}

export function onMessage<Message extends Call | Reply>(
  stream: Readable,
  handle: (message: Message) => void,
): void {
  const header = Buffer.alloc(HEADER_BYTES);
  let [target, filled] = [header, 0];
  stream.on("data", (chunk: Buffer) => {
    for (let used = 0; used < chunk.length;) {
      const copied = chunk.copy(target, filled, used);
      used += copied;
      filled += copied;
      if (filled < target.length) return;
      const complete = target;
      [target, filled] = [complete === header ? Buffer.alloc(header.readUInt32LE()) : header, 0];
      if (complete !== header) handle(unpack<Message>(complete));
    }
  });
}
