// Lets the Tiled map editor open and save .room and .block files. `make tiled` installs it, with
// the tile set. Settings and comments are the map's custom properties.
import { readSheet, writeSheet } from './sheet.mjs';

const TILESET = 'ext:plummet/marks.tsx';
const MAX_BYTES = 65536;

// The text as it was opened, from which a save takes its layout. It sorts last in Tiled's panel.
const SOURCE = '~ as opened';

const NEW_ROOM = `chapters: mines
role: plain

############
#..........#
#..........#
#..........#
#..........#
o..........o
o..........o
o..........o
o....E.....o
############
`;

// TextFile would drop a byte-order mark and change line ends, so these go by bytes.
/** @param {string} path */
function readText(path) {
  const file = new BinaryFile(path, BinaryFile.ReadOnly);
  const bytes = Array.from(new Uint8Array(file.read(MAX_BYTES + 1)));
  file.close();
  if (bytes.length > MAX_BYTES) throw new Error(`1: larger than ${MAX_BYTES} bytes`);
  try {
    return decodeURIComponent(
      bytes.map((byte) => `%${(256 + byte).toString(16).slice(1)}`).join(''),
    );
  } catch (_) {
    throw new Error('1: not UTF-8 text; save it as UTF-8');
  }
}

/** @type {(path: string, text: string) => void} The old file stays until the new one is whole. */
function writeText(path, text) {
  const bytes = (encodeURIComponent(text).match(/%..|./g) || []).map((piece) =>
    piece.length > 1 ? parseInt(piece.slice(1), 16) : piece.charCodeAt(0),
  );
  const file = new BinaryFile(path, BinaryFile.WriteOnly);
  file.write(new Uint8Array(bytes).buffer);
  file.commit();
}

function loadMarks() {
  const tileset = /** @type {TilesetFormat} */ (tiled.tilesetFormat('tsx')).read(TILESET);
  const tiles = Array.from(tileset.tiles).filter((tile) => tile.property('mark'));
  return { tileset, tiles, marks: tiles.map((tile) => tile.property('mark')).join('') };
}

/**
 * An erased tile is air. A slope or a dart trap can face left or right, and no other way.
 * @type {(layer: TileLayer, x: number, y: number) => string}
 */
function markAt(layer, x, y) {
  const tile = layer.tileAt(x, y);
  if (!tile) return '.';
  const flags = layer.flagsAt(x, y);
  const [mark, mirrored] = [tile.property('mark'), tile.property('mirrored')];
  if (!mark) throw new Error(`the tile at ${x}, ${y} is not one of Plummet's marks`);
  if (mark !== mirrored && flags & (Tile.FlippedVertically | Tile.FlippedAntiDiagonally)) {
    throw new Error(`the ${mark} at ${x}, ${y} is rotated or upside down`);
  }
  return String(flags & Tile.FlippedHorizontally ? mirrored : mark);
}

/** @param {string} source */
function mapOf(source) {
  const { tileset, tiles, marks } = loadMarks();
  const { rows, values } = readSheet(source, marks);

  const map = new TileMap();
  map.setSize(rows[0].length, rows.length);
  map.setTileSize(tileset.tileWidth, tileset.tileHeight);
  map.addTileset(tileset);
  for (const name of Object.keys(values)) map.setProperty(name, values[name]);
  map.setProperty(SOURCE, source);

  const layer = new TileLayer('Marks');
  layer.width = map.width;
  layer.height = map.height;
  const edit = layer.edit();
  rows.forEach((row, y) => {
    row.split('').forEach((mark, x) => edit.setTile(x, y, tiles[marks.indexOf(mark)]));
  });
  edit.apply();
  map.addLayer(layer);
  return map;
}

/** @type {(map: TileMap, path: string) => undefined} */
function writeMap(map, path) {
  if (map.layerCount !== 1 || !map.layerAt(0).isTileLayer || map.infinite) {
    throw new Error('a room is one tile layer, of a fixed size');
  }
  const layer = /** @type {TileLayer} */ (map.layerAt(0));
  const rows = Array.from({ length: map.height }, (_row, y) =>
    Array.from({ length: map.width }, (_mark, x) => markAt(layer, x, y)).join(''),
  );
  /** @type {Record<string, string>} */
  const values = Object.create(null);
  for (const name of Object.keys(map.properties())) {
    if (name !== SOURCE) values[name] = String(map.property(name));
  }
  const source = String(map.property(SOURCE) || '');
  writeText(path, writeSheet(source, loadMarks().marks, { rows, values }));
  return undefined;
}

for (const extension of ['room', 'block']) {
  tiled.registerMapFormat(extension, {
    name: `Plummet ${extension}`,
    extension,
    read(path) {
      try {
        return mapOf(readText(path));
      } catch (error) {
        throw new Error(`${path}:${/** @type {Error} */ (error).message}`);
      }
    },
    write: writeMap,
  });
}

// Tiled's own New Map would have no marks to paint with. Run from a command line, it has no menus.
if (tiled.menus.includes('File')) {
  const action = tiled.registerAction('NewPlummetRoom', () => {
    tiled.activeAsset = mapOf(NEW_ROOM);
  });
  action.text = 'New Plummet Room';
  tiled.extendMenu('File', [{ action: 'NewPlummetRoom', before: 'Open' }]);
}
