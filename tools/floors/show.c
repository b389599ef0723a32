// The command that prints or draws one floor.
#include "game/chapter.h"
#include "game/gen/builder.h"
#include "tools/floors/overlay.h"
#include "tools/png/png_file.h"

#include <stdio.h>

#define AIR_RGB 0x17141FU

typedef enum { SHAPE_FULL, SHAPE_DOT, SHAPE_TOP, SHAPE_LADDER, SHAPE_SPIKES, SHAPE_SLOPE } Shape;

typedef struct {
    char mark; // as in room files, where they have one
    Shape shape;
    uint32_t rgb;
} Look;

static const Look looks[TILE_KIND_COUNT] = {
    [TILE_BEDROCK] = {.mark = '#', .shape = SHAPE_FULL, .rgb = 0x3A3542},
    [TILE_ROCK] = {.mark = '#', .shape = SHAPE_FULL, .rgb = 0x85705C},
    [TILE_ROCK_GOLD] = {.mark = 'G', .shape = SHAPE_FULL, .rgb = 0x93794F},
    [TILE_ROCK_GEM] = {.mark = 'G', .shape = SHAPE_FULL, .rgb = 0x8C6A70},
    [TILE_MASONRY] = {.mark = '%', .shape = SHAPE_FULL, .rgb = 0xADA290},
    [TILE_ICE] = {.mark = '*', .shape = SHAPE_FULL, .rgb = 0xB5E4F2},
    [TILE_CRUMBLING] = {.mark = '&', .shape = SHAPE_FULL, .rgb = 0xC98E4E},
    [TILE_CRACKED] = {.mark = 'c', .shape = SHAPE_FULL, .rgb = 0xB070B8},
    [TILE_DART_LEFT] = {.mark = '<', .shape = SHAPE_FULL, .rgb = 0xB0483C},
    [TILE_DART_RIGHT] = {.mark = '>', .shape = SHAPE_FULL, .rgb = 0xB0483C},
    [TILE_HOUSING] = {.mark = 'K', .shape = SHAPE_FULL, .rgb = 0x7C8798},
    [TILE_GATE_1] = {.mark = 'A', .shape = SHAPE_FULL, .rgb = 0xFFD23C},
    [TILE_GATE_2] = {.mark = 'B', .shape = SHAPE_FULL, .rgb = 0x3CE0FF},
    [TILE_GATE_3] = {.mark = 'D', .shape = SHAPE_FULL, .rgb = 0xFF5AD2},
    [TILE_SLOPE_RIGHT] = {.mark = '/', .shape = SHAPE_SLOPE, .rgb = 0x85705C},
    [TILE_SLOPE_LEFT] = {.mark = '\\', .shape = SHAPE_SLOPE, .rgb = 0x85705C},
    [TILE_AIR] = {.mark = '.', .shape = SHAPE_FULL, .rgb = AIR_RGB},
    [TILE_PLANK] = {.mark = '=', .shape = SHAPE_TOP, .rgb = 0xD09A52},
    [TILE_LADDER] = {.mark = 'H', .shape = SHAPE_LADDER, .rgb = 0xA87C42},
    [TILE_LADDER_TOP] = {.mark = 'H', .shape = SHAPE_LADDER, .rgb = 0xD09A52},
    [TILE_SPIKES] = {.mark = '^', .shape = SHAPE_SPIKES, .rgb = 0xF0F0F0},
    [TILE_ENTRANCE] = {.mark = 'N', .shape = SHAPE_FULL, .rgb = 0xFFFFFF},
    [TILE_EXIT] = {.mark = 'E', .shape = SHAPE_FULL, .rgb = 0x30FF50},
    [TILE_CHECKPOINT] = {.mark = 'P', .shape = SHAPE_FULL, .rgb = 0x5090FF},
    [TILE_SIGN] = {.mark = 'S', .shape = SHAPE_DOT, .rgb = 0xFFFFFF},
    [TILE_TORCH] = {.mark = 't', .shape = SHAPE_DOT, .rgb = 0x8A5A28},
    [TILE_PROP] = {.mark = '|', .shape = SHAPE_DOT, .rgb = 0x332A2C},
    [TILE_DECOR] = {.mark = ',', .shape = SHAPE_DOT, .rgb = 0x2A3A30},
    [TILE_TRACK] = {.mark = ':', .shape = SHAPE_DOT, .rgb = 0x5A6070},
    [TILE_SIGNPOST] = {.mark = 'w', .shape = SHAPE_DOT, .rgb = 0xFFFFFF},
    [TILE_SHELF] = {.mark = 'U', .shape = SHAPE_TOP, .rgb = 0xE0B070},
    [TILE_COUNTER] = {.mark = 'T', .shape = SHAPE_DOT, .rgb = 0xE0B070},
    [TILE_SHOP_SIGN] = {.mark = 'W', .shape = SHAPE_DOT, .rgb = 0xE0B070},
    [TILE_SLOT_DART_LEFT] = {.mark = '.', .shape = SHAPE_FULL, .rgb = AIR_RGB},
    [TILE_SLOT_DART_RIGHT] = {.mark = '.', .shape = SHAPE_FULL, .rgb = AIR_RGB},
    [TILE_SLOT_WALKER] = {.mark = 'm', .shape = SHAPE_DOT, .rgb = 0xFF4848},
    [TILE_SLOT_FLYER] = {.mark = 'f', .shape = SHAPE_DOT, .rgb = 0xFF4890},
    [TILE_SLOT_TREASURE] = {.mark = '$', .shape = SHAPE_DOT, .rgb = 0xFFD23C},
    [TILE_SLOT_LOOSE] = {.mark = 'p', .shape = SHAPE_DOT, .rgb = 0x9A8878},
    [TILE_SLOT_CHEST] = {.mark = 'C', .shape = SHAPE_DOT, .rgb = 0x70D070},
    [TILE_SLOT_PRIZE] = {.mark = 'J', .shape = SHAPE_SPIKES, .rgb = 0x50FFD0},
    [TILE_SLOT_IDOL] = {.mark = 'Y', .shape = SHAPE_SPIKES, .rgb = 0xFFD23C},
    [TILE_SLOT_KEY_1] = {.mark = 'a', .shape = SHAPE_FULL, .rgb = 0xFFD23C},
    [TILE_SLOT_KEY_2] = {.mark = 'b', .shape = SHAPE_FULL, .rgb = 0x3CE0FF},
    [TILE_SLOT_SWITCH] = {.mark = 'd', .shape = SHAPE_FULL, .rgb = 0xFF5AD2},
    [TILE_SLOT_HEALING] = {.mark = 'h', .shape = SHAPE_DOT, .rgb = 0xFFA0B0},
    [TILE_SLOT_SUPPLIES] = {.mark = 'C', .shape = SHAPE_DOT, .rgb = 0x70D070},
};

static void print_floor(const WholeFloor *floor, const Highlight *highlights) {
    for (int i = 0; i < floor->width * floor->height; i++) {
        const Tile tile = floor->tiles[i];
        char mark = looks[tile_kind(tile)].mark;
        if (mark == '.' && (tile & TILE_LIQUID)) {
            mark = tile & TILE_LAVA ? '!' : '~';
        }
        const char highlight = highlights[i].mark;
        const bool covers_any = highlight == 'X' || highlight == 'R';
        putchar(highlight && (mark == '.' || covers_any) ? highlight : mark);
        if ((i + 1) % floor->width == 0) {
            putchar('\n');
        }
    }
}

// Whether a tile's shape covers a point, in twelfths of the tile.
static bool covers(TileKind kind, int x, int y) {
    switch (looks[kind].shape) {
    case SHAPE_DOT:
        return x >= 3 && x < 9 && y >= 6;
    case SHAPE_TOP:
        return y < 4;
    case SHAPE_LADDER:
        return x >= 2 && x < 10 && (x < 4 || x >= 8 || y % 6 < 2);
    case SHAPE_SPIKES:
        return y >= 2 * int_abs(x - 6) + 2;
    case SHAPE_SLOPE:
        return y >= (kind == TILE_SLOPE_LEFT ? x : 11 - x);
    case SHAPE_FULL:
        break;
    }
    return looks[kind].rgb != AIR_RGB;
}

static uint32_t colour_at(Tile tile, Highlight highlight, int x, int y) {
    const uint32_t liquid = tile & TILE_LAVA ? 0xF05A1E : 0x2458A8;
    const uint32_t behind = tile & TILE_LIQUID ? liquid : AIR_RGB;
    const uint32_t rgb = covers(tile_kind(tile), x, y) ? looks[tile_kind(tile)].rgb : behind;
    return highlight.mark ? ((rgb & 0xFEFEFE) + (highlight.rgb & 0xFEFEFE)) / 2 : rgb;
}

static int draw_floor(const WholeFloor *floor, const Highlight *highlights, const char *path,
                      int scale) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)(floor->width * scale),
                       .height = (png_uint_32)(floor->height * scale),
                       .format = PNG_FORMAT_RGB};
    g_autofree uint8_t *pixels = g_malloc(PNG_IMAGE_SIZE(image));
    uint8_t *pixel = pixels;
    for (int y = 0; y < floor->height * scale; y++) {
        for (int x = 0; x < floor->width * scale; x++) {
            const int tile = y / scale * floor->width + x / scale;
            const uint32_t rgb =
                colour_at(floor->tiles[tile], highlights[tile], (x % scale * 12 + 6) / scale,
                          (y % scale * 12 + 6) / scale);
            *pixel++ = (uint8_t)(rgb >> 16);
            *pixel++ = (uint8_t)(rgb >> 8);
            *pixel++ = (uint8_t)rgb;
        }
    }
    g_autoptr(GError) error = NULL;
    if (!png_file_write(path, &image, pixels, &error)) {
        fprintf(stderr, "floors: %s\n", error->message);
        return EXIT_FAULT;
    }
    return 0;
}

int command_show(const Request *request) {
    g_autofree WholeFloor *floor =
        whole_floor_make(request->seed, request_floor(request, request->floor));
    g_autofree Highlight *highlights = overlay_make(floor, request->overlay);
    printf("seed=%08x floor=%d %s, %s builder, %dx%d\n", request->seed, request->floor,
           chapter_name(floor->plan.spec.chapter).text, builders[floor->plan.spec.builder].name,
           floor->width, floor->height);
    if (request->png) {
        return draw_floor(floor, highlights, request->png, request->scale);
    }
    if (request->overlay != OVERLAY_NONE) {
        puts(overlay_key(request->overlay));
    }
    print_floor(floor, highlights);
    return 0;
}
