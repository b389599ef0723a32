#include "engine/draw/canvas.h"

#include "engine/hash.h"
#include "ffi/zx.h"

#define NO_TINT 0U
#define FILTER_NEAREST 0
#define UNIFORM_ALPHA_OPAQUE 15

// An alias of a tint is another value that looks the same: see apply_tint(). Alpha dithers alike
// when it is up to 14 less; at 15 less, the faintest tint would vanish.
#define TINT_ALIASES 15U
#define WHITE_ALIASES (8 * TINT_ALIASES)
#define LOW_BITS_OF_RGB 0x01010100U

#define MAX_SILHOUETTE_DRAWS 200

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

void canvas_begin(Canvas *canvas, Sprite white, Sprite font) {
    *canvas = (Canvas){.window = canvas_screen(1),
                       .tint = TINT_WHITE,
                       .only_page = CANVAS_EVERY_PAGE,
                       .white = white,
                       .font = font,
                       .bound_page = CANVAS_NO_PAGE};
    // The console keeps these from frame to frame, and does not roll them back.
    zx_texture_filter(FILTER_NEAREST);
    zx_uniform_alpha(UNIFORM_ALPHA_OPAQUE);
    zx_dither_offset(0, 0);
}

bool canvas_next_pass(Canvas *canvas) {
    canvas->only_page = canvas->only_page == CANVAS_EVERY_PAGE ? CANVAS_NO_PAGE : canvas->next_page;
    canvas->next_page = CANVAS_EVERY_PAGE;
    return canvas->only_page != CANVAS_EVERY_PAGE;
}

static bool page_in_pass(Canvas *canvas, int page) {
    if (canvas->only_page == CANVAS_EVERY_PAGE || canvas->only_page == page) {
        return true;
    }
    if (page > canvas->only_page &&
        (canvas->next_page == CANVAS_EVERY_PAGE || page < canvas->next_page)) {
        canvas->next_page = page;
    }
    if (canvas->pages_skipped) {
        canvas->pages_skipped[page / 32] |= 1U << page % 32;
    }
    return false;
}

bool canvas_in_pass(Canvas *canvas, Sprite sprite) {
    const AtlasEntry *entry = canvas_entry(canvas, sprite);
    return entry->piece_frames < entry->frames || page_in_pass(canvas, entry->page);
}

// At one z the console sorts by texture, whatever the order of the calls.
static void bind_page(Canvas *canvas, int page) {
    if (page != canvas->bound_page) {
        canvas->bound_page = page;
        zx_texture_bind((uint32_t)page + 1); // handles count from 1, in the order of loading
        zx_z_index(++canvas->batches);
    }
}

// White is returned to most often, so it has more aliases: each channel may also be one step
// darker, which is less than half a step on the screen.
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
    const Tint faded =
        tint_dithered(canvas->tint, int_max(tint_coverage(canvas->tint) - canvas->fade, 1));
    // A tint that is one of white's aliases must be counted with them.
    const Tint tint = (faded | LOW_BITS_OF_RGB) == TINT_WHITE ? TINT_WHITE : faded;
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
    // The count wraps to TINT_ALIASES and not to 0, so used aliases are never taken for new ones.
    *uses = (uint8_t)(*uses + 1U < 2 * TINT_ALIASES ? *uses + 1U : TINT_ALIASES);
}

// Draws the part of a page that starts at texel (u, v), and runs leftward if `u_span` is negative.
// The quad is already clipped. These are numbers, since wasm would copy Boxes through memory.
static void draw_quad(Canvas *canvas, const AtlasEntry *entry, int x, int y, int width, int height,
                      int u, int v, int u_span, int v_span) {
    bind_page(canvas, entry->page);
    apply_tint(canvas);
    const Window *window = &canvas->window;
    const float page_width = entry->page_width;
    const float page_height = entry->page_height;
    zx_draw_sprite_region((float)(window->screen_x + (x - window->box.left) * window->scale),
                          (float)(window->screen_y + (y - window->box.top) * window->scale),
                          (float)(width * window->scale), (float)(height * window->scale),
                          (float)u / page_width, (float)v / page_height, (float)u_span / page_width,
                          (float)v_span / page_height);
}

// Whether there is anything to draw in a quad that has been clipped.
static bool shows(Canvas *canvas, const AtlasEntry *entry, int width, int height) {
    return width > 0 && height > 0 && page_in_pass(canvas, entry->page);
}

// The entry of the piece that holds a frame. It changes `frame` to count from that piece's first.
static const AtlasEntry *entry_with(Canvas *canvas, Sprite sprite, uint32_t *frame) {
    const AtlasEntry *entry = canvas_entry(canvas, sprite);
    if (entry->piece_frames == entry->frames) {
        return entry;
    }
    const uint32_t piece = *frame % entry->frames / entry->piece_frames;
    *frame = *frame % entry->frames % entry->piece_frames;
    return canvas_entry(canvas, sprite + piece);
}

// Where a frame is on its page.
static Box frame_texels(const AtlasEntry *entry, uint32_t frame) {
    const int cell = (int)(frame % entry->frames);
    const int u = entry->x + cell % entry->columns * entry->width;
    const int v = entry->y + cell / entry->columns * entry->height;
    return (Box){u, v, u + entry->width, v + entry->height};
}

void canvas_sprite(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y, bool mirrored) {
    const AtlasEntry *entry = entry_with(canvas, sprite, &frame);
    const Box shown =
        box_clipped((Box){x, y, x + entry->width, y + entry->height}, canvas->window.box);
    const int width = shown.right - shown.left;
    const int height = shown.bottom - shown.top;
    if (shows(canvas, entry, width, height)) {
        const Box texels = frame_texels(entry, frame);
        const int u = mirrored ? texels.right - (shown.left - x) : texels.left + (shown.left - x);
        draw_quad(canvas, entry, shown.left, shown.top, width, height, u,
                  texels.top + (shown.top - y), mirrored ? -width : width, height);
    }
}

void canvas_stand(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y, bool mirrored) {
    const AtlasEntry *entry = canvas_entry(canvas, sprite);
    canvas_sprite(canvas, sprite, frame, x - entry->width / 2, y - entry->height, mirrored);
}

void canvas_centre(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y) {
    const AtlasEntry *entry = canvas_entry(canvas, sprite);
    canvas_sprite(canvas, sprite, frame, x - entry->width / 2, y - entry->height / 2, false);
}

void canvas_silhouette(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y, bool mirrored) {
    const AtlasEntry entry = *entry_with(canvas, sprite, &frame);
    if (sprite == NO_SPRITE || canvas->silhouette_draws > MAX_SILHOUETTE_DRAWS ||
        !box_overlaps((Box){x, y, x + entry.width, y + entry.height}, canvas->window.box) ||
        !canvas_in_pass(canvas, canvas->white)) {
        return;
    }
    const AtlasPage page = atlas_page(entry.page);
    const Box texels = frame_texels(&entry, frame);
    for (int row = 0; row < entry.height; row++) {
        const AtlasShapeRow shape = atlas_shape_row(&page, texels.top + row);
        for (int end = 0; end < entry.width; end++) {
            const int start = end;
            while (end < entry.width &&
                   atlas_is_opaque(&shape, mirrored ? texels.right - 1 - end : texels.left + end)) {
                end++;
            }
            if (end > start) {
                canvas->silhouette_draws++;
                canvas_fill(canvas, (Box){x + start, y + row, x + end, y + row + 1});
            }
        }
    }
}

void canvas_pattern(Canvas *canvas, Sprite sprite, Box box) {
    const AtlasEntry *entry = canvas_entry(canvas, sprite);
    const Box shown = box_clipped(box, canvas->window.box);
    const int width = shown.right - shown.left;
    const int height = shown.bottom - shown.top;
    if (shows(canvas, entry, width, height)) {
        // Small coordinates keep their precision as floats.
        draw_quad(canvas, entry, shown.left, shown.top, width, height, shown.left % entry->width,
                  shown.top % entry->height, width, height);
    }
}

void canvas_fill(Canvas *canvas, Box box) {
    const AtlasEntry *white = canvas_entry(canvas, canvas->white);
    const Box shown = box_clipped(box, canvas->window.box);
    const int width = shown.right - shown.left;
    const int height = shown.bottom - shown.top;
    if (shows(canvas, white, width, height)) {
        // The middle texel of three, so that rounding at an edge cannot reach a neighbour.
        draw_quad(canvas, white, shown.left, shown.top, width, height, white->x + 1, white->y + 1,
                  1, 1);
    }
}
