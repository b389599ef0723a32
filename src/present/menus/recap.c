// The recap screen: how a run ended, its route and story, and how it compares with the records.
#include "game/app/local.h"
#include "game/sim/floor/descent.h"
#include "present/actors/explorers.h"
#include "present/menus/match.h"
#include "present/menus/pages.h"
#include "present/menus/route.h"
#include "present/menus/story.h"

#define DELAY_TICKS 24 // the player sees what happened before it is covered
#define SLIDE_TICKS 12
#define HALF_WIDTH_PX 222
#define STORY_PX (5 * ROW_PX)
#define MENU_HALF_WIDTH_PX 66
#define FATE_PX 17
#define HEADING_PX 26
#define TOTALS_PX 48

enum { COLUMN_FLOOR, COLUMN_GOLD, COLUMN_TIME, COLUMN_SEED, COLUMN_COUNT };

// How it ended for each player. Returns the y below. This and draw_totals() are not inlined, so
// that their text is not on the stack while the menu reads a save.
NO_INLINE static int draw_fates(Canvas *canvas, const Game *game, int y) {
    int lefts[MAX_PLAYERS];
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        const bool dead = player->status == PLAYER_DEAD;
        Line fate = LINE_ON_STACK;
        if (game->run.player_count > 1) {
            line_add_decimal(&fate, "", (uint32_t)i + 1);
            line_add(&fate, ": ");
        }
        const Strings words = strings_of_cause(player->cause);
        line_add(&fate, dead ? words.epitaph : phrase_strings(PHRASE_WON).entry);
        lefts[i] = UI_MIDDLE + 10 - text_width(fate.text) / 2;
        text_draw(canvas, fate.text, lefts[i], y + i * FATE_PX, ALIGN_LEFT,
                  game->run.player_count > 1 ? explorer_tints[i] : TINT_WHITE);
    }
    // After all the words, since each change of texture is a batch.
    canvas->tint = TINT_WHITE;
    for (int i = 0; i < game->run.player_count; i++) {
        canvas_stand(canvas, explorer_sprite(game, i),
                     game->players[i].status == PLAYER_DEAD ? POSE_FLAT : POSE_LOOK_UP,
                     lefts[i] - 12, y + i * FATE_PX + 11, false);
    }
    return y + game->run.player_count * FATE_PX;
}

static int middle_of(int column) {
    return UI_MIDDLE - 147 + column * 98;
}

static void draw_total(Canvas *canvas, int column, int y, const char *name, const Line *value) {
    const int x = middle_of(column);
    text_draw(canvas, name, x, y, ALIGN_CENTRE, TINT_MUTED);
    text_draw(canvas, value->text, x, y + 12, ALIGN_CENTRE, TINT_GOLD);
}

// The run is in the save by the time that this is read, so it can at most equal its record.
static void draw_best(Canvas *canvas, int column, int y, uint32_t value, uint32_t best) {
    Line line = LINE_ON_STACK;
    line_add(&line, value >= best ? "YOUR BEST" : "BEST ");
    if (value < best) {
        line_add_decimal(&line, "", best);
    }
    text_draw(canvas, best > 0 ? line.text : "", middle_of(column), y, ALIGN_CENTRE,
              value >= best ? TINT_WHITE : TINT_MUTED);
}

NO_INLINE static void draw_totals(Canvas *canvas, const Scene *scene, int y) {
    static const char *const names[] = {[COLUMN_FLOOR] = "FLOOR",
                                        [COLUMN_GOLD] = "GOLD",
                                        [COLUMN_TIME] = "TIME",
                                        [COLUMN_SEED] = "SEED"};
    const Game *game = scene->game;
    Line values[COLUMN_COUNT] = {LINE_ON_STACK, LINE_ON_STACK, LINE_ON_STACK, LINE_ON_STACK};
    const bool abyss = game->run.mode == RUN_ABYSS;
    const uint32_t depth = abyss ? descent_metres(game) : game->run.floor;
    line_add_decimal(&values[COLUMN_FLOOR], "", depth);
    line_add_decimal(&values[COLUMN_GOLD], "", records_party_gold(game));
    line_add_time(&values[COLUMN_TIME], "", game->run_ticks);
    line_add_hex(&values[COLUMN_SEED], "", game->run.seed, 8);
    canvas->tint = TINT_INK;
    canvas_fill(canvas, box_grown((Box){UI_MIDDLE, y, UI_MIDDLE, y + 34}, HALF_WIDTH_PX - 6, 4));
    for (int i = 0; i < COLUMN_COUNT; i++) {
        draw_total(canvas, i, y, abyss && i == COLUMN_FLOOR ? "METRES" : names[i], &values[i]);
    }
    if (!records_apply_to(&game->run)) {
        text_draw(canvas, phrase_strings(PHRASE_UNRANKED).entry, UI_MIDDLE, y + 24, ALIGN_CENTRE,
                  TINT_MUTED);
        return;
    }
    const Records best = local_records(scene_first_local(scene));
    draw_best(canvas, COLUMN_FLOOR, y + 24, depth,
              abyss ? local_metres(scene_first_local(scene)) : best.deepest_floor);
    draw_best(canvas, COLUMN_GOLD, y + 24, records_party_gold(game), best.most_gold);
}

static void draw_run(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    const Game *game = scene->game;
    const bool won = game->phase == PHASE_WON;
    const int age = app->screen_ticks - (won ? 0 : DELAY_TICKS);
    if (age < 0) {
        return;
    }
    const int route_px = game->run.mode == RUN_CAMPAIGN ? ROUTE_HEIGHT_PX + 2 : 0;
    const int height =
        HEADING_PX + game->run.player_count * FATE_PX + route_px + TOTALS_PX + STORY_PX;
    const int to_go = int_max(SLIDE_TICKS - age, 0);
    const int top = (UI_HEIGHT - height) / 2 - to_go * to_go * 3 / 2;
    widget_shade(canvas, won ? 0 : int_min(age, DITHER_FULL / 2));
    widget_dialog(canvas, HALF_WIDTH_PX, top, height);
    widget_heading(canvas, phrase_strings(won ? PHRASE_WON : PHRASE_LOST).name, UI_MIDDLE, top,
                   won ? TINT_GOLD : TINT_DANGER);
    int y = draw_fates(canvas, game, top + HEADING_PX);
    if (route_px > 0) {
        route_draw(canvas, game, y - 2);
    }
    y += route_px;
    draw_totals(canvas, scene, y + 4);
    y += TOTALS_PX + 2;
    const int menu_x = UI_MIDDLE + HALF_WIDTH_PX - MENU_HALF_WIDTH_PX - 8;
    story_draw(canvas, app,
               (Box){UI_MIDDLE - HALF_WIDTH_PX + 10, y, menu_x - MENU_HALF_WIDTH_PX, y + STORY_PX});
    rows_draw(canvas, app, menu_x, y + (STORY_PX - rows_height(app)) / 2, MENU_HALF_WIDTH_PX);
}

void recap_draw(Canvas *canvas, const Scene *scene) {
    if (scene->game->run.mode == RUN_VERSUS) {
        match_draw_result(canvas, scene);
    } else {
        draw_run(canvas, scene);
    }
}
