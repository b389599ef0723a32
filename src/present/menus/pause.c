// The pause screen: the map of what has been seen, the menu and the controls.
#include "game/app/local.h"
#include "present/actors/explorers.h"
#include "present/menus/match.h"
#include "present/menus/pages.h"

#define MAP_AREA ((Box){14, 28, 326, 214})
#define SIDE_X_PX 405
#define MAX_CELL_PX 16 // on the screen

typedef struct {
    int columns, rows;
    int cell_px, cell_tiles;
    int left, top; // on the screen
} MapLayout;

static MapLayout lay_out(const Game *game) {
    const Box area = MAP_AREA;
    MapLayout map = {.cell_tiles = minimap_cell_tiles(game)};
    map.columns = (game->plan.width + map.cell_tiles - 1) / map.cell_tiles;
    map.rows = (game->plan.height + map.cell_tiles - 1) / map.cell_tiles;
    map.cell_px = int_min(MAX_CELL_PX, int_min((area.right - area.left) * UI_SCALE / map.columns,
                                               (area.bottom - area.top) * UI_SCALE / map.rows));
    map.left = ((area.left + area.right) * UI_SCALE - map.columns * map.cell_px) / 2;
    map.top = ((area.top + area.bottom) * UI_SCALE - map.rows * map.cell_px) / 2;
    return map;
}

// Fills every cell that is at least this open. Drawn from rock upward, few runs are broken.
static void draw_runs(Canvas *canvas, const Minimap *minimap, const MapLayout *map,
                      MinimapCell least) {
    for (int row = 0; row < map->rows; row++) {
        for (int start = 0, end = 0; start < map->columns; start = ++end) {
            while (end < map->columns && minimap_at(minimap, end, row) >= least) {
                end++;
            }
            canvas_fill(canvas, (Box){start, row, end, row + 1});
        }
    }
}

static void draw_terrain(Canvas *canvas, const Scene *scene, const MapLayout *map) {
    canvas->window = (Window){.box = {0, 0, map->columns, map->rows},
                              .screen_x = map->left,
                              .screen_y = map->top,
                              .scale = map->cell_px};
    canvas->tint = TINT_INK;
    canvas_fill(canvas, canvas->window.box);
    const Tint rock = tint_between(TINT_INK, scene->art.rubble, 1, 7);
    const Tint open = tint_between(scene->art.rubble, TINT_CREAM, 1, 2);
    for (MinimapCell cell = MINIMAP_ROCK; cell <= MINIMAP_OPEN; cell++) {
        const int openness = (int)(cell - MINIMAP_ROCK);
        canvas->tint = tint_between(rock, open, openness * openness, 4);
        draw_runs(canvas, &scene->game->minimap, map, cell);
    }
    canvas->window = canvas_screen(UI_SCALE);
}

// From pixels of the floor to those of the menus.
static int map_x(const MapLayout *map, int x_px) {
    return (map->left + x_px * map->cell_px / (map->cell_tiles * TILE_PX)) / UI_SCALE;
}

static int map_y(const MapLayout *map, int y_px) {
    return (map->top + y_px * map->cell_px / (map->cell_tiles * TILE_PX)) / UI_SCALE;
}

static void draw_landmarks(Canvas *canvas, const Scene *scene, const MapLayout *map) {
    const Game *game = scene->game;
    const FloorPlan *plan = &game->plan;
    if (minimap_at(&game->minimap, plan->exit_x / map->cell_tiles,
                   plan->exit_y / map->cell_tiles)) {
        const int x = map_x(map, plan->exit_x * TILE_PX + TILE_PX / 2);
        const int y = map_y(map, plan->exit_y * TILE_PX);
        canvas->tint = TINT_WHITE;
        canvas_centre(canvas, SPRITE_ICON_FLOOR, 0, x, y);
        text_draw(canvas, "EXIT", x, y + 6, ALIGN_CENTRE, TINT_GOLD);
    }
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        // A little apart, so that a party in one place can all be seen.
        const int x = map_x(map, fixed_floor(player->mover.body.x)) +
                      (2 * i + 1 - game->run.player_count) * (GLYPH_ADVANCE_PX + 1) / 2;
        const int y = map_y(map, fixed_floor(player->mover.body.y));
        const int bob = (int)(scene->app->tick / 24 % 2);
        canvas->tint = TINT_WHITE;
        canvas_stand(canvas, explorer_sprite(scene->game, i),
                     player->status == PLAYER_DEAD ? POSE_FLAT : POSE_IDLE + (uint32_t)bob, x, y,
                     player->mover.facing < 0);
        if (game->run.player_count > 1) {
            widget_player_number(canvas, i, x, y - 27);
        }
    }
}

// This and the next three are not inlined, so that their text and a save are never on the stack
// together.
NO_INLINE static void draw_map(Canvas *canvas, const Scene *scene) {
    const MapLayout map = lay_out(scene->game);
    Line place = LINE_ON_STACK;
    line_add_decimal(&place, "FLOOR ", scene->game->run.floor);
    line_add(&place, ": ");
    line_add(&place, chapter_name(scene->game->plan.spec.chapter).text);
    if (scene->game->run.curse_depth > 0) {
        line_add_decimal(&place, ", CURSE ", scene->game->run.curse_depth);
    }
    widget_panel(canvas, (Box){6, 6, 334, 234});
    text_draw(canvas, place.text, 170, 14, ALIGN_CENTRE, TINT_GOLD);
    text_draw(canvas, phrase_strings(local_run_status(scene->app)).entry, 170, 218, ALIGN_CENTRE,
              TINT_MUTED);
    draw_terrain(canvas, scene, &map);
    draw_landmarks(canvas, scene, &map);
}

NO_INLINE static void draw_figures(Canvas *canvas, const Game *game) {
    Line gold = LINE_ON_STACK;
    Line time = LINE_ON_STACK;
    Line seed = LINE_ON_STACK;
    line_add_decimal(&gold, "", records_party_gold(game));
    line_add_time(&time, "", game->run_ticks);
    line_add_hex(&seed, "SEED ", game->run.seed, 8);
    widget_panel(canvas, (Box){336, 172, 474, 234});
    widget_figure(canvas, SPRITE_ICON_GOLD, gold.text, 358, 183, TINT_GOLD);
    widget_figure(canvas, SPRITE_ICON_CLOCK, time.text, 358, 198, TINT_WHITE);
    text_draw(canvas, seed.text, 358, 213, ALIGN_LEFT, TINT_MUTED);
}

NO_INLINE static void draw_controls(Canvas *canvas, const Scene *scene) {
    const int player = scene_first_local(scene);
    const int y = FOOTER_TOP_PX + 6;
    widget_footer(canvas);
    sentence_draw(canvas, sentence_of(scene->app, player, phrase_strings(PHRASE_BUTTONS).entry),
                  UI_MIDDLE, y, ALIGN_CENTRE, TINT_CREAM);
    canvas->window = canvas_screen(1);
    sentence_draw(canvas, sentence_of(scene->app, player, phrase_strings(PHRASE_MOVES).entry),
                  UI_WIDTH, UI_HEIGHT * UI_SCALE - 16, ALIGN_CENTRE, TINT_MUTED);
    canvas->window = canvas_screen(UI_SCALE);
}

// Says whose menu it is, and how the others can get out of it.
NO_INLINE static void draw_owner(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    Line line = LINE_ON_STACK;
    line_add_decimal(&line, "BY PLAYER ", app->menu_owner + 1U);
    text_draw(canvas, line.text, SIDE_X_PX, 37, ALIGN_CENTRE, explorer_tints[app->menu_owner]);
    const unsigned others = scene->local_players & ~(1U << app->menu_owner);
    if (others) {
        sentence_draw(canvas, sentence_of(app, __builtin_ctz(others), "{START} RESUME"), SIDE_X_PX,
                      52, ALIGN_CENTRE, TINT_MUTED);
    }
}

static void draw_match(Canvas *canvas, const Scene *scene) {
    Line round = LINE_ON_STACK;
    line_add_decimal(&round, "ROUND ", scene->game->run.floor);
    widget_panel(canvas, (Box){6, 6, 334, 234});
    widget_heading(canvas, round.text, 170, 44, TINT_GOLD);
    match_draw_standings(canvas, scene, 170, 92);
}

void pause_draw(Canvas *canvas, const Scene *scene) {
    if (scene->game->run.mode == RUN_VERSUS) {
        draw_match(canvas, scene);
    } else {
        draw_map(canvas, scene);
    }
    widget_panel(canvas, (Box){336, 6, 474, 170});
    const bool alone = scene->app->player_count == 1;
    widget_heading(canvas, phrase_strings(PHRASE_PAUSED).name, SIDE_X_PX, alone ? 24 : 14,
                   TINT_CREAM);
    if (!alone) {
        draw_owner(canvas, scene);
    }
    rows_draw(canvas, scene->app, SIDE_X_PX, alone ? 62 : 72, 64);
    draw_figures(canvas, scene->game);
    draw_controls(canvas, scene);
}
