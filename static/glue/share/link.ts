// A parcel's JSON as a fragment, `#/shared/VERSION/LENGTH/DATAz`, where DATA is zlib in base64url.
//
// LENGTH tells a cut-off link from a damaged one, and where a link ends in a sentence. The `z` is never read: it keeps
// a last `-` or `_` from being taken for punctuation.

import { MOST_MEGABYTES, Refusal, VERSION } from "./parcel.ts";

export async function toFragment(json: string): Promise<string> {
  const packed = await new Response(new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"))).blob();
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
  const data = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#/shared/${VERSION}/${data.length}/${data}z`;
}

/** Undoes percent-encoding, however often it was applied, wrapped lines, soft breaks and Markdown's backslashes. */
function unmangled(fragment: string): string {
  const decoded = fragment.replace(/%(?:25)*([0-9a-f]{2})/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return decoded.replace(/[^!-~]|\\/g, "");
}

export async function fromFragment(fragment: string): Promise<string> {
  const [, version, length, data] = unmangled(fragment).match(/shared\/?(\d*)\/?(\d*)(?:\/([\w-]*))?/) ?? [];
  if (Number(version) > VERSION) throw new Refusal("newer", Number(version));
  if (data === undefined) throw new Refusal("cut-early");
  if (data.length < Number(length)) throw new Refusal("cut", data.length, Number(length));
  try {
    const binary = atob(data.slice(0, Number(length)).replaceAll("-", "+").replaceAll("_", "/"));
    return await inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("damaged");
  }
}

/** A browser inflates all that it is given at once, and a byte can become a thousand. */
const SIP_BYTES = 4096;

async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  let offset = 0;
  const sips = new ReadableStream<BufferSource>({
    pull(stream) {
      if (offset >= packed.length) return stream.close();
      stream.enqueue(packed.subarray(offset, offset + SIP_BYTES));
      offset += SIP_BYTES;
    },
  });
  const reader = sips.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_MEGABYTES * 1e6) throw new Refusal("too-large", MOST_MEGABYTES);
    parts.push(part.value);
  }
  return new Blob(parts).text();
}
