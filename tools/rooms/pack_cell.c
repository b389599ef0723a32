#include "tools/rooms/pack_cell.h"

#define SHORTEST_RUN 10 // a shorter one saves few bytes, and costs time to paint

BlockRecords block_records_new(void) {
    return (BlockRecords){.bytes = g_byte_array_new(),
                          .offsets = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                           (GDestroyNotify)g_bytes_unref, g_free)};
}

void block_records_free(BlockRecords *records) {
    g_byte_array_unref(records->bytes);
    g_hash_table_unref(records->offsets);
}

static void put(GByteArray *bytes, int value) {
    const guint8 byte = (guint8)value;
    g_byte_array_append(bytes, &byte, 1);
}

// Puts a count of 0, for the caller to raise, and returns where it is.
static guint put_count(GByteArray *bytes) {
    put(bytes, 0);
    return bytes->len - 1;
}

static int run_length(const Tile *tiles, int at) {
    int length = 1;
    while (length < CELL_MAX_RUN && at + length < CELL_TILES && tiles[at + length] == tiles[at]) {
        length++;
    }
    return length;
}

static void put_runs(GByteArray *bytes, const Tile *tiles) {
    for (int at = 0, length = 0; at < CELL_TILES; at += length) {
        length = run_length(tiles, at);
        if (length >= SHORTEST_RUN) {
            put(bytes, length + CELL_RUN);
            put(bytes, tiles[at]);
            continue;
        }
        while (length < CELL_MAX_RUN && at + length < CELL_TILES &&
               run_length(tiles, at + length) < SHORTEST_RUN) {
            length++;
        }
        put(bytes, length);
        g_byte_array_append(bytes, &tiles[at], (guint)length);
    }
}

static int place_in(Box cell, int x, int y) {
    return (y - cell.top) * CELL_WIDTH + x - cell.left;
}

// Puts the part of a coin that lies in the cell. Returns false if none does.
static bool put_coin(GByteArray *bytes, const Design *design, Box cell, int index) {
    const Choice *coin = &design->choices[index];
    guint sources[CELL_TILES];
    guint8 places[CELL_TILES];
    int count = 0;
    for (guint i = 0; i < coin->places->len; i++) {
        const int x = g_array_index(coin->places, int, i) % design->width;
        const int y = g_array_index(coin->places, int, i) / design->width;
        if (box_contains(cell, x, y)) {
            sources[count] = i;
            places[count++] = (guint8)place_in(cell, x, y);
        }
    }
    if (count == 0) {
        return false;
    }
    put(bytes, index);
    put(bytes, count);
    g_byte_array_append(bytes, places, (guint)count);
    for (int i = 0; i < 2 * count; i++) {
        put(bytes, choice_tile(coin, i / count, sources[i % count]));
    }
    return true;
}

// Writes one block's record for `part` of its socket, and returns its size.
static int make_record(guint8 *record, const Choice *socket, int option, Box part) {
    const int socket_width = ((const Sheet *)socket->blocks->pdata[0])->width;
    guint8 *slots = record + PATCH_WIDTH * (part.bottom - part.top);
    for (int y = part.top; y < part.bottom; y++) {
        for (int x = part.left; x < part.right; x++) {
            const Tile tile = choice_tile(socket, option,
                                          (guint)((y - socket->y) * socket_width + x - socket->x));
            record[(y - part.top) * PATCH_WIDTH + x - part.left] = tile;
            if (tile_is_slot(tile)) {
                slots[++slots[0]] = (guint8)place_in(part, x, y);
            }
        }
    }
    return (int)(slots - record) + 1 + slots[0];
}

// Fills in the patch's `records` and `record_size`.
static void find_records(Patch *patch, BlockRecords *records, const Choice *socket, Box part) {
    guint8 all[CHOICE_MAX_OPTIONS][PATCH_MAX_RECORD_BYTES] = {0};
    for (int option = 0; option < socket->option_count; option++) {
        const int size = make_record(all[option], socket, option, part);
        patch->record_size = (uint8_t)int_max(patch->record_size, size);
    }
    GByteArray *joined = g_byte_array_new();
    for (int option = 0; option < socket->option_count; option++) {
        g_byte_array_append(joined, all[option], patch->record_size);
    }
    g_autoptr(GBytes) list = g_byte_array_free_to_bytes(joined);
    if (!g_hash_table_contains(records->offsets, list)) {
        const uint32_t offset = DIRECTORY_BYTES + records->bytes->len;
        g_hash_table_insert(records->offsets, g_bytes_ref(list), g_memdup2(&offset, sizeof offset));
        g_byte_array_append(records->bytes, g_bytes_get_data(list, NULL),
                            (guint)g_bytes_get_size(list));
    }
    patch->records = *(const uint32_t *)g_hash_table_lookup(records->offsets, list);
}

static bool holds_prize(const Choice *socket, int option) {
    return memchr(&g_array_index(socket->options, Tile, (guint)option * socket->places->len),
                  TILE_SLOT_PRIZE, socket->places->len);
}

// How many of the blocks that it keeps are used only to tempt. It needs others to use otherwise.
static int count_prizes(const Choice *socket) {
    int count = 0;
    for (int option = 0; option < socket->option_count; option++) {
        count += !socket->left_out[option] && holds_prize(socket, option);
    }
    return count < choice_count_kept(socket) ? count : 0;
}

// True of the first socket with prizes among those that start in each cell, which is the highest.
static bool may_tempt(const Design *design, int index) {
    const Choice *socket = &design->choices[index];
    for (const Choice *other = design->choices; other < socket; other++) {
        if (other->x / CELL_WIDTH == socket->x / CELL_WIDTH &&
            other->y / CELL_HEIGHT == socket->y / CELL_HEIGHT && count_prizes(other) > 0) {
            return false;
        }
    }
    return count_prizes(socket) > 0;
}

static void put_options(GByteArray *bytes, const Choice *socket, bool with_prize) {
    for (int option = 0; option < socket->option_count; option++) {
        if (!socket->left_out[option] && holds_prize(socket, option) == with_prize) {
            put(bytes, option);
        }
    }
}

// Puts the part of a socket that lies in the cell, and returns how many patches that took.
static int put_socket(GByteArray *bytes, BlockRecords *records, const Design *design, Box cell,
                      int index) {
    const Choice *socket = &design->choices[index];
    const Sheet *block = socket->blocks->pdata[0];
    const Box inside = box_clipped(
        (Box){socket->x, socket->y, socket->x + block->width, socket->y + block->height}, cell);
    int count = 0;
    for (Box part = inside; part.left < inside.right && part.top < part.bottom;
         part.left = part.right, count++) {
        part.right = int_min(part.left + PATCH_WIDTH, inside.right);
        Patch patch = {.choice = (uint8_t)index,
                       .place = (uint8_t)place_in(cell, part.left, part.top),
                       .width = (uint8_t)(part.right - part.left),
                       .height = (uint8_t)(part.bottom - part.top),
                       .option_count = (uint8_t)choice_count_kept(socket),
                       .prize_count = (uint8_t)count_prizes(socket),
                       .may_tempt = may_tempt(design, index)};
        find_records(&patch, records, socket, part);
        g_byte_array_append(bytes, (const guint8 *)&patch, sizeof patch);
        put_options(bytes, socket, false);
        put_options(bytes, socket, true);
    }
    return count;
}

void pack_cell(GByteArray *bytes, BlockRecords *records, const Design *design, int cell) {
    const int left = cell % design->columns * CELL_WIDTH;
    const int top = cell / design->columns * CELL_HEIGHT;
    const Box box = {left, top, left + CELL_WIDTH, top + CELL_HEIGHT};
    Tile tiles[CELL_TILES];
    for (int i = 0; i < CELL_TILES; i++) {
        tiles[i] = design->tiles[(top + i / CELL_WIDTH) * design->width + left + i % CELL_WIDTH];
    }
    put_runs(bytes, tiles);

    const guint coins_at = put_count(bytes);
    for (int i = 0; i < design->choice_count; i++) {
        if (!design->choices[i].blocks && put_coin(bytes, design, box, i)) {
            bytes->data[coins_at]++;
        }
    }
    const guint patches_at = put_count(bytes);
    for (int i = 0; i < design->choice_count; i++) {
        const int count =
            design->choices[i].blocks ? put_socket(bytes, records, design, box, i) : 0;
        bytes->data[patches_at] += (guint8)count;
    }
    const guint slots_at = put_count(bytes);
    for (int place = 0; place < CELL_TILES; place++) {
        if (tile_is_slot(tiles[place])) {
            put(bytes, place);
            bytes->data[slots_at]++;
        }
    }
}
