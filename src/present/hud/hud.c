#include "present/hud/hud.h"

#include "game/sim/floor/clock.h"
#include "game/sim/floor/descent.h"
#include "game/sim/player/worn.h"
#include "game/sim/things/kind.h"
#include "present/actors/explorers.h"
#include "present/hud/ui_fade.h"
#include "present/ui/widgets.h"

#define MARGIN_PX 4
#define PLATE_PADDING_PX 5
#define PLATE_HEIGHT_PX (GLYPH_HEIGHT_PX + 5)
#define GEAR_STEP_PX 13
#define MOST_LARGE_GEAR 6 // any more would hide too much, and are all drawn small
#define GEAR_A_LINE 18
#define MOST_GOLD_IN_FULL 99999

static int draw_count(Canvas *canvas, Sprite icon, uint32_t count, int x, int y, Tint tint) {
    Line line = LINE_ON_STACK;
    line_add_decimal(&line, "", count);
    return widget_figure(canvas, icon, line.text, x, y, count > 0 ? tint : TINT_MUTED);
}

// A party's panels share a line, which has room for five digits each.
static int draw_gold(Canvas *canvas, const Game *game, uint32_t gold, int x, int y) {
    if (gold <= MOST_GOLD_IN_FULL || game->run.player_count == 1) {
        return draw_count(canvas, SPRITE_ICON_GOLD, gold, x, y, TINT_GOLD);
    }
    Line line = LINE_ON_STACK;
    line_add_decimal(&line, "", gold / 1000);
    line_add_char(&line, 'K');
    return widget_figure(canvas, SPRITE_ICON_GOLD, line.text, x, y, TINT_GOLD);
}

// Returns the x at which the row ends.
static int draw_supplies(Canvas *canvas, const Scene *scene, int index, int x, int y) {
    const Player *player = &scene->game->players[index];
    if (scene->game->run.player_count > 1) {
        widget_player_number(canvas, index, x + 4, y);
        x += 12;
    }
    if (player->status == PLAYER_DEAD) {
        x = widget_figure(canvas, SPRITE_ICON_SKULL, "DOWN", x, y, TINT_MUTED);
    } else if (player->status == PLAYER_EXITED && scene->game->countdown_ticks > 0) {
        x = widget_figure(canvas, SPRITE_ICON_FLOOR, "SAFE", x, y, TINT_CREAM);
    } else {
        const bool alarm = player->shield_ticks > 0 ||
                           (player->health == 1 && scene_blinks(scene, scene->fx->tick / 4));
        x = draw_count(canvas, SPRITE_ICON_HEART, player->health, x, y,
                       alarm ? TINT_DANGER : TINT_WHITE);
        x = draw_count(canvas, SPRITE_ICON_BOMB, player->bombs, x, y, TINT_WHITE);
        x = draw_count(canvas, SPRITE_ICON_ROPE, player->ropes, x, y, TINT_WHITE);
    }
    return draw_gold(canvas, scene->game, player->gold, x, y);
}

static int draw_metres(Canvas *canvas, Sprite icon, uint32_t metres, int x, int y, Tint tint) {
    Line line = LINE_ON_STACK;
    line_add_decimal(&line, "", metres);
    line_add_char(&line, 'M');
    return widget_figure(canvas, icon, line.text, x, y, tint);
}

// The depth, and how far the collapse is above the highest of the living.
static int draw_descent(Canvas *canvas, const Game *game, int x, int y) {
    x = draw_metres(canvas, SPRITE_ICON_FLOOR, descent_metres(game), x, y, TINT_WHITE);
    int lead_px = INT32_MAX;
    for (int i = 0; i < game->run.player_count && descent_is_collapsing(game); i++) {
        if (game->players[i].status == PLAYER_ALIVE) {
            lead_px = int_min(lead_px, descent_lead_px(game, &game->players[i].mover.body));
        }
    }
    if (lead_px == INT32_MAX) {
        return x;
    }
    const int metres = descent_metres_in(&game->plan, int_max(lead_px, 0) / TILE_PX);
    return draw_metres(canvas, SPRITE_ICON_SKULL, (uint32_t)metres, x, y,
                       lead_px < COLLAPSE_WARNING_PX ? TINT_DANGER : TINT_WHITE);
}

// The floor, the time and the party's keys. Returns the x at which the row ends.
static int draw_progress(Canvas *canvas, const Scene *scene, int index, int x, int y) {
    (void)index;
    const Game *game = scene->game;
    if (game->run.mode == RUN_ABYSS) {
        return draw_descent(canvas, game, x, y);
    }
    Line time = LINE_ON_STACK;
    const bool late = game->clock.running && game->clock.ticks_left <= CLOCK_WARNING_TICKS;
    line_add_time(&time, "", game->clock.running ? game->clock.ticks_left : game->run_ticks);
    x = draw_count(canvas, SPRITE_ICON_FLOOR, game->run.floor, x, y, TINT_WHITE);
    x = widget_figure(canvas, SPRITE_ICON_CLOCK, time.text, x, y, late ? TINT_DANGER : TINT_WHITE);
    for (uint32_t key = 0; key < canvas_entry(canvas, SPRITE_ICON_KEY)->frames; key++) {
        if (game->keys >> key & 1) {
            canvas_sprite(canvas, SPRITE_ICON_KEY, key, x, y - 1, false);
            x += 14;
        }
    }
    return x;
}

// A place on the top or bottom edge of the screen, and how large things are drawn there.
typedef struct {
    Align align;
    bool bottom;
    int scale;
} Spot;

// Sets the canvas up for something of this size, `inset` from the spot's edge, and places it.
static Box place(Canvas *canvas, const Scene *scene, Spot spot, int width, int height, int inset) {
    canvas->window = canvas_screen(spot.scale);
    const Box screen = box_grown(canvas->window.box, -MARGIN_PX, -MARGIN_PX);
    const int x = screen.left + (screen.right - screen.left - width) * (int)spot.align / 2;
    const int y = spot.bottom ? screen.bottom - inset - height : screen.top + inset;
    const Box box = {x, y, x + width, y + height};
    ui_fade_to_action(canvas, scene, box);
    return box;
}

// The inset, in screen pixels, of what lies next to a spot's panel.
static int beyond_plate(Spot spot) {
    return (MARGIN_PX + PLATE_HEIGHT_PX + 1) * spot.scale;
}

typedef int RowDrawer(Canvas *canvas, const Scene *scene, int index, int x, int y);

// Draws a row on a panel that fits it. The row is first drawn invisibly, to measure its width.
static void draw_plate(Canvas *canvas, const Scene *scene, RowDrawer *row, int index, Spot spot) {
    canvas->only_page = CANVAS_NO_PAGE;
    const int width = row(canvas, scene, index, 0, 0) + PLATE_PADDING_PX;
    canvas->only_page = CANVAS_EVERY_PAGE;

    const Box plate = place(canvas, scene, spot, width, PLATE_HEIGHT_PX, 0);
    canvas->tint = tint_dithered(TINT_INK, DITHER_FULL * 3 / 4);
    canvas_fill(canvas, box_grown(plate, -1, 0));
    canvas_fill(canvas, box_grown(plate, 0, -1));
    row(canvas, scene, index, plate.left + PLATE_PADDING_PX, plate.top + 3);
}

static void draw_gear(Canvas *canvas, const Scene *scene, uint64_t gear, Spot spot) {
    const int count = __builtin_popcountll(gear);
    const int lines = int_max(1, (count + GEAR_A_LINE - 1) / GEAR_A_LINE);
    const int inset = beyond_plate(spot);
    spot.scale = count > MOST_LARGE_GEAR ? 1 : spot.scale;
    const Box grid = place(canvas, scene, spot, int_min(count, GEAR_A_LINE) * GEAR_STEP_PX,
                           lines * GEAR_STEP_PX, inset / spot.scale - MARGIN_PX);
    canvas->tint = TINT_WHITE;
    for (int i = 0; gear; gear &= gear - 1, i++) {
        const ThingLook look = kind_look(worn_kind_at(__builtin_ctzll(gear)));
        canvas_centre(canvas, look.sprite, look.frame,
                      grid.left + i % GEAR_A_LINE * GEAR_STEP_PX + GEAR_STEP_PX / 2,
                      grid.top + i / GEAR_A_LINE * GEAR_STEP_PX + GEAR_STEP_PX / 2);
    }
}

static void draw_seed(Canvas *canvas, const Scene *scene, Spot spot) {
    Line seed = LINE_ON_STACK;
    line_add_hex(&seed, "SEED ", scene->game->run.seed, 8);
    const Box box = place(canvas, scene, (Spot){.align = spot.align, .scale = 1},
                          text_width(seed.text) + 2 * PLATE_PADDING_PX, GLYPH_HEIGHT_PX + 2,
                          beyond_plate(spot) - MARGIN_PX);
    canvas->tint = TINT_INK;
    canvas_fill(canvas, box);
    text_draw(canvas, seed.text, box.left + PLATE_PADDING_PX, box.top + 1, ALIGN_LEFT, TINT_MUTED);
}

static void draw_pane_trim(Canvas *canvas, const Scene *scene) {
    if (scene_is_split(scene)) {
        canvas->tint = TINT_INK;
        canvas_fill(canvas, (Box){UI_MIDDLE - 1, 0, UI_MIDDLE + 1, UI_HEIGHT});
    }
    if (scene->pane_count > 2) {
        canvas_fill(canvas, (Box){0, UI_HEIGHT / 2 - 1, UI_WIDTH, UI_HEIGHT / 2 + 1});
    }
    if (scene->pane_count == 3) {
        canvas->tint = TINT_MUTED;
        canvas_centre(canvas, SPRITE_LOGO, 0, UI_WIDTH * 3 / 4, UI_HEIGHT * 3 / 4);
    }
}

// Local players have the corners that are theirs when the screen splits. The rest follow, small.
static Spot spot_of(const Scene *scene, int player) {
    const unsigned before = (1U << player) - 1;
    const unsigned locals = scene->local_players;
    const bool local = locals >> player & 1;
    const int corner = __builtin_popcount(local ? locals & before : locals | before);
    return (Spot){.align = corner % 2 ? ALIGN_RIGHT : ALIGN_LEFT,
                  .bottom = corner >= 2,
                  .scale = local ? hud_scale(scene) : 1};
}

void hud_draw(Canvas *canvas, const Scene *scene) {
    const Game *game = scene->game;
    const int players = game->run.player_count;
    const Spot progress = {.align = players > 1 ? ALIGN_CENTRE : ALIGN_RIGHT,
                           .scale = hud_scale(scene)};
    draw_pane_trim(canvas, scene);
    for (int i = 0; i < players; i++) {
        draw_plate(canvas, scene, draw_supplies, i, spot_of(scene, i));
    }
    draw_plate(canvas, scene, draw_progress, 0, progress);
    if (scene->app->screen == SCREEN_PLAY) {
        draw_seed(canvas, scene, progress);
        for (int i = 0; i < players; i++) {
            draw_gear(canvas, scene, game->players[i].worn.gear, spot_of(scene, i));
        }
    }
    canvas->fade = 0;
    canvas->window = canvas_screen(UI_SCALE);
}
