#include "present/menus/route.h"

#include "present/ui/widgets.h"

#define FLOOR_PX 15
#define CHAPTER_GAP_PX 6
#define BOX_PX 5
#define ROW_STEP_PX 13
#define TINT_UNVISITED TINT(0x443444)

void line_add_short_name(Line *line, Chapter chapter) {
    const ChapterName name = chapter_name(chapter);
    const char *word = name.text;
    for (const char *at = name.text; *at; at++) {
        if (*at == ' ') {
            word = at + 1;
        }
    }
    line_add(line, word);
}

static int count_floors(Chapter chapter) {
    const ChapterFloors floors = chapter_floors(chapter);
    int count = 0;
    for (int i = 0; i < CHAPTER_MAX_FLOORS; i++) {
        count += floors.list[i].builder != BUILDER_NONE && floors.list[i].mode == RUN_CAMPAIGN;
    }
    return count;
}

// `reached` is how many of its floors the party got to, and may be less than 0 or more than it has.
static void draw_chapter(Canvas *canvas, const Game *game, Chapter chapter, int reached, Box box) {
    const int count = count_floors(chapter);
    const Tint visited = chapter_art(chapter).rubble;
    for (int i = 0; i < count; i++) {
        const bool fell_here = i + 1 == reached && game->phase == PHASE_LOST;
        const int x = box.left + i * FLOOR_PX;
        canvas->tint = fell_here ? TINT_DANGER : i < reached ? visited : TINT_UNVISITED;
        canvas_fill(canvas, (Box){x, box.top + 6, x + FLOOR_PX - 2, box.top + 6 + BOX_PX});
    }
    Line name = LINE_ON_STACK;
    line_add_short_name(&name, chapter);
    canvas->window = canvas_screen(1);
    text_draw(canvas, name.text, box.left * UI_SCALE, box.top * UI_SCALE, ALIGN_LEFT,
              reached > 0 ? TINT_CREAM : TINT_MUTED);
    canvas->window = canvas_screen(UI_SCALE);
}

void route_draw(Canvas *canvas, const Game *game, int top) {
    const Itinerary taken = chapter_itinerary(RUN_CAMPAIGN, game->run.branch);
    const Itinerary usual = chapter_itinerary(RUN_CAMPAIGN, USUAL_BRANCH);
    const Itinerary sides = chapter_itinerary(RUN_CAMPAIGN, (ChapterSet)~USUAL_BRANCH);
    const int width = run_floor_count(&game->run) * FLOOR_PX + (taken.count - 1) * CHAPTER_GAP_PX;
    int x = UI_MIDDLE - width / 2;
    int floors_left = game->run.floor;
    // A side chapter that takes no other's place is a secret, and shows only on its own branch.
    for (int i = 0; i < taken.count; i++) {
        const Chapter chapter = taken.chapters[i];
        const int depth = chapter_depth(chapter);
        Chapter other = NO_CHAPTER;
        const Itinerary *others = chapter_is_side(chapter) ? &usual : &sides;
        for (int j = 0; j < others->count; j++) {
            if (others->chapters[j] != chapter && chapter_depth(others->chapters[j]) == depth) {
                other = others->chapters[j];
            }
        }
        const int row = other == NO_CHAPTER ? 1 : 2 * chapter_is_side(chapter);
        draw_chapter(canvas, game, chapter, floors_left,
                     (Box){.left = x, .top = top + row * ROW_STEP_PX / 2});
        if (other != NO_CHAPTER) {
            draw_chapter(canvas, game, other, 0,
                         (Box){.left = x, .top = top + (2 - row) * ROW_STEP_PX / 2});
        }
        floors_left -= count_floors(chapter);
        x += count_floors(chapter) * FLOOR_PX + CHAPTER_GAP_PX;
    }
}
