// Prepares a cart so that what its init() did to one instance can be copied to another. Besides
// memory, an instance has globals, which are exported here, and tables and segments, which cannot
// be copied: a cart with any instruction that changes them is not repeatable.
import wasmparser from 'wasmparser/dist/cjs/WasmParser.js';

import { GLOBAL_PREFIX } from './init-record.js';

const { BinaryReader, BinaryReaderState: State, ExternalKind, SectionCode, TypeKind } = wasmparser;
const { OperatorCode: Op } = wasmparser;

const HEADER_BYTES = 8;
const INTEGER_TYPES = [TypeKind.i32, TypeKind.i64];
const HIDDEN_CHANGES = new Set([
  ...[Op.table_set, Op.table_grow, Op.table_fill, Op.table_copy, Op.table_init],
  ...[Op.elem_drop, Op.data_drop],
]);

/** @type {(value: number) => number[]} WebAssembly's encoding of a whole number */
const leb128 = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...leb128(value >>> 7)]);

/** @type {(bytes: Uint8Array, at: number) => [value: number, end: number]} */
function readLeb128(bytes, at) {
  if (!(bytes[at] >= 128)) return [bytes[at], at + 1];
  const [high, end] = readLeb128(bytes, at + 1);
  return [high * 128 + bytes[at] - 128, end];
}

/**
 * The same module, with some globals added to its exports.
 * @param {Uint8Array<ArrayBuffer>} bytes a valid module
 * @param {number[]} globals their indices
 */
export function exportGlobals(bytes, globals) {
  const added = globals.flatMap((index) => {
    const name = new TextEncoder().encode(GLOBAL_PREFIX + index);
    return [name.length, ...name, ExternalKind.Global, ...leb128(index)];
  });
  for (let start = HEADER_BYTES; start < bytes.length;) {
    const [size, body] = readLeb128(bytes, start + 1);
    if (bytes[start] === SectionCode.Export) {
      const [count, first] = readLeb128(bytes, body);
      const entries = bytes.subarray(first, body + size);
      const contents = [...leb128(count + globals.length), ...entries, ...added];
      const section = [SectionCode.Export, ...leb128(contents.length), ...contents];
      const rest = bytes.subarray(body + size);
      const joined = new Uint8Array(start + section.length + rest.length);
      joined.set(bytes.subarray(0, start));
      joined.set(section, start);
      joined.set(rest, start + section.length);
      return joined;
    }
    start = body + size;
  }
  return bytes;
}

/**
 * Whether one memory and some integer globals are all that can change in an instance.
 * @param {Uint8Array} bytes a valid module
 */
export function isRepeatable(bytes) {
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(bytes).buffer, 0, bytes.length);
  let memories = 0;
  try {
    while (reader.read() && reader.state !== State.ERROR && reader.state !== State.END_WASM) {
      const { state, result } = /** @type {{ state: number, result: any }} */ (reader);
      if (state === State.CODE_OPERATOR && HIDDEN_CHANGES.has(result.code)) return false;
      if (state === State.MEMORY_SECTION_ENTRY && ++memories > 1) return false;
      const global = state === State.BEGIN_GLOBAL_SECTION_ENTRY && result.type;
      if (global && global.mutability && !INTEGER_TYPES.includes(global.contentType.kind))
        return false;
      if (state === State.BEGIN_SECTION && result.id === SectionCode.Custom) reader.skipSection();
    }
  } catch {
    return false; // an instruction that the parser does not know
  }
  return reader.state === State.END_WASM;
}
