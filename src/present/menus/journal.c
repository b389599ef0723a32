// The journal page: the kinds that the local players have met. That comes from their saves, so each
// peer shows its own under the same cursor.
#include "game/app/local.h"
#include "present/actors/things.h"
#include "present/menus/pages.h"

#define CELL_PX 30
#define GRID_LEFT_PX 16
#define GRID_TOP_PX 42
#define PAGE_KINDS (JOURNAL_COLUMNS * JOURNAL_ROWS)
#define TINT_CELL TINT(0x4C3444)
#define PORTRAIT ((Box){306, 16, 464, 104})

typedef struct {
    ThingKind kinds[MAX_KINDS];
    int count, met_count;
    KindSet met;
} Journal;

// Players who share a screen share the page. It includes what this run has not yet saved.
NO_INLINE static KindSet kinds_met(const Scene *scene) {
    const bool counted = scene->local_players & ~(unsigned)scene->app->saves.run.uncounted;
    KindSet met = counted ? scene->game->minimap.met : (KindSet){0};
    for (unsigned left = scene->local_players; left; left &= left - 1) {
        SaveFile file;
        local_load(__builtin_ctz(left), &file);
        for (int kind = 1; kind < kind_count; kind++) {
            if (profile_has_met(&file, (ThingKind)kind)) {
                kind_set_add(&met, kind);
            }
        }
    }
    return met;
}

static void open_journal(Journal *journal, const KindSet *met) {
    *journal = (Journal){.met = *met};
    journal->count = menu_journal_kinds(journal->kinds);
    for (int i = 0; i < journal->count; i++) {
        journal->met_count += kind_set_has(&journal->met, journal->kinds[i]);
    }
}

// Some kinds are drawn as part of the terrain, and have no sprite in their look.
static Sprite sprite_of(ThingKind kind) {
    const ThingLook look = kind_look(kind);
    if (look.sprite != NO_SPRITE) {
        return look.sprite;
    }
    return look.icon != NO_SPRITE ? look.icon : SPRITE_ICON_SKULL;
}

// As large as fits the box, up to `scale`. One that has not been met is a silhouette.
static void draw_likeness(Canvas *canvas, const Journal *journal, ThingKind kind, Box box,
                          int scale, uint32_t beat) {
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
    canvas->tint = kind_set_has(&journal->met, kind) ? TINT_WHITE : TINT(0x100810);
    canvas_centre(canvas, sprite_of(kind), look.frame + beat % (uint32_t)int_max(look.poses[0], 1),
                  width / scale / 2, height / scale / 2);
    canvas->window = canvas_screen(UI_SCALE);
}

static Box cell_of(int index) {
    const int x = GRID_LEFT_PX + index % JOURNAL_COLUMNS * CELL_PX;
    const int y = GRID_TOP_PX + index % PAGE_KINDS / JOURNAL_COLUMNS * CELL_PX;
    return (Box){x + 1, y + 1, x + CELL_PX - 1, y + CELL_PX - 1};
}

static void draw_grid(Canvas *canvas, const Journal *journal, int cursor) {
    const int first = cursor - cursor % PAGE_KINDS;
    const int end = int_min(first + PAGE_KINDS, journal->count);
    canvas->tint = TINT_GOLD;
    canvas_fill(canvas, box_grown(cell_of(cursor), 1, 1));
    canvas->tint = TINT_CELL;
    for (int i = first; i < end; i++) {
        canvas_fill(canvas, cell_of(i));
    }
    while (canvas_next_pass(canvas)) {
        for (int i = first; i < end; i++) {
            draw_likeness(canvas, journal, journal->kinds[i], cell_of(i), UI_SCALE, 0);
        }
    }
}

static void draw_entry(Canvas *canvas, const Scene *scene, const Journal *journal, ThingKind kind) {
    const Box portrait = PORTRAIT;
    const bool met = kind_set_has(&journal->met, kind);
    Strings words = phrase_strings(PHRASE_UNMET);
    if (met) {
        words = kind_text((ThingKind)kind);
    }
    widget_panel(canvas, (Box){296, 6, 474, 234});
    canvas->tint = TINT_CELL;
    canvas_fill(canvas, portrait);
    draw_likeness(canvas, journal, kind, portrait, 3 * UI_SCALE, met ? scene->app->tick / 10 : 0);
    text_draw(canvas, words.name, (portrait.left + portrait.right) / 2, 114, ALIGN_CENTRE,
              TINT_GOLD);
    sentence_draw_wrapped(canvas, sentence_of(scene->app, scene_first_local(scene), words.entry),
                          (Box){portrait.left, 134, portrait.right, 226}, ALIGN_LEFT,
                          met ? TINT_CREAM : TINT_MUTED);
}

static void add_fraction(Line *line, const char *name, int part, int whole) {
    line_add_decimal(line, name, (uint32_t)part);
    line_add_decimal(line, " OF ", (uint32_t)whole);
}

// Not inlined, so that the list of kinds and a save are never on the stack together.
NO_INLINE static void draw_page(Canvas *canvas, const Scene *scene, const KindSet *kinds) {
    const int cursor = scene->app->cursor;
    Journal journal;
    open_journal(&journal, kinds);
    widget_panel(canvas, (Box){6, 6, 294, 234});
    widget_heading(canvas, phrase_strings(MENU_JOURNAL).name, 68, 16, TINT_CREAM);
    Line met = LINE_ON_STACK;
    add_fraction(&met, "MET ", journal.met_count, journal.count);
    text_draw(canvas, met.text, 286, 22, ALIGN_RIGHT, TINT_MUTED);
    draw_grid(canvas, &journal, cursor);
    draw_entry(canvas, scene, &journal, journal.kinds[cursor]);
    Line footer = LINE_ON_STACK;
    add_fraction(&footer, "{PAD_B} BACK   {PAD_LB} {PAD_RB} PAGE ", cursor / PAGE_KINDS + 1,
                 (journal.count - 1) / PAGE_KINDS + 1);
    widget_footer_saying(canvas, scene->app, scene_first_local(scene), footer.text);
}

void journal_draw(Canvas *canvas, const Scene *scene) {
    const KindSet met = kinds_met(scene);
    draw_page(canvas, scene, &met);
}
