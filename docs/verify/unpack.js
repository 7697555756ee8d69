// From a file or a link's fragment to parsed JSON, piece by piece, so that a bomb is never held whole.
"use strict";
/* exported readFile, readFragment */

/** @typedef {{root: Json, oddNumber: string | null}} Parsed */
/** @typedef {AsyncIterable<Uint8Array<ArrayBuffer>>} Pieces */

const READ_BYTES = 2 ** 20;
/** A browser unpacks all that it is handed at once, which can give a thousand times as much. */
const PACKED_BYTES = 2 ** 14;

/**
 * @param {Blob} file
 * @param {Pace} pace
 */
async function readFile(file, pace) {
  if (file.size > LIMITS.fileBytes) throw new Refusal("fileBytes", LIMITS.fileBytes);
  const [first, second] = await bytesOf(file.slice(0, 2));
  return readBlob(file, first === 0x1f && second === 0x8b ? "gzip" : null, pace);
}

/**
 * @param {string} fragment without its `#`
 * @param {Pace} pace
 */
async function readFragment(fragment, pace) {
  if (/[^\w-]/.test(fragment)) throw new Refusal("linkLetters");
  if (fragment.length % 4 === 1) throw new Refusal("linkCutOff");
  const binary = atob(fragment.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  return readBlob(new Blob([bytes]), "deflate-raw", pace);
}

/**
 * @param {Blob} blob
 * @param {"gzip" | "deflate-raw" | null} packing
 * @param {Pace} pace
 * @returns {Promise<Parsed>}
 */
async function readBlob(blob, packing, pace) {
  let read = 0;
  async function* stored() {
    const step = packing ? PACKED_BYTES : READ_BYTES;
    while (read < blob.size) {
      const bytes = await bytesOf(blob.slice(read, read + READ_BYTES));
      if (bytes.length === 0) throw new Refusal("fileGone");
      for (let at = 0; at < bytes.length; at += step) {
        const piece = bytes.subarray(at, at + step);
        read += piece.length;
        yield piece;
      }
    }
  }
  const parser = new JsonParser();
  for await (const text of decoded(packing ? unpacked(stored(), packing) : stored())) {
    parser.push(text);
    if (pace.isDue()) await pace.rest("reading", read / blob.size);
  }
  return { root: parser.finish(), oddNumber: parser.oddNumber };
}

/** @param {Blob} blob */
async function bytesOf(blob) {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new Refusal("fileGone");
  }
}

/**
 * @param {AsyncIterator<Uint8Array<ArrayBuffer>>} packed
 * @param {"gzip" | "deflate-raw"} packing
 * @returns {Pieces}
 */
async function* unpacked(packed, packing) {
  const source = new ReadableStream({
    async pull(controller) {
      const { done, value } = await packed.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  const reader = source.pipeThrough(decompressor(packing)).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(packing === "gzip" ? "gzipDamaged" : "linkCutOff");
  } finally {
    // This rejects with the error that was reported above, if there was one.
    reader.cancel().catch(() => {});
  }
}

/** @param {"gzip" | "deflate-raw"} packing */
function decompressor(packing) {
  try {
    return new DecompressionStream(packing);
  } catch {
    throw new Refusal("oldBrowser");
  }
}

/** @param {Pieces} pieces */
async function* decoded(pieces) {
  /** @type {TextDecoder | undefined} */
  let decoder;
  /** @type {number[]} */
  const start = [];
  let size = 0;
  for await (let piece of pieces) {
    size += piece.length;
    if (size > LIMITS.fileBytes) throw new Refusal("unpackedBytes", LIMITS.fileBytes);
    if (!decoder) {
      // Two bytes tell the encoding, and a piece may be shorter.
      const needed = 2 - start.length;
      start.push(...piece.subarray(0, needed));
      if (start.length < 2) continue;
      decoder = decoderFor(start);
      yield decode(decoder, Uint8Array.from(start));
      piece = piece.subarray(needed);
    }
    yield decode(decoder, piece);
  }
  yield decoder ? decode(decoder) : String.fromCharCode(...start);
}

/** @param {number[]} start */
function decoderFor([first, second]) {
  const mark = (first << 8) | second;
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding, { fatal: true });
}

/**
 * @param {TextDecoder} decoder
 * @param {Uint8Array} [bytes] none at the end
 */
function decode(decoder, bytes) {
  try {
    return decoder.decode(bytes, { stream: bytes !== undefined });
  } catch {
    throw new Refusal("notText");
  }
}
