#include "view/screens.h"

#include "core/hash.h"
#include "sim/words.h"
#include "view/explorers.h"
#include "view/widgets.h"

#define ROW_PX 14
#define PANEL_PADDING_PX 9
#define SEED_DIGITS 8
#define STREAK_COUNT 28
#define RECAP_DELAY_TICKS 24 // the player sees what happened before it is covered
#define SLIDE_TICKS 12

// The party drops down a shaft while the next floor is made.
static void paint_descent(Canvas *canvas, const Scene *scene) {
    const Game *game = scene->game;
    for (uint32_t i = 0; i < STREAK_COUNT; i++) {
        const uint32_t hash = hash_mix(0, i);
        const int depth = 1 + (int)(i * 3 / STREAK_COUNT);
        const int x = (int)(hash % UI_WIDTH);
        const int y = 400 - (int)(((hash >> 16) + scene->app->tick * 5 * (uint32_t)depth) % 460);
        canvas->tint = tint_between(TINT_INK, TINT(0x6E3A28), depth, 3);
        canvas_fill(canvas, (Box){x, y, x + depth, y + 20 * depth});
    }
    Text floor = {0};
    text_add(&floor, "FLOOR ");
    text_add_number(&floor, game->run.floor);
    text_draw(canvas, chapter_names[game->plan.spec.chapter], UI_MIDDLE, 186, ALIGN_CENTRE,
              TINT_CREAM);
    canvas->window = canvas_screen(2 * UI_SCALE);
    text_draw(canvas, floor.chars, UI_MIDDLE / 2, 80, ALIGN_CENTRE, TINT_GOLD);
    canvas->tint = TINT_WHITE;
    for (int i = 0; i < game->run.player_count; i++) {
        const int x = UI_MIDDLE / 2 + (2 * i + 1 - game->run.player_count) * 11;
        const int y = 44 + int_min(game->phase_ticks, ARRIVING_TICKS) * 2 / 3 - i % 2 * 5;
        canvas_stand(canvas, explorer_looks[i].sprite, POSE_FALL, x, y, i % 2);
    }
    canvas->window = canvas_screen(UI_SCALE);
}

void screens_paint_transition(Canvas *canvas, const Scene *scene) {
    const Game *game = scene->game;
    if (game->phase == PHASE_LEAVING) {
        widget_shade(canvas, DITHER_FULL + 1 - (LEAVING_TICKS - game->phase_ticks));
    } else if (game->phase == PHASE_PLAYING) {
        widget_shade(canvas, DITHER_FULL - 2 * game->phase_ticks);
    } else if (game->phase == PHASE_ARRIVING && game->run.player_count > 0) {
        paint_descent(canvas, scene);
    }
}

static int menu_height(const App *app) {
    return app_menu_length(app) * ROW_PX - (ROW_PX - GLYPH_HEIGHT_PX);
}

static void paint_rows(Canvas *canvas, const App *app, int y) {
    for (int row = 0; row < app_menu_length(app); row++, y += ROW_PX) {
        const char *label = app_menu_label(app, row);
        if (row == app->cursor) {
            const int reach = text_width(label) / 2 + 9 + (int)(app->tick / 16 % 2);
            canvas->tint = TINT(0x5C2C28);
            canvas_fill(canvas, (Box){UI_MIDDLE - 72, y - 2, UI_MIDDLE + 72, y + 11});
            text_draw(canvas, ">", UI_MIDDLE - reach, y, ALIGN_CENTRE, TINT_GOLD);
            text_draw(canvas, "<", UI_MIDDLE + reach, y, ALIGN_CENTRE, TINT_GOLD);
        }
        text_draw(canvas, label, UI_MIDDLE, y, ALIGN_CENTRE,
                  row == app->cursor ? TINT_GOLD : TINT_CREAM);
    }
}

// A panel in the middle of the screen, round contents that start at `top`.
static void paint_panel(Canvas *canvas, int half_width, int top, int height) {
    widget_panel(canvas, box_grown((Box){UI_MIDDLE, top, UI_MIDDLE, top + height}, half_width,
                                   PANEL_PADDING_PX));
}

static void paint_footer(Canvas *canvas) {
    canvas->tint = TINT_INK;
    canvas_fill(canvas, (Box){0, UI_HEIGHT - 30, UI_WIDTH, UI_HEIGHT});
    canvas->tint = TINT(0x4C2C24);
    canvas_fill(canvas, (Box){0, UI_HEIGHT - 30, UI_WIDTH, UI_HEIGHT - 29});
}

static void paint_controls(Canvas *canvas, const Scene *scene) {
    const int y = UI_HEIGHT - 24;
    paint_footer(canvas);
    int x = widget_button(canvas, 'A', "JUMP", 114, y);
    x = widget_button(canvas, widget_whip_button(scene), "WHIP/THROW", x, y);
    x = widget_button(canvas, widget_bomb_button(scene), "BOMB", x, y);
    widget_button(canvas, 'Y', "ROPE", x, y);
    canvas->window = canvas_screen(1);
    text_draw(canvas,
              "DOWN+WHIP: PICK UP    DOWN+JUMP: DROP    UP: CLIMB, ENTER    LB/RB: WALK    "
              "SELECT: SWAP WHIP AND BOMB",
              UI_WIDTH, UI_HEIGHT * UI_SCALE - 17, ALIGN_CENTRE, TINT_MUTED);
    canvas->window = canvas_screen(UI_SCALE);
}

static void paint_logo(Canvas *canvas, const App *app) {
    // It plummets into place while the first cave is made.
    const int fallen = app->tick < ARRIVING_TICKS ? (int)app->tick : ARRIVING_TICKS;
    const int y = -32 + 70 * fallen * fallen / (ARRIVING_TICKS * ARRIVING_TICKS);
    widget_shade(canvas, DITHER_FULL / 4);
    canvas->window = canvas_screen(2 * UI_SCALE);
    canvas->tint = TINT_WHITE;
    canvas_centre(canvas, SPRITE_LOGO, 0, UI_MIDDLE / 2, y);
    canvas->window = canvas_screen(UI_SCALE);
}

static void paint_title(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    const int top = 186 - menu_height(app) / 2;
    paint_logo(canvas, app);
    paint_panel(canvas, 78, top, menu_height(app));
    paint_rows(canvas, app, top);
    paint_controls(canvas, scene);
    // The party waits on top of the menu.
    canvas->tint = TINT_WHITE;
    for (int i = 0; i < app->player_count; i++) {
        const int x = UI_MIDDLE + (i % 2 ? 1 : -1) * (66 - i / 2 * 18);
        canvas_stand(canvas, explorer_looks[i].sprite,
                     POSE_IDLE + (app->tick + (uint32_t)i * 11) / 32 % POSE_RUN, x,
                     top - PANEL_PADDING_PX + 1, i % 2);
    }
}

static void paint_seed_editor(Canvas *canvas, const App *app) {
    paint_logo(canvas, app);
    paint_panel(canvas, 96, 152, 68);
    text_draw(canvas, "CHOOSE A SEED", UI_MIDDLE, 153, ALIGN_CENTRE, TINT_CREAM);
    paint_footer(canvas);
    const int x = widget_button(canvas, 'A', "USE IT", 160, UI_HEIGHT - 19);
    widget_button(canvas, 'B', "RANDOM SEED", x, UI_HEIGHT - 19);

    Text seed = {0};
    text_add_seed(&seed, app->chosen_seed);
    canvas->window = canvas_screen(2 * UI_SCALE);
    for (int i = 0; i < SEED_DIGITS; i++) {
        const int digit_x = UI_MIDDLE / 2 + (2 * i + 1 - SEED_DIGITS) * 5;
        if (i == app->cursor) {
            text_draw(canvas, "^", digit_x, 84, ALIGN_CENTRE, TINT_GOLD);
            text_draw(canvas, "_", digit_x, 100, ALIGN_CENTRE, TINT_GOLD);
        }
        text_draw(canvas, (const char[]){seed.chars[i], 0}, digit_x, 92, ALIGN_CENTRE,
                  i == app->cursor ? TINT_GOLD : TINT_WHITE);
    }
}

// A line at twice the size.
static void paint_heading(Canvas *canvas, const char *words, int y, Tint tint) {
    canvas->window = canvas_screen(2 * UI_SCALE);
    text_draw(canvas, words, UI_MIDDLE / 2, y / 2, ALIGN_CENTRE, tint);
    canvas->window = canvas_screen(UI_SCALE);
}

static void paint_pause(Canvas *canvas, const Scene *scene) {
    const int heading_px = 30;
    const int height = heading_px + menu_height(scene->app);
    const int top = (UI_HEIGHT - 20 - height) / 2;
    widget_shade(canvas, DITHER_FULL / 2);
    paint_panel(canvas, 78, top, height);
    paint_heading(canvas, "PAUSED", top, TINT_CREAM);
    paint_rows(canvas, scene->app, top + heading_px);
    paint_controls(canvas, scene);
}

// How it ended for each player. Returns the y below.
static int paint_fates(Canvas *canvas, const Game *game, int y) {
    for (int i = 0; i < game->run.player_count; i++, y += ROW_PX) {
        const Player *player = &game->players[i];
        Text fate = {0};
        if (game->run.player_count > 1) {
            text_add_number(&fate, (uint32_t)i + 1);
            text_add(&fate, ": ");
        }
        Words words;
        words_of_cause(player->cause, &words);
        text_add(&fate, player->status == PLAYER_DEAD ? words.epitaph : "LIVED TO TELL IT");
        text_draw(canvas, fate.chars, UI_MIDDLE, y, ALIGN_CENTRE,
                  game->run.player_count > 1 ? explorer_looks[i].tint : TINT_WHITE);
    }
    return y;
}

static void paint_totals(Canvas *canvas, const Game *game, int y) {
    static const char *const names[] = {"FLOOR", "GOLD", "TIME", "SEED"};
    uint32_t gold = 0;
    for (int i = 0; i < game->run.player_count; i++) {
        gold += game->players[i].gold;
    }
    Text values[COUNT_OF(names)] = {0};
    text_add_number(&values[0], game->run.floor);
    text_add_number(&values[1], gold);
    text_add_time(&values[2], game->run_ticks);
    text_add_seed(&values[3], game->run.seed);
    canvas->tint = TINT_INK;
    canvas_fill(canvas, (Box){UI_MIDDLE - 124, y - 4, UI_MIDDLE + 124, y + 25});
    for (int i = 0; i < COUNT_OF(names); i++) {
        const int x = UI_MIDDLE - 96 + i * 60;
        text_draw(canvas, names[i], x, y, ALIGN_CENTRE, TINT_MUTED);
        text_draw(canvas, values[i].chars, x, y + 12, ALIGN_CENTRE, TINT_GOLD);
    }
}

static void paint_recap(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    const Game *game = scene->game;
    const bool won = game->phase == PHASE_WON;
    const int age = app->screen_ticks - (won ? 0 : RECAP_DELAY_TICKS);
    if (age < 0) {
        return;
    }
    const int heading_px = 28;
    const int totals_px = 40;
    const int height = heading_px + game->run.player_count * ROW_PX + totals_px + menu_height(app);
    const int to_go = int_max(SLIDE_TICKS - age, 0);
    const int top = (UI_HEIGHT - height) / 2 - to_go * to_go * 3 / 2;
    widget_shade(canvas, won ? DITHER_FULL : int_min(age, DITHER_FULL / 2));
    paint_panel(canvas, 130, top, height);
    paint_heading(canvas, won ? "YOU MADE IT!" : "THE CAVE WINS", top,
                  won ? TINT_GOLD : TINT_DANGER);
    const int y = paint_fates(canvas, game, top + heading_px);
    paint_totals(canvas, game, y + 6);
    paint_rows(canvas, app, y + totals_px);
}

void screens_paint_menu(Canvas *canvas, const Scene *scene) {
    switch ((Screen)scene->app->screen) {
    case SCREEN_TITLE:
        paint_title(canvas, scene);
        break;
    case SCREEN_SEED:
        paint_seed_editor(canvas, scene->app);
        break;
    case SCREEN_PAUSE:
        paint_pause(canvas, scene);
        break;
    case SCREEN_RECAP:
        paint_recap(canvas, scene);
        break;
    case SCREEN_PLAY:
        break;
    }
}
