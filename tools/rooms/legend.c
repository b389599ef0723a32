#include "tools/rooms/legend.h"

static const Mark marks[128] = {
    ['.'] = {.class = MARK_TILE, .tile = TILE_AIR},
    ['#'] = {.class = MARK_TILE, .tile = TILE_ROCK},
    ['%'] = {.class = MARK_TILE, .tile = TILE_MASONRY},
    ['*'] = {.class = MARK_TILE, .tile = TILE_ICE},
    ['&'] = {.class = MARK_TILE, .tile = TILE_CRUMBLING},
    ['G'] = {.class = MARK_TILE, .tile = TILE_ROCK_GEM},
    ['/'] = {.class = MARK_TILE, .tile = TILE_SLOPE_RIGHT, .mirrored = '\\'},
    ['\\'] = {.class = MARK_TILE, .tile = TILE_SLOPE_LEFT, .mirrored = '/'},
    ['='] = {.class = MARK_TILE, .tile = TILE_PLANK},
    ['H'] = {.class = MARK_TILE, .tile = TILE_LADDER},
    ['^'] = {.class = MARK_TILE, .tile = TILE_SPIKES},
    ['t'] = {.class = MARK_TILE, .tile = TILE_TORCH},
    ['|'] = {.class = MARK_TILE, .tile = TILE_PROP},
    [','] = {.class = MARK_TILE, .tile = TILE_DECOR},
    ['m'] = {.class = MARK_TILE, .tile = TILE_SLOT_WALKER},
    ['f'] = {.class = MARK_TILE, .tile = TILE_SLOT_FLYER},
    ['$'] = {.class = MARK_TILE, .tile = TILE_SLOT_TREASURE},
    ['p'] = {.class = MARK_TILE, .tile = TILE_SLOT_LOOSE},
    ['C'] = {.class = MARK_TILE, .tile = TILE_SLOT_CHEST},
    ['J'] = {.class = MARK_TILE, .tile = TILE_SLOT_PRIZE},
    ['U'] = {.class = MARK_TILE, .tile = TILE_SHELF},
    ['T'] = {.class = MARK_TILE, .tile = TILE_COUNTER},
    ['W'] = {.class = MARK_TILE, .tile = TILE_SHOP_SIGN},

    ['+'] = {.class = MARK_BLOCK_ONLY, .tile = TILE_ROCK},

    ['Y'] = {.class = MARK_ROOM_ONLY, .tile = TILE_SLOT_IDOL},
    ['~'] = {.class = MARK_ROOM_ONLY, .tile = TILE_AIR | TILE_WATER},
    ['s'] = {.class = MARK_ROOM_ONLY, .tile = TILE_SLOT_TREASURE | TILE_WATER},
    ['!'] = {.class = MARK_ROOM_ONLY, .tile = TILE_AIR | TILE_LAVA},
    ['<'] = {.class = MARK_ROOM_ONLY, .tile = TILE_ROCK, .mirrored = '>'},
    ['>'] = {.class = MARK_ROOM_ONLY, .tile = TILE_ROCK, .mirrored = '<'},
    ['L'] = {.class = MARK_ROOM_ONLY, .tile = TILE_TRACK},
    [':'] = {.class = MARK_ROOM_ONLY, .tile = TILE_TRACK},
    ['K'] = {.class = MARK_ROOM_ONLY, .tile = TILE_HOUSING},
    [';'] = {.class = MARK_ROOM_ONLY, .tile = TILE_AIR},
    ['o'] = {.class = MARK_ROOM_ONLY, .tile = TILE_AIR},
    ['i'] = {.class = MARK_ROOM_ONLY, .tile = TILE_AIR},
    ['E'] = {.class = MARK_ROOM_ONLY, .tile = TILE_AIR},
    ['N'] = {.class = MARK_ROOM_ONLY, .tile = TILE_AIR},
    ['S'] = {.class = MARK_ROOM_ONLY, .tile = TILE_SIGN},

    ['?'] = {.class = MARK_COIN, .tile = TILE_ROCK, .other_tile = TILE_AIR},
    ['v'] = {.class = MARK_COIN, .tile = TILE_SPIKES, .other_tile = TILE_AIR},
    ['_'] = {.class = MARK_COIN, .tile = TILE_PLANK, .other_tile = TILE_AIR},
    ['a'] = {.class = MARK_SHARED_COIN, .tile = TILE_ROCK, .other_tile = TILE_AIR},
    ['A'] = {.class = MARK_SHARED_COIN, .tile = TILE_AIR, .other_tile = TILE_ROCK},
    ['b'] = {.class = MARK_SHARED_COIN, .tile = TILE_ROCK, .other_tile = TILE_AIR},
    ['B'] = {.class = MARK_SHARED_COIN, .tile = TILE_AIR, .other_tile = TILE_ROCK},

    ['1'] = {.class = MARK_BLOCK, .tile = TILE_AIR},
    ['2'] = {.class = MARK_BLOCK, .tile = TILE_AIR},
    ['3'] = {.class = MARK_BLOCK, .tile = TILE_AIR},
    ['4'] = {.class = MARK_BLOCK, .tile = TILE_AIR},
    ['5'] = {.class = MARK_BLOCK, .tile = TILE_AIR},
    ['6'] = {.class = MARK_BLOCK, .tile = TILE_AIR},
    ['7'] = {.class = MARK_BLOCK, .tile = TILE_AIR},
    ['8'] = {.class = MARK_BLOCK, .tile = TILE_AIR},
    ['9'] = {.class = MARK_BLOCK, .tile = TILE_AIR},
};

Mark legend_mark(char character) {
    const unsigned char code = (unsigned char)character;
    return code < COUNT_OF(marks) ? marks[code] : marks[0];
}

char legend_character(Tile tile) {
    for (int code = 0; code < COUNT_OF(marks); code++) {
        if (marks[code].class == MARK_TILE && marks[code].tile == tile) {
            return (char)code;
        }
    }
    return 'H'; // a ladder's top rung has no mark of its own
}
