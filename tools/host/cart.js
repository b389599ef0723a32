// Turns the bytes of a raw .wasm into a cart, refusing what the console would
// refuse and saying why. The console itself only logs a window failure.
import wasmparser from 'wasmparser/dist/cjs/WasmParser.js';

import { ABI, MAX_MEMORY_BYTES, SEED_RANDOM_SIGNATURE, formatSignature } from './abi.js';
import { InputError, messageOf } from './errors.js';
import { allowRecords } from './init-record.js';
import { exportGlobals, isRepeatable } from './repeatable.js';

export const MAX_CART_BYTES = 16 * 1024 * 1024;
const MAX_MEMORY_PAGES = MAX_MEMORY_BYTES / 65536;

const { BinaryReader, BinaryReaderState: State, ExternalKind, SectionCode, TypeKind } = wasmparser;

/** @type {Record<number, string>} */
const TYPE_NAMES = {
  [TypeKind.i32]: 'i32',
  [TypeKind.i64]: 'i64',
  [TypeKind.f32]: 'f32',
  [TypeKind.f64]: 'f64',
};

/**
 * @typedef {object} CartImport
 * @property {string} module
 * @property {string} name
 * @property {string} [signature] absent unless it is a function
 *
 * @typedef {object} Declarations
 * @property {CartImport[]} imports
 * @property {Map<string, string>} exportSignatures of the exported functions, by name
 * @property {{ initial: number, maximum?: number }} pages
 * @property {number[]} mutableGlobals their indices; no snapshot holds these
 * @property {number} stackBytes the size of a stack that lies lowest in memory, or else 0
 *
 * @typedef {Declarations & { module: WebAssembly.Module }} Cart
 */

/** @param {wasmparser.Type[]} [types] */
const typeNames = (types = []) => types.map((type) => TYPE_NAMES[type.kind] ?? 'reference');

/** @param {Uint8Array} bytes */
const text = (bytes) => new TextDecoder().decode(bytes);

/**
 * Lists the entries of every section but the code, by parser state.
 * @param {Uint8Array} bytes a valid module
 * @returns {(state: number) => any[]}
 */
function readEntries(bytes) {
  /** @type {{ state: number, result: any }[]} */
  const entries = [];
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(bytes).buffer, 0, bytes.length);
  while (reader.read() && reader.state !== State.ERROR && reader.state !== State.END_WASM) {
    entries.push({ state: reader.state, result: reader.result });
    if (reader.state !== State.BEGIN_SECTION) continue;
    const { id } = /** @type {wasmparser.ISectionInformation} */ (reader.result);
    const wanted =
      id === SectionCode.Data || (id !== SectionCode.Custom && id <= SectionCode.Export);
    if (!wanted) reader.skipSection();
  }
  if (reader.state === State.ERROR) throw reader.error;
  return (state) => entries.filter((entry) => entry.state === state).map(({ result }) => result);
}

/**
 * Linkers make the stack pointer the first global. If no data lies under it, all that does is stack.
 * @param {(state: number) => any[]} entries
 */
function lowestStackBytes(entries) {
  /** @param {number} state */
  const constants = (state) => entries(state).flatMap(({ literal }) => literal ?? []);
  const [top] = constants(State.INIT_EXPRESSION_OPERATOR);
  const data = constants(State.OFFSET_EXPRESSION_OPERATOR);
  const isPointer = entries(State.BEGIN_GLOBAL_SECTION_ENTRY)[0]?.type.mutability;
  return isPointer && data.length && data.every((address) => address >= top) ? Number(top) : 0;
}

/**
 * @param {Uint8Array} bytes a valid module
 * @returns {Declarations}
 */
function readDeclarations(bytes) {
  const entries = readEntries(bytes);
  const types = entries(State.TYPE_SECTION_ENTRY).map(({ params, returns }) =>
    formatSignature(typeNames(params), typeNames(returns)),
  );
  const imports = entries(State.IMPORT_SECTION_ENTRY).map((entry) => ({
    module: text(entry.module),
    name: text(entry.field),
    signature: entry.kind === ExternalKind.Function ? types[entry.funcTypeIndex] : undefined,
  }));
  const functions = [
    ...imports.flatMap(({ signature }) => signature ?? []),
    ...entries(State.FUNCTION_SECTION_ENTRY).map(({ typeIndex }) => types[typeIndex]),
  ];
  return {
    imports,
    exportSignatures: new Map(
      entries(State.EXPORT_SECTION_ENTRY)
        .filter(({ kind }) => kind === ExternalKind.Function)
        .map(({ field, index }) => [text(field), functions[index]]),
    ),
    stackBytes: lowestStackBytes(entries),
    pages: entries(State.MEMORY_SECTION_ENTRY)[0]?.limits ?? { initial: 0 },
    mutableGlobals: entries(State.BEGIN_GLOBAL_SECTION_ENTRY).flatMap(({ type }, index) =>
      type.mutability ? [index] : [],
    ),
  };
}

/**
 * @param {CartImport} entry
 * @param {boolean} seedRandom
 * @returns {string[]} what is wrong with it, if anything
 */
function importProblems({ module, name, signature }, seedRandom) {
  if (module !== 'env' || !signature) {
    return [`imports ${module}.${name}, but the console offers only functions, all in "env"`];
  }
  if (name === 'seed_random' && !seedRandom) {
    return ['imports seed_random, which the console lacks (--seed-random offers it here)'];
  }
  const expected = name === 'seed_random' ? SEED_RANDOM_SIGNATURE : ABI.get(name)?.signature;
  if (!expected) return [`imports ${name}, which the console lacks`];
  if (signature === expected) return [];
  return [`imports ${name}${signature}, but the console's is ${name}${expected}`];
}

/** @param {Cart} cart */
function exportProblems({ module, exportSignatures, pages }) {
  const problems = [];
  const exported = WebAssembly.Module.exports(module);
  if (!exported.some(({ name, kind }) => name === 'memory' && kind === 'memory')) {
    problems.push('does not export its memory as "memory"');
  }
  if (pages.initial > MAX_MEMORY_PAGES) {
    problems.push(`has ${pages.initial} pages of memory; the console allows ${MAX_MEMORY_PAGES}`);
  }
  // The console would skip these in silence, which is never what the author meant.
  for (const name of ['init', 'update', 'render']) {
    const signature = exportSignatures.get(name) ?? '()';
    if (signature !== '()') problems.push(`exports ${name}${signature}, but it must be ${name}()`);
  }
  return problems;
}

/**
 * Compiles and checks a cart. An import of either console version is accepted.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {{ name?: string, seedRandom?: boolean }} [options] `name` opens each message
 * @returns {Promise<Cart>}
 * @throws {InputError} listing every problem
 */
export async function loadCart(bytes, { name = 'the cart', seedRandom = false } = {}) {
  if (text(bytes.subarray(0, 4)) !== '\0asm') {
    throw new InputError(`${name}: not a WebAssembly file (give the raw .wasm, not a .nczx)`);
  }
  /** @type {Cart} */
  let cart;
  try {
    cart = { module: await WebAssembly.compile(bytes), ...readDeclarations(bytes) };
  } catch (error) {
    throw new InputError(`${name}: damaged WebAssembly: ${messageOf(error)}`);
  }
  const problems = [
    ...cart.imports.flatMap((entry) => importProblems(entry, seedRandom)),
    ...exportProblems(cart),
  ];
  if (problems.length) throw new InputError(problems.map((p) => `${name}: ${p}`).join('\n'));

  const exposed = exportGlobals(bytes, cart.mutableGlobals);
  // That fails only if the cart already has an export by one of the names.
  const module = await WebAssembly.compile(exposed).catch(() => undefined);
  if (!module) return cart;
  allowRecords(module, () => isRepeatable(exposed));
  return { ...cart, module };
}
