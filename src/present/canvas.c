#include "present/canvas.h"

#include "engine/hash.h"
#include "ffi/rom.h"
#include "ffi/zx.h"

#define NO_PAGE (-1)
#define NO_TINT 0U
#define FILTER_NEAREST 0
#define UNIFORM_ALPHA_OPAQUE 15

// A tint's alpha dithers alike when it is up to 14 less. One more, and the thinnest would vanish.
#define TINT_ALIASES 15U
#define WHITE_ALIASES (8 * TINT_ALIASES)
#define LOW_BITS_OF_RGB 0x01010100U

#define MAX_SILHOUETTE_DRAWS 200
#define TEXEL_BYTES 4U

// Where a page starts in the ROM.
static uint32_t page_offset(int page) {
    uint32_t offset = 0;
    for (int i = 0; i < page; i++) {
        offset += TEXEL_BYTES * atlas_pages[i].width * atlas_pages[i].height;
    }
    return offset;
}

void canvas_load(void *scratch) {
    zx_set_clear_color(TINT_INK);
    for (int i = 0; i < TEXTURE_PAGE_COUNT; i++) {
        const AtlasPage page = atlas_pages[i];
        rom_read(ROM_SPRITES, page_offset(i), scratch, page_offset(i + 1) - page_offset(i));
        zx_load_texture(page.width, page.height, scratch);
    }
}

Window canvas_screen(int scale) {
    return (Window){.box = {0, 0, ZX_SCREEN_WIDTH / scale, ZX_SCREEN_HEIGHT / scale},
                    .scale = scale};
}

Window window_onto(Window window, Box part, int dx, int dy) {
    const Box box = box_clipped(part, window.box);
    return (Window){.box = {box.left + dx, box.top + dy, box.right + dx, box.bottom + dy},
                    .screen_x = window.screen_x + (box.left - window.box.left) * window.scale,
                    .screen_y = window.screen_y + (box.top - window.box.top) * window.scale,
                    .scale = window.scale};
}

void canvas_begin(Canvas *canvas) {
    *canvas = (Canvas){.window = canvas_screen(1),
                       .tint = TINT_WHITE,
                       .pages_allowed = CANVAS_EVERY_PAGE,
                       .bound_page = NO_PAGE};
    // The console keeps these from frame to frame, and does not roll them back.
    zx_texture_filter(FILTER_NEAREST);
    zx_uniform_alpha(UNIFORM_ALPHA_OPAQUE);
    zx_dither_offset(0, 0);
}

bool canvas_next_pass(Canvas *canvas, Passes *passes) {
    if (!passes->begun) {
        passes->begun = true;
        canvas->pages_allowed = canvas->pages_wanted = 0;
        return true;
    }
    passes->pages_done |= canvas->pages_allowed;
    const uint64_t left = canvas->pages_wanted & ~passes->pages_done;
    canvas->pages_allowed = left ? left & -left : CANVAS_EVERY_PAGE;
    return left;
}

// At one z the console sorts by texture, whatever the order of the calls.
static void bind_page(Canvas *canvas, int page) {
    if (page != canvas->bound_page) {
        canvas->bound_page = page;
        zx_texture_bind((uint32_t)page + 1); // handles count from 1, in the order of loading
        zx_z_index(++canvas->z);
    }
}

// White is returned to most often, so it has more: each channel may also be one step darker, which
// is less than half a step on the screen.
static Tint white_alias(uint32_t use) {
    const uint32_t darker = use / TINT_ALIASES; // a bit for each channel
    const uint32_t red = darker >> 2 & 1;
    const uint32_t green = darker >> 1 & 1;
    const uint32_t blue = darker & 1;
    return TINT_WHITE - (red << 24 | green << 16 | blue << 8 | use % TINT_ALIASES);
}

// A colour that the console has already seen this frame holds for one draw only.
// So each return to a tint uses an alias that is new to it. When those run out,
// the colour is changed before every draw, which is always right.
static void apply_tint(Canvas *canvas) {
    const Tint thinned =
        tint_dithered(canvas->tint, int_max(tint_coverage(canvas->tint) - canvas->thinning, 1));
    // A tint that is one of white's aliases must be counted with them.
    const Tint tint = (thinned | LOW_BITS_OF_RGB) == TINT_WHITE ? TINT_WHITE : thinned;
    if (tint == canvas->held_tint) {
        return;
    }
    if (tint == TINT_WHITE) {
        zx_set_color(white_alias(canvas->white_uses % WHITE_ALIASES));
        canvas->held_tint = canvas->white_uses++ < WHITE_ALIASES ? tint : NO_TINT;
        return;
    }
    // Tints that share a counter only run out of aliases sooner.
    uint8_t *uses = &canvas->tint_uses[hash_mix(0, tint) % sizeof canvas->tint_uses];
    zx_set_color(tint - *uses % TINT_ALIASES);
    canvas->held_tint = *uses < TINT_ALIASES ? tint : NO_TINT;
    // It goes round the aliases again and again, but never back to saying that they are new.
    *uses = (uint8_t)(*uses + 1U < 2 * TINT_ALIASES ? *uses + 1U : TINT_ALIASES);
}

// `box` is already clipped. `texels` runs right to left for a mirror image.
static void draw(Canvas *canvas, Sprite sprite, Box box, Box texels) {
    if (box.left >= box.right || box.top >= box.bottom || !canvas_admits(canvas, sprite)) {
        return;
    }
    const int page = atlas_entries[sprite].page;
    bind_page(canvas, page);
    apply_tint(canvas);
    const Window *window = &canvas->window;
    const float width = atlas_pages[page].width;
    const float height = atlas_pages[page].height;
    zx_draw_sprite_region((float)(window->screen_x + (box.left - window->box.left) * window->scale),
                          (float)(window->screen_y + (box.top - window->box.top) * window->scale),
                          (float)((box.right - box.left) * window->scale),
                          (float)((box.bottom - box.top) * window->scale),
                          (float)texels.left / width, (float)texels.top / height,
                          (float)(texels.right - texels.left) / width,
                          (float)(texels.bottom - texels.top) / height);
}

// Where a frame is on its page.
static Box frame_texels(const AtlasEntry *entry, uint32_t frame) {
    const int cell = (int)(frame % entry->frames);
    const int u = entry->x + cell % entry->columns * entry->width;
    const int v = entry->y + cell / entry->columns * entry->height;
    return (Box){u, v, u + entry->width, v + entry->height};
}

static Box frame_box(Sprite sprite, int x, int y) {
    return (Box){x, y, x + atlas_entries[sprite].width, y + atlas_entries[sprite].height};
}

void canvas_sprite(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y, bool mirrored) {
    const Box whole = frame_box(sprite, x, y);
    if (sprite == NO_SPRITE || !box_overlaps(whole, canvas->window.box) ||
        !canvas_admits(canvas, sprite)) {
        return;
    }
    const Box box = box_clipped(whole, canvas->window.box);
    const Box texels = frame_texels(&atlas_entries[sprite], frame);
    draw(canvas, sprite, box,
         (Box){.left = mirrored ? texels.right - (box.left - x) : texels.left + (box.left - x),
               .right = mirrored ? texels.right - (box.right - x) : texels.left + (box.right - x),
               .top = texels.top + (box.top - y),
               .bottom = texels.top + (box.bottom - y)});
}

void canvas_stand(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y, bool mirrored) {
    const AtlasEntry *entry = &atlas_entries[sprite];
    canvas_sprite(canvas, sprite, frame, x - entry->width / 2, y - entry->height, mirrored);
}

void canvas_centre(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y) {
    const AtlasEntry *entry = &atlas_entries[sprite];
    canvas_sprite(canvas, sprite, frame, x - entry->width / 2, y - entry->height / 2, false);
}

static bool is_opaque(uint32_t row_offset, int column) {
    uint8_t alpha;
    rom_read(ROM_SPRITES, row_offset + TEXEL_BYTES * (uint32_t)column + 3, &alpha, 1);
    return alpha;
}

void canvas_silhouette(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y, bool mirrored) {
    const AtlasEntry *entry = &atlas_entries[sprite];
    if (sprite == NO_SPRITE || canvas->silhouette_draws > MAX_SILHOUETTE_DRAWS ||
        !box_overlaps(frame_box(sprite, x, y), canvas->window.box) ||
        !canvas_admits(canvas, SPRITE_WHITE)) {
        return;
    }
    const Box texels = frame_texels(entry, frame);
    const uint32_t stride = TEXEL_BYTES * atlas_pages[entry->page].width;
    uint32_t offset = page_offset(entry->page) + stride * (uint32_t)texels.top +
                      TEXEL_BYTES * (uint32_t)texels.left;
    for (int row = 0; row < entry->height; row++, offset += stride) {
        for (int end = 0; end < entry->width; end++) {
            const int start = end;
            while (end < entry->width &&
                   is_opaque(offset, mirrored ? entry->width - 1 - end : end)) {
                end++;
            }
            canvas->silhouette_draws += end > start;
            canvas_fill(canvas, (Box){x + start, y + row, x + end, y + row + 1});
        }
    }
}

void canvas_pattern(Canvas *canvas, Sprite sprite, Box box) {
    const AtlasEntry *entry = &atlas_entries[sprite];
    const Box shown = box_clipped(box, canvas->window.box);
    // Small coordinates keep their precision as floats.
    const int u = shown.left % entry->width;
    const int v = shown.top % entry->height;
    draw(canvas, sprite, shown,
         (Box){u, v, u + shown.right - shown.left, v + shown.bottom - shown.top});
}

void canvas_fill(Canvas *canvas, Box box) {
    // The middle texel of three, so that rounding at an edge cannot reach a neighbour.
    const AtlasEntry *white = &atlas_entries[SPRITE_WHITE];
    draw(canvas, SPRITE_WHITE, box_clipped(box, canvas->window.box),
         (Box){white->x + 1, white->y + 1, white->x + 2, white->y + 2});
}
