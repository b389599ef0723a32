#include "tools/tiled/marks.h"

#include "present/world/chapter_art.h"
#include "tools/rooms/legend.h"

#define AIR_RGB 0x1C1A28
#define WATER_RGB 0x1C5898
#define LAVA_RGB 0xF05818
#define TWO_WAY_RGB 0x2C7444
#define ONE_WAY_RGB 0x7C7020
#define BLOCK_RGB 0x5C4080

typedef struct {
    char mark;
    const char *meaning;
    Sprite sprite;
    int frame;
    bool mirrored, on_rock;
    uint32_t behind_rgb; // if it is not air or the mark's liquid
    const char *label;
} Look;

// In the order of the palette. A mark that has no row here comes last, and shows as its letter.
static const Look looks[] = {
    {.mark = '.', .meaning = "air"},
    {.mark = '#', .meaning = "rock", .on_rock = true},
    {.mark = '%', .meaning = "masonry", .sprite = SPRITE_MINES_FITTINGS, .frame = FITTING_MASONRY},
    {.mark = 'G', .meaning = "rock with a gem", .sprite = SPRITE_LODE, .on_rock = true},
    {.mark = '*', .meaning = "ice", .sprite = SPRITE_ICE},
    {.mark = '&', .meaning = "crumbling", .sprite = SPRITE_CRUMBLING},
    {.mark = '/', .meaning = "slope", .sprite = SPRITE_MINES_SLOPE, .on_rock = true},
    {.mark = '\\',
     .meaning = "slope",
     .sprite = SPRITE_MINES_SLOPE,
     .mirrored = true,
     .on_rock = true},

    {.mark = '=', .meaning = "plank", .sprite = SPRITE_MINES_FITTINGS, .frame = FITTING_PLANK},
    {.mark = 'H', .meaning = "ladder", .sprite = SPRITE_MINES_FITTINGS, .frame = FITTING_LADDER},
    {.mark = '^', .meaning = "spikes", .sprite = SPRITE_SPIKES},
    {.mark = '~', .meaning = "water"},
    {.mark = '!', .meaning = "lava"},
    {.mark = 't', .meaning = "torch", .sprite = SPRITE_MINES_FITTINGS, .frame = FITTING_LAMP},
    {.mark = '|', .meaning = "prop", .sprite = SPRITE_MINES_FITTINGS, .frame = FITTING_POST},
    {.mark = ',', .meaning = "ornament", .sprite = SPRITE_MINES_FLOOR_DECOR},

    {.mark = 'o', .meaning = "port", .behind_rgb = TWO_WAY_RGB, .label = "o"},
    {.mark = 'i', .meaning = "port, a way in only", .behind_rgb = ONE_WAY_RGB, .label = "i"},
    {.mark = 'E',
     .meaning = "the spot, or a floor's exit",
     .behind_rgb = TWO_WAY_RGB,
     .label = "E"},
    {.mark = 'N', .meaning = "a floor's entrance", .behind_rgb = ONE_WAY_RGB, .label = "N"},
    {.mark = 'S', .meaning = "sign", .sprite = SPRITE_SIGN},
    {.mark = 'Y', .meaning = "idol", .sprite = SPRITE_IDOL},
    {.mark = '<',
     .meaning = "dart trap",
     .sprite = SPRITE_DART_TRAP,
     .mirrored = true,
     .on_rock = true},
    {.mark = '>', .meaning = "dart trap", .sprite = SPRITE_DART_TRAP, .on_rock = true},

    {.mark = 'm', .meaning = "slot for a walker", .sprite = SPRITE_GRUB},
    {.mark = 'f', .meaning = "slot for a flyer", .sprite = SPRITE_MOTH},
    {.mark = '$', .meaning = "slot for treasure", .sprite = SPRITE_GOLD},
    {.mark = 's', .meaning = "slot for sunken treasure", .sprite = SPRITE_GOLD},
    {.mark = 'p', .meaning = "slot for a pot or stone", .sprite = SPRITE_POT},
    {.mark = 'C', .meaning = "slot for a crate", .sprite = SPRITE_CRATE},
    {.mark = 'J', .meaning = "slot that always holds a big gem", .sprite = SPRITE_GEM, .frame = 2},
    {.mark = '+',
     .meaning = "in a block, the stone round its socket",
     .on_rock = true,
     .label = "+"},

    {.mark = '?', .meaning = "rock or air", .on_rock = true, .label = "?"},
    {.mark = 'v', .meaning = "spikes or air", .sprite = SPRITE_SPIKES, .label = "?"},
    {.mark = '_',
     .meaning = "plank or air",
     .sprite = SPRITE_MINES_FITTINGS,
     .frame = FITTING_PLANK,
     .label = "?"},
    {.mark = 'a', .meaning = "rock when A is air", .on_rock = true, .label = "A"},
    {.mark = 'A', .meaning = "rock when a is air", .label = "A"},
    {.mark = 'b', .meaning = "rock when B is air", .on_rock = true, .label = "B"},
    {.mark = 'B', .meaning = "rock when b is air", .label = "B"},

    {.mark = 'L', .meaning = "lift", .sprite = SPRITE_LIFT},
    {.mark = ':', .meaning = "a lift's track", .sprite = SPRITE_TRACK},
    {.mark = 'K', .meaning = "crusher", .sprite = SPRITE_CRUSHER},
    {.mark = ';', .meaning = "a crusher's track", .label = ";"},

    {.mark = 'U', .meaning = "shelf", .sprite = SPRITE_SHELF},
    {.mark = 'T', .meaning = "counter", .sprite = SPRITE_COUNTER},
    {.mark = 'W', .meaning = "shop sign", .sprite = SPRITE_SHOP_SIGN},

    {.mark = '1', .meaning = "socket for family 1", .behind_rgb = BLOCK_RGB, .label = "1"},
    {.mark = '2', .meaning = "socket for family 2", .behind_rgb = BLOCK_RGB, .label = "2"},
    {.mark = '3', .meaning = "socket for family 3", .behind_rgb = BLOCK_RGB, .label = "3"},
    {.mark = '4', .meaning = "socket for family 4", .behind_rgb = BLOCK_RGB, .label = "4"},
    {.mark = '5', .meaning = "socket for family 5", .behind_rgb = BLOCK_RGB, .label = "5"},
    {.mark = '6', .meaning = "socket for family 6", .behind_rgb = BLOCK_RGB, .label = "6"},
    {.mark = '7', .meaning = "socket for family 7", .behind_rgb = BLOCK_RGB, .label = "7"},
    {.mark = '8', .meaning = "socket for family 8", .behind_rgb = BLOCK_RGB, .label = "8"},
    {.mark = '9', .meaning = "socket for family 9", .behind_rgb = BLOCK_RGB, .label = "9"},
};

static Look look_of(char mark) {
    for (int i = 0; i < COUNT_OF(looks); i++) {
        if (looks[i].mark == mark) {
            return looks[i];
        }
    }
    return (Look){.meaning = ""};
}

GString *marks_in_order(void) {
    GString *marks = g_string_new(NULL);
    for (int i = 0; i < COUNT_OF(looks); i++) {
        g_string_append_c(marks, looks[i].mark);
    }
    for (int code = '!'; code <= '~'; code++) {
        const char mark = (char)code;
        if (legend_mark(mark).class != MARK_UNKNOWN && !look_of(mark).mark) {
            g_string_append_c(marks, mark);
        }
    }
    return marks;
}

const char *marks_meaning(char mark) {
    return look_of(mark).meaning;
}

void marks_draw(Picture *picture, char mark, int x, int y) {
    const Look look = look_of(mark);
    const Tile tile = legend_mark(mark).tile;
    const uint32_t open_rgb = tile & TILE_WATER ? WATER_RGB : tile & TILE_LAVA ? LAVA_RGB : AIR_RGB;
    const Box outer_clip = picture->clip;
    picture->clip = (Box){x, y, x + TILE_PX, y + TILE_PX};
    picture_fill(picture, picture->clip, look.behind_rgb ? look.behind_rgb : open_rgb);
    if (look.on_rock) {
        picture_sprite(picture, SPRITE_MINES_ROCK, 0, x, y, false);
    }
    for (int row = 0; look.sprite == SPRITE_MINES_SLOPE && row < TILE_PX; row++) {
        const int left = look.mirrored ? x + row : x - row; // the air above the slope
        picture_fill(picture, (Box){left, y + row, left + TILE_PX, y + row + 1}, AIR_RGB);
    }
    if (look.sprite != NO_SPRITE) {
        const AtlasEntry *size = &picture->art->entries[look.sprite];
        const bool hangs = mark == 'L' || mark == 'f' || mark == 'W';
        picture_sprite(picture, look.sprite, look.frame, x + (TILE_PX - size->width) / 2,
                       hangs ? y : y + TILE_PX - size->height, look.mirrored);
    }
    const char letter[] = {look.mark ? '\0' : mark, '\0'};
    picture_text(picture, look.label ? look.label : letter, x + 4, y + 3);
    picture->clip = outer_clip;
}
