// Names the field at an address, from a build's DWARF as llvm-dwarfdump prints it.

/**
 * @typedef {{ tag: string, attributes: Record<string, string>, children: Entry[] }} Entry
 *
 * @typedef {object} Field
 * @property {string} name such as `root.state.app.game.players[2].gold`
 * @property {number} address of its first byte
 * @property {number} size
 * @property {string} encoding DWARF's: signed, unsigned, float and so on
 * @property {number} [bits] how many of them a bit-field has
 * @property {number} [shift] how many lie below a bit-field
 *
 * @typedef {{ name: string, type: Entry, address: number, offset: number, size: number }} Piece
 */

const POINTER_BYTES = 4;

/** @param {Entry} entry */
const nameOf = (entry) => entry.attributes.name?.slice(1, -1);

/** @type {(entry: Entry, attribute: string) => number} NaN if it has none. */
const numberOf = (entry, attribute) => parseInt(entry.attributes[attribute]);

/** @type {(entry: Entry, tag: string) => Entry[]} */
const childrenOf = (entry, tag) => entry.children.filter((child) => child.tag === tag);

/** @param {Entry} array */
const lengthsOf = (array) =>
  childrenOf(array, 'subrange_type').map((range) => numberOf(range, 'count') || 0);

/**
 * Where a member of this size lies. Newer compilers count a bit-field's place up from the start of
 * the structure, and older ones down from the top of its own bytes.
 * @type {(member: Entry, size: number) => { offset: number, bits: number, shift: number }}
 */
function placeOf(member, size) {
  const bits = numberOf(member, 'bit_size');
  const first = numberOf(member, 'data_bit_offset');
  const width = 8 * size;
  if (first >= 0) return { offset: size * Math.floor(first / width), bits, shift: first % width };
  const offset = numberOf(member, 'data_member_location') || 0;
  return { offset, bits, shift: width - numberOf(member, 'bit_offset') - bits };
}

export class Layout {
  /** @type {Map<number, Entry>} */
  #entries = new Map();
  /** @type {Piece[]} */
  #pieces = [];

  /** @param {string} dump the output of `llvm-dwarfdump --debug-info` */
  constructor(dump) {
    /** @type {Entry[]} the newest entry at each depth */
    const open = [];
    const lines = /^(?:(0x\w+):( +)DW_TAG_(\w+)| +DW_AT_(\w+)\t\((.*)\))$/gm;
    for (const [, offset, indent, tag, attribute, value] of dump.matchAll(lines)) {
      if (attribute) {
        open[open.length - 1].attributes[attribute] = value;
        continue;
      }
      const entry = { tag, attributes: {}, children: [] };
      open.length = indent.length >> 1;
      open.at(-1)?.children.push(entry);
      open.push(entry);
      this.#entries.set(Number(offset), entry);
    }
    for (const entry of this.#entries.values()) if (entry.tag === 'variable') this.#place(entry);
  }

  /**
   * The innermost field that holds some bits of a byte. Of a union's members it takes the first that does.
   * @param {number} address
   * @param {number} [mask] which bits, where bit-fields share the byte
   * @returns {Field | undefined}
   */
  fieldAt(address, mask = 0xff) {
    const piece = this.#pieces.find((p) => address >= p.address && address < p.address + p.size);
    if (!piece) return undefined;
    return this.#descend(piece.name, piece.type, piece.address - piece.offset, address, mask);
  }

  /**
   * The optimiser may scatter a variable in pieces, and the linker marks one that it has dropped.
   * @param {Entry} variable
   */
  #place(variable) {
    const [name, type] = [nameOf(variable), this.#typeOf(variable)];
    if (!name || !type) return;
    let [offset, address] = [0, NaN];
    const location = variable.attributes.location ?? '';
    for (const step of location.split(', ')) {
      const [operation, operand] = step.split(' ');
      if (operation === 'DW_OP_piece') {
        const size = Number(operand);
        if (address > 0) this.#pieces.push({ name, type, address, offset, size });
        [offset, address] = [offset + size, NaN];
      } else if (operation === 'DW_OP_addr') address = Number(operand);
      else if (operation === 'DW_OP_deref_size') return this.#placeFlag(name, address);
      else address = NaN;
    }
    if (address > 0) this.#pieces.push({ name, type, address, offset, size: this.#sizeOf(type) });
  }

  /**
   * A variable that takes only two values may be shrunk to a flag that chooses between them.
   * @type {(name: string, address: number) => void}
   */
  #placeFlag(name, address) {
    const type = { tag: 'base_type', attributes: { byte_size: '1' }, children: [] };
    if (address > 0) this.#pieces.push({ name, type, address, offset: 0, size: 1 });
  }

  /**
   * Sees through typedefs and qualifiers.
   * @type {(entry: Entry) => Entry | undefined}
   */
  #typeOf(entry) {
    const type = this.#entries.get(numberOf(entry, 'type'));
    return type && /^(typedef|const|volatile|atomic)/.test(type.tag) ? this.#typeOf(type) : type;
  }

  /** @type {(type: Entry | undefined) => number} */
  #sizeOf(type) {
    if (type?.tag === 'pointer_type') return POINTER_BYTES;
    if (type?.tag !== 'array_type') return (type && numberOf(type, 'byte_size')) || 0;
    return lengthsOf(type).reduce((size, n) => size * n, this.#sizeOf(this.#typeOf(type)));
  }

  /** @type {(name: string, type: Entry, start: number, address: number, mask: number) => Field} */
  #descend(name, type, start, address, mask) {
    const element = type.tag === 'array_type' && this.#typeOf(type);
    if (element) {
      let stride = this.#sizeOf(type);
      for (const length of lengthsOf(type)) {
        stride /= length;
        const index = Math.floor((address - start) / stride);
        name += `[${index}]`;
        start += index * stride;
      }
      return this.#descend(name, element, start, address, mask);
    }
    if (!/^(structure|union)_type$/.test(type.tag)) {
      const encoding = type.attributes.encoding?.replace('DW_ATE_', '') ?? 'unsigned';
      return { name, address: start, size: this.#sizeOf(type), encoding };
    }
    for (const member of childrenOf(type, 'member')) {
      const field = this.#enter(name, member, start, address, mask);
      if (field) return field;
    }
    return { name: `${name} (padding)`, address, size: 1, encoding: 'unsigned' };
  }

  /** @type {(name: string, member: Entry, start: number, address: number, mask: number) => Field | undefined} */
  #enter(name, member, start, address, mask) {
    const type = this.#typeOf(member);
    const size = this.#sizeOf(type);
    const path = nameOf(member) ? `${name}.${nameOf(member)}` : name;
    const { offset, bits, shift } = placeOf(member, size);
    const at = start + offset;
    if (!type || address < at || address >= at + size) return undefined;

    const field = this.#descend(path, type, at, address, mask);
    if (!bits) return field;
    const touched = (BigInt(mask) << BigInt(8 * (address - at))) >> BigInt(shift);
    return BigInt.asUintN(bits, touched) ? { ...field, bits, shift } : undefined;
  }
}
