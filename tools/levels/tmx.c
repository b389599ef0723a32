#include "tools/levels/tmx.h"

#include "tools/text/lines.h"

#include <gio/gio.h>

#define MAX_FILE_BYTES (16 << 20)
#define FLIP_BITS 0xF0000000U

typedef struct {
    const char *path;
    guint64 width, height, first_id;
    int tilesets, layers;
    char *encoding, *compression;
    GArray *ids; // guint32: a tile's number among all tilesets, or 0 for none
} Map;

#define REFUSE(map, error, ...) problem(error, (map)->path, 0, 0, __VA_ARGS__)

typedef struct {
    const char **names, **values;
} Attributes;

static const char *text_of(Attributes attributes, const char *name) {
    for (int i = 0; attributes.names[i]; i++) {
        if (g_str_equal(attributes.names[i], name)) {
            return attributes.values[i];
        }
    }
    return "";
}

static guint64 number_of(Attributes attributes, const char *name) {
    return g_ascii_strtoull(text_of(attributes, name), NULL, 10);
}

static void start_map(Map *map, Attributes attributes, GError **error) {
    map->width = number_of(attributes, "width");
    map->height = number_of(attributes, "height");
    if (!g_str_equal(text_of(attributes, "orientation"), "orthogonal") ||
        number_of(attributes, "infinite")) {
        REFUSE(map, error, "in Map Properties, choose Orthogonal, and turn Infinite off");
    } else if (number_of(attributes, "tilewidth") != TILE_PX ||
               number_of(attributes, "tileheight") != TILE_PX) {
        REFUSE(map, error, "tiles must be %dx%d; see TILE_PX_SHIFT in engine/config.h", TILE_PX,
               TILE_PX);
    } else if (map->width > MAP_MAX_WIDTH || map->height > MAP_MAX_HEIGHT) {
        REFUSE(map, error, "a map may be %dx%d tiles; see MAP_MAX_WIDTH in engine/config.h",
               MAP_MAX_WIDTH, MAP_MAX_HEIGHT);
    }
}

static bool is_inside(GMarkupParseContext *context, const char *parent) {
    const GSList *above = g_markup_parse_context_get_element_stack(context)->next;
    return above && g_str_equal(above->data, parent);
}

static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, void *data, GError **error) {
    Map *map = data;
    const Attributes attributes = {names, values};
    if (g_str_equal(element, "map")) {
        start_map(map, attributes, error);
    } else if (g_str_equal(element, "tileset")) {
        map->tilesets++;
        map->first_id = number_of(attributes, "firstgid");
    } else if (g_str_equal(element, "data") && is_inside(context, "layer") && !map->layers++) {
        map->encoding = g_strdup(text_of(attributes, "encoding"));
        map->compression = g_strdup(text_of(attributes, "compression"));
    } else if (g_str_equal(element, "tile") && is_inside(context, "data")) {
        const guint32 id = (guint32)number_of(attributes, "gid");
        g_array_append_val(map->ids, id);
    } else if (g_str_equal(element, "object") && map->tilesets > 0 &&
               !g_slist_find_custom((GSList *)g_markup_parse_context_get_element_stack(context),
                                    "tileset", (GCompareFunc)strcmp)) {
        REFUSE(map, error, "it has an object, which the game would not get; draw it as a tile");
    }
}

static void add_csv(Map *map, const char *text) {
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    for (char **word = words; *word; word++) {
        const guint32 id = (guint32)g_ascii_strtoull(*word, NULL, 10);
        g_array_append_val(map->ids, id);
    }
}

static void add_base64(Map *map, const char *text, GError **error) {
    gsize size = 0;
    g_autofree guchar *bytes = g_base64_decode(text, &size);
    const bool gzip = g_str_equal(map->compression, "gzip");
    if (!*map->compression) {
        g_array_append_vals(map->ids, bytes, (guint)(size / sizeof(guint32)));
    } else if (gzip || g_str_equal(map->compression, "zlib")) {
        g_autoptr(GZlibDecompressor) unpacker = g_zlib_decompressor_new(
            gzip ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
        const guint most = (guint)(map->width * map->height) + 1;
        g_array_set_size(map->ids, most);
        gsize read = 0;
        gsize written = 0;
        g_converter_convert(G_CONVERTER(unpacker), bytes, size, map->ids->data,
                            most * sizeof(guint32), G_CONVERTER_INPUT_AT_END, &read, &written,
                            NULL);
        g_array_set_size(map->ids, (guint)(written / sizeof(guint32)));
    } else {
        REFUSE(map, error, "in Map Properties, choose another Tile Layer Format, such as CSV");
    }
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, void *data,
                    GError **error) {
    Map *map = data;
    (void)length;
    if (map->layers != 1 || !is_inside(context, "layer") ||
        !g_str_equal(g_markup_parse_context_get_element(context), "data")) {
        return;
    }
    if (g_str_equal(map->encoding, "csv")) {
        add_csv(map, text);
    } else if (g_str_equal(map->encoding, "base64")) {
        add_base64(map, text, error);
    }
}

static bool parse(Map *map, GError **error) {
    g_auto(GStrv) lines = lines_read(map->path, MAX_FILE_BYTES, error);
    if (!lines) {
        return false;
    }
    g_autofree char *text = g_strjoinv("\n", lines);
    static const GMarkupParser parser = {.start_element = on_start, .text = on_text};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, map, NULL);
    if (!g_markup_parse_context_parse(context, text, -1, error) ||
        !g_markup_parse_context_end_parse(context, error)) {
        if ((*error)->domain == G_MARKUP_ERROR) {
            g_prefix_error(error, "%s: not a map from Tiled: ", map->path);
        }
        return false;
    }
    if (map->layers != 1 || map->tilesets != 1) {
        return REFUSE(map, error,
                      "a level has one tile layer and one tileset, and this has %d and %d",
                      map->layers, map->tilesets);
    }
    return (map->ids->len > 0 && map->ids->len == map->width * map->height) ||
           REFUSE(map, error, "its layer is damaged, or is not the size of the map");
}

static bool add_tiles(const Map *map, GByteArray *tiles, GError **error) {
    for (guint i = 0; i < map->ids->len; i++) {
        const guint32 id = g_array_index(map->ids, guint32, i);
        const guint x = i % (guint)map->width;
        const guint y = i / (guint)map->width;
        if (id & FLIP_BITS) {
            return REFUSE(map, error,
                          "the tile at %u, %u is flipped or turned; draw a tile for that", x, y);
        }
        if (id != 0 && id - map->first_id >= LEVEL_EMPTY) {
            return REFUSE(map, error,
                          "the tile at %u, %u is not among the first %d; see TILE_KIND_BITS in "
                          "engine/config.h",
                          x, y, LEVEL_EMPTY);
        }
        g_byte_array_append(tiles, &(Tile){id ? (Tile)(id - map->first_id) : LEVEL_EMPTY}, 1);
    }
    return true;
}

bool tmx_read(const char *path, Level *level, GByteArray *tiles, GError **error) {
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(guint32));
    Map map = {.path = path, .ids = ids};
    const bool sound = parse(&map, error) && add_tiles(&map, tiles, error);
    level->width = (uint16_t)map.width;
    level->height = (uint16_t)map.height;
    g_free(map.encoding);
    g_free(map.compression);
    return sound;
}
