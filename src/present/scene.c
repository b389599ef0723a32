#include "present/scene.h"

#include "ffi/zx.h"
#include "game/app/local.h"
#include "present/world/light.h"
#include "present/world/parallax.h"

static void find_features(Pane *pane, const TileMap *map) {
    Box tiles = pane->tiles;
    tiles.bottom += ROWS_BELOW_PANE;
    mask_from_tiles(&pane->features, map, tiles, ~(KIND_BIT(TILE_AIR) | KIND_BIT(TILE_ROCK)),
                    TILE_LIQUID);
}

// Shows a camera in the middle of a part of the screen.
static void add_pane(Scene *scene, int owner, Box screen, int scale) {
    Camera camera = *scene_camera(scene, owner);
    if (!scene_allows(scene, OPTION_SHAKE)) {
        camera.shake_ticks = 0;
    }
    const int height_px = int_min((screen.bottom - screen.top) / scale, VIEW_MAX_HEIGHT_PX);
    const Box box = camera_view(&camera, VIEW_WIDTH_PX, height_px, scene->fx->tick);
    const Box tiles = box_in_cells(box, TILE_PX);
    Pane *pane = &scene->panes[scene->pane_count++];
    *pane = (Pane){
        .window = {.box = box,
                   .screen_x = (screen.left + screen.right - (box.right - box.left) * scale) / 2,
                   .screen_y = (screen.top + screen.bottom - (box.bottom - box.top) * scale) / 2,
                   .scale = scale},
        .camera_left_px = box.left,
        .tiles = box_clipped(box_grown(tiles, 1, 1), tilemap_bounds(scene->map)),
        .owner = owner,
    };
    find_features(pane, scene->map);
    light_gather(pane, scene);
    parallax_find_openings(pane, scene);
}

// Two side by side, or three or four in quarters.
static void split_screen(Scene *scene, int count) {
    const int width = ZX_SCREEN_WIDTH / 2;
    const int height = count == 2 ? ZX_SCREEN_HEIGHT : ZX_SCREEN_HEIGHT / 2;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (scene->local_players >> i & 1) {
            const int left = scene->pane_count % 2 * width;
            const int top = scene->pane_count / 2 * height;
            add_pane(scene, i, (Box){left, top, left + width, top + height}, 1);
        }
    }
}

Scene scene_of(const App *app, const Fx *fx) {
    const Game *game = &app->game;
    const unsigned locals = local_players(app);
    Scene scene = {
        .app = app,
        .game = game,
        .map = &game->terrain.map,
        .fx = fx,
        .art = chapter_art(game->plan.spec.chapter),
        // A spectator has no player, and watches them all.
        .local_players = locals ? locals : (1U << app->player_count) - 1,
    };
    for (unsigned left = locals; left; left &= left - 1) {
        const Habits habits = local_habits(app, __builtin_ctz(left));
        scene.options_off |= habits.options_off;
        scene.new_feats |= local_new_feats(app, __builtin_ctz(left));
        scene.lessons[__builtin_ctz(left)] = (uint8_t)habits.lessons;
    }
    return scene;
}

void scene_add_panes(Scene *scene, Pane room[MAX_PLAYERS]) {
    const Cameras *cameras = &scene->fx->cameras;
    scene->panes = room;
    if (!cameras->placed) {
        return;
    }
    const Box screen = canvas_screen(1).box;
    const int count = __builtin_popcount(scene->local_players);
    if (!app_has_run(scene->app) || (count > 1 && !cameras->apart)) {
        add_pane(scene, SHARED_CAMERA, screen, 2);
    } else if (count == 1) {
        add_pane(scene, __builtin_ctz(scene->local_players), screen, 2);
    } else {
        split_screen(scene, count);
    }
}
