#include "view/scene.h"

#include "app/local.h"
#include "core/hash.h"
#include "ffi/zx.h"
#include "view/light.h"

static void find_features(Pane *pane, const TileMap *map) {
    for (int y = pane->tiles.top; y < pane->tiles.bottom + ROWS_BELOW_PANE; y++) {
        uint64_t row = 0;
        for (int x = pane->tiles.right - 1; x >= pane->tiles.left; x--) {
            const Tile tile = tilemap_at(map, x, y);
            row = row << 1 | (tile != TILE_AIR && tile != TILE_ROCK);
        }
        pane->features[y - pane->tiles.top] = row;
    }
}

// Shows a camera in the middle of a part of the screen.
static void add_pane(Scene *scene, int owner, Box screen, int scale) {
    Camera camera = *scene_camera(scene, owner);
    camera.shake = scene_allows(scene, OPTION_SHAKE) ? camera.shake : 0;
    const int height_px = int_min((screen.bottom - screen.top) / scale, VIEW_MAX_HEIGHT_PX);
    const Box box = camera_window(&camera, height_px, scene->fx->tick);
    const Box tiles = {box.left / TILE_PX, box.top / TILE_PX, (box.right + TILE_PX - 1) / TILE_PX,
                       (box.bottom + TILE_PX - 1) / TILE_PX};
    Pane *pane = &scene->panes[scene->pane_count++];
    *pane = (Pane){
        .window = {.box = box,
                   .screen_x = (screen.left + screen.right - (box.right - box.left) * scale) / 2,
                   .screen_y = (screen.top + screen.bottom - (box.bottom - box.top) * scale) / 2,
                   .scale = scale},
        .tiles = box_clipped(box_grown(tiles, 1, 1), tilemap_bounds(scene->map)),
        .owner = owner,
    };
    find_features(pane, scene->map);
    light_gather(pane, scene);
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

void scene_compose(Scene *scene, const App *app, const Fx *fx, unsigned local_player_mask) {
    const Game *game = &app->game;
    const unsigned everyone = (1U << int_max(app->player_count, 1)) - 1;
    *scene = (Scene){
        .app = app,
        .game = game,
        .map = &game->terrain.map,
        .fx = fx,
        .art = &chapter_art[game->plan.spec.chapter],
        // A spectator has no player, and watches them all.
        .local_players = local_player_mask & everyone ? local_player_mask & everyone : everyone,
        .options_off = local_options_off(app),
    };
    if (!fx->cameras.placed) {
        return;
    }
    const Box screen = canvas_screen(1).box;
    const int count = __builtin_popcount(scene->local_players);
    if (game->run.player_count == 0 || (count > 1 && !fx->cameras.apart)) {
        add_pane(scene, SHARED_PANE, screen, 2);
    } else if (count == 1) {
        add_pane(scene, __builtin_ctz(scene->local_players), screen, 2);
    } else {
        split_screen(scene, count);
    }
}

uint32_t scene_tile_hash(const Scene *scene, int x, int y) {
    return hash_place(~scene->game->plan.seed, x, y);
}
