#include "tools/tiled/marks.h"

#include "tools/rooms/legend.h"
#include "view/chapter_art.h"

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
    {'.', .meaning = "air"},
    {'#', "rock", .on_rock = true},
    {'%', "masonry", SPRITE_MINES_FITTINGS, .frame = FITTING_MASONRY},
    {'G', "rock with a gem", SPRITE_LODE, .on_rock = true},
    {'*', "ice", .sprite = SPRITE_ICE},
    {'&', "crumbling", .sprite = SPRITE_CRUMBLING},
    {'/', "slope", SPRITE_MINES_SLOPE, .on_rock = true},
    {'\\', "slope", SPRITE_MINES_SLOPE, .mirrored = true, .on_rock = true},

    {'=', "plank", SPRITE_MINES_FITTINGS, .frame = FITTING_PLANK},
    {'H', "ladder", SPRITE_MINES_FITTINGS, .frame = FITTING_LADDER},
    {'^', "spikes", .sprite = SPRITE_SPIKES},
    {'~', .meaning = "water"},
    {'!', .meaning = "lava"},
    {'t', "torch", SPRITE_MINES_FITTINGS, .frame = FITTING_LAMP},
    {'|', "prop", SPRITE_MINES_FITTINGS, .frame = FITTING_POST},
    {',', "ornament", .sprite = SPRITE_MINES_FLOOR_DECOR},

    {'o', "port", .behind_rgb = TWO_WAY_RGB, .label = "o"},
    {'i', "port, a way in only", .behind_rgb = ONE_WAY_RGB, .label = "i"},
    {'E', "the spot, or a floor's exit", .behind_rgb = TWO_WAY_RGB, .label = "E"},
    {'N', "a floor's entrance", .behind_rgb = ONE_WAY_RGB, .label = "N"},
    {'S', "sign", .sprite = SPRITE_SIGN},
    {'Y', "idol", .sprite = SPRITE_IDOL},
    {'<', "dart trap", SPRITE_DART_TRAP, .mirrored = true, .on_rock = true},
    {'>', "dart trap", SPRITE_DART_TRAP, .on_rock = true},

    {'m', "slot for a walker", .sprite = SPRITE_GRUB_WALK},
    {'f', "slot for a flyer", .sprite = SPRITE_MOTH},
    {'$', "slot for treasure", .sprite = SPRITE_GOLD},
    {'s', "slot for sunken treasure", .sprite = SPRITE_GOLD},
    {'p', "slot for a pot or stone", .sprite = SPRITE_POT},
    {'C', "slot for a crate", .sprite = SPRITE_CRATE},
    {'1', "the first obstacle block", .behind_rgb = BLOCK_RGB, .label = "1"},
    {'2', "the second obstacle block", .behind_rgb = BLOCK_RGB, .label = "2"},

    {'?', "rock or air", .on_rock = true, .label = "?"},
    {'v', "spikes or air", SPRITE_SPIKES, .label = "?"},
    {'_', "plank or air", SPRITE_MINES_FITTINGS, .frame = FITTING_PLANK, .label = "?"},
    {'a', "rock when A is air", .on_rock = true, .label = "A"},
    {'A', "rock when a is air", .label = "A"},
    {'b', "rock when B is air", .on_rock = true, .label = "B"},
    {'B', "rock when b is air", .label = "B"},

    {'L', "lift", .sprite = SPRITE_LIFT},
    {':', "a lift's track", .sprite = SPRITE_TRACK},
    {'K', "crusher", .sprite = SPRITE_CRUSHER},
    {';', "a crusher's track", .label = ";"},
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
        const AtlasEntry *size = &atlas_entries[look.sprite];
        const bool hangs = mark == 'L' || mark == 'f';
        picture_sprite(picture, look.sprite, look.frame, x + (TILE_PX - size->width) / 2,
                       hangs ? y : y + TILE_PX - size->height, look.mirrored);
    }
    const char letter[] = {look.mark ? '\0' : mark, '\0'};
    picture_text(picture, look.label ? look.label : letter, x + 4, y + 3);
    picture->clip = outer_clip;
}
