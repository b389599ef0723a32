// Runs inside Tiled, which has no other way to be scripted from outside: "exporting" a map in this
// format does the jobs that the map's "jobs" property lists, and writes what each one threw.
const EDITS = {
  set: (map, name, value) => map.setProperty(name, value),
  remove: (map, name) => map.removeProperty(name),
  addLayer: (map) => map.addLayer(new TileLayer()),
  resize(map, width, height) {
    map.setSize(width, height);
    Object.assign(map.layerAt(0), { width, height });
  },
  paint(map, x, y, mark, flags) {
    const edit = map.layerAt(0).edit();
    const tile = Array.from(map.tilesets[0].tiles).find((each) => each.property('mark') === mark);
    edit.setTile(x, y, tile || null, flags || 0);
    edit.apply();
  },
};

function run({ from, to, edits }) {
  try {
    const format = tiled.mapFormat(from.split('.').pop());
    const map = format.read(from);
    for (const edit of edits) EDITS[edit[0]](map, ...edit.slice(1));
    return format.write(map, to) || '';
  } catch (error) {
    return error.message;
  }
}

tiled.registerMapFormat('jobs', {
  name: 'jobs',
  extension: 'jobs',
  write(map, path) {
    const file = new TextFile(path, TextFile.WriteOnly);
    file.write(JSON.stringify(JSON.parse(map.property('jobs')).map(run)));
    file.commit();
  },
});
