#include "present/menus/album.h"

#include "present/actors/things.h"
#include "present/menus/rows.h"

#define CELL_PX 30
#define GRID_LEFT_PX 16
#define GRID_TOP_PX 42
#define PAGE_KINDS (JOURNAL_COLUMNS * JOURNAL_ROWS)
#define TINT_CELL TINT(0x4C3444)
#define PORTRAIT ((Box){306, 16, 464, 104})

// Some kinds are drawn as part of the terrain, and have no sprite in their look.
static Sprite sprite_of(ThingKind kind) {
    const ThingLook look = kind_look(kind);
    if (look.sprite != NO_SPRITE) {
        return look.sprite;
    }
    return look.icon != NO_SPRITE ? look.icon : SPRITE_ICON_SKULL;
}

// As large as fits the box, up to `scale`.
static void draw_likeness(Canvas *canvas, const Album *album, int place, Box box, int scale,
                          uint32_t beat) {
    const ThingKind kind = album->pictures[place];
    const ThingLook look = kind_look(kind);
    const AtlasEntry entry = *canvas_entry(canvas, sprite_of(kind));
    const int width = (box.right - box.left) * UI_SCALE;
    const int height = (box.bottom - box.top) * UI_SCALE;
    while (scale > 1 && (entry.width * scale > width || entry.height * scale > height)) {
        scale--;
    }
    canvas->window = (Window){.box = {0, 0, width / scale, height / scale},
                              .screen_x = box.left * UI_SCALE,
                              .screen_y = box.top * UI_SCALE,
                              .scale = scale};
    canvas->tint = kind_set_has(&album->found, place) ? TINT_WHITE : TINT(0x100810);
    canvas_centre(canvas, sprite_of(kind), look.frame + beat % (uint32_t)int_max(look.poses[0], 1),
                  width / scale / 2, height / scale / 2);
    canvas->window = canvas_screen(UI_SCALE);
}

static Box cell_of(int index) {
    const int x = GRID_LEFT_PX + index % JOURNAL_COLUMNS * CELL_PX;
    const int y = GRID_TOP_PX + index % PAGE_KINDS / JOURNAL_COLUMNS * CELL_PX;
    return (Box){x + 1, y + 1, x + CELL_PX - 1, y + CELL_PX - 1};
}

static void draw_grid(Canvas *canvas, const Album *album, int cursor) {
    const int first = cursor - cursor % PAGE_KINDS;
    const int end = int_min(first + PAGE_KINDS, album->count);
    canvas->tint = TINT_GOLD;
    canvas_fill(canvas, box_grown(cell_of(cursor), 1, 1));
    canvas->tint = TINT_CELL;
    for (int i = first; i < end; i++) {
        canvas_fill(canvas, cell_of(i));
    }
    while (canvas_next_pass(canvas)) {
        for (int i = first; i < end; i++) {
            draw_likeness(canvas, album, i, cell_of(i), UI_SCALE, 0);
        }
    }
}

static void draw_entry(Canvas *canvas, const Scene *scene, const Album *album,
                       const Strings *words) {
    const Box portrait = PORTRAIT;
    const int cursor = scene->app->cursor;
    const bool found = kind_set_has(&album->found, cursor);
    widget_panel(canvas, (Box){296, 6, 474, 234});
    canvas->tint = TINT_CELL;
    canvas_fill(canvas, portrait);
    draw_likeness(canvas, album, cursor, portrait, 3 * UI_SCALE, found ? scene->app->tick / 10 : 0);
    text_draw(canvas, words->name, (portrait.left + portrait.right) / 2, 114, ALIGN_CENTRE,
              TINT_GOLD);
    sentence_draw_wrapped(canvas, sentence_of(scene->app, scene_first_local(scene), words->entry),
                          (Box){portrait.left, 134, portrait.right, 226}, ALIGN_LEFT,
                          found ? TINT_CREAM : TINT_MUTED);
}

static void add_fraction(Line *line, const char *name, int part, int whole) {
    line_add_decimal(line, name, (uint32_t)part);
    line_add_decimal(line, " OF ", (uint32_t)whole);
}

void album_draw(Canvas *canvas, const Scene *scene, const Album *album, const Strings *words) {
    const int cursor = scene->app->cursor;
    int found_count = 0;
    for (int i = 0; i < album->count; i++) {
        found_count += kind_set_has(&album->found, i);
    }
    const Strings heading = phrase_strings(album->heading);
    widget_panel(canvas, (Box){6, 6, 294, 234});
    widget_heading(canvas, heading.name, GRID_LEFT_PX + 2 + text_width(heading.name), 16,
                   TINT_CREAM);
    Line found = LINE_ON_STACK;
    add_fraction(&found, album->found_label, found_count, album->count);
    text_draw(canvas, found.text, 286, 22, ALIGN_RIGHT, TINT_MUTED);
    draw_grid(canvas, album, cursor);
    draw_entry(canvas, scene, album, words);

    Line footer = {.text = (char[80]){0}, .capacity = 79};
    line_add(&footer, "{PAD_B} BACK   {PAD_X} ");
    line_add(&footer, album->other_part);
    if (album->count > PAGE_KINDS) {
        add_fraction(&footer, "   {PAD_LB} {PAD_RB} PAGE ", cursor / PAGE_KINDS + 1,
                     (album->count - 1) / PAGE_KINDS + 1);
    }
    widget_footer_saying(canvas, scene->app, scene_first_local(scene), footer.text);
}
