#include "view/light.h"

#include "core/hash.h"
#include "view/things.h"

#define LAMP_RADIUS_PX 68
#define TORCH_RADIUS_PX 76
#define DOOR_RADIUS_PX 60
#define BLAST_RADIUS_PX 140
#define TORCH_REACH_TILES 4 // beyond a pane's tiles; within what is resident

#define BANDS 4

static void add_light(Pane *pane, int x, int y, int radius) {
    const Box reach = box_grown((Box){x, y, x, y}, radius, radius);
    if (pane->light_count < MAX_LIGHTS && box_overlaps(reach, pane->window.box)) {
        pane->lights[pane->light_count++] = (Light){(int16_t)x, (int16_t)y, (int16_t)radius};
    }
}

static void gather_fixtures(Pane *pane, const Scene *scene) {
    const Box tiles = box_grown(pane->tiles, TORCH_REACH_TILES, TORCH_REACH_TILES);
    for (int y = tiles.top; y < tiles.bottom; y++) {
        for (int x = tiles.left; x < tiles.right; x++) {
            const TileKind kind = tile_kind(tilemap_at(scene->map, x, y));
            const int middle_x = x * TILE_PX + TILE_PX / 2;
            if (kind == TILE_TORCH) {
                const int flicker = (int)(hash_place(scene->fx->tick / 7, x, y) % 3);
                add_light(pane, middle_x, y * TILE_PX + 6, TORCH_RADIUS_PX + flicker);
            } else if (kind == TILE_EXIT || kind == TILE_ENTRANCE || kind == TILE_SLOT_IDOL ||
                       kind == TILE_CHECKPOINT) {
                add_light(pane, middle_x, y * TILE_PX, DOOR_RADIUS_PX);
            }
        }
    }
}

void light_gather(Pane *pane, const Scene *scene) {
    for (int i = 0; i < scene->game->run.player_count; i++) {
        const Player *player = &scene->game->players[i];
        const Body *body = &player->mover.body;
        const int fading = player->status == PLAYER_ALIVE ? 0 : player->status_ticks;
        if (fading < LAMP_RADIUS_PX) {
            add_light(pane, fixed_floor(body->x), fixed_floor(body->y) - 10,
                      LAMP_RADIUS_PX - fading);
        }
    }
    for (int i = 0; i < MAX_BURSTS; i++) {
        const Burst *burst = &scene->fx->bursts.list[i];
        Particle fire;
        if (burst->kind == BURST_FIREBALL && burst_particle(burst, 0, scene->fx->tick, &fire)) {
            add_light(pane, fire.x_px, fire.y_px, BLAST_RADIUS_PX - fire.progress / 2);
        }
    }
    gather_fixtures(pane, scene);
    for (int i = 0; i < scene->game->things.end; i++) {
        const Thing *thing = &scene->game->things.list[i];
        if (thing_looks[thing->kind].light_px > 0 && thing->pose != POSE_HIDDEN) {
            add_light(pane, fixed_floor(thing->body.x), fixed_floor(body_middle_y(&thing->body)),
                      thing_looks[thing->kind].light_px);
        }
    }
}

Tint light_on_tile(const Scene *scene, const Pane *pane, int x, int y) {
    if (scene_is_split(scene)) {
        return TINT_WHITE; // like the unlit pieces, which saves changing colour
    }
    int band = 0;
    for (int i = 0; i < pane->light_count; i++) {
        const Light *light = &pane->lights[i];
        const int dx = x * TILE_PX + TILE_PX / 2 - light->x_px;
        const int dy = y * TILE_PX + TILE_PX / 2 - light->y_px;
        const int reach = light->radius_px * light->radius_px;
        if (dx * dx + dy * dy < reach) {
            band = int_max(band, BANDS - (dx * dx + dy * dy) * BANDS / reach);
        }
    }
    return tint_between(scene->art->rock_dark, TINT_WHITE, band, BANDS);
}

// A disc is a few overlapping boxes, from wide and flat to narrow and tall. The
// dither is fixed to the screen, so overlaps do not show.
static void paint_disc(Canvas *canvas, Sprite wall, const Light *light, int radius, int step) {
    const Box centre = {light->x_px, light->y_px, light->x_px, light->y_px};
    int half_height = radius / 4;
    for (int half_width = radius; half_width >= half_height; half_width -= step) {
        const int inner = half_width - step / 2;
        while (inner * inner + half_height * half_height < radius * radius) {
            half_height++;
        }
        canvas_pattern(canvas, wall, box_grown(centre, half_width, half_height));
        canvas_pattern(canvas, wall, box_grown(centre, half_height, half_width));
    }
}

void light_paint_wall(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const ChapterArt *art = scene->art;
    canvas->tint = art->wall_dark;
    canvas_pattern(canvas, art->wall, pane->window.box);

    // All lights finish a band before any starts the next, so that they merge. Even
    // rings are the dithered fringe of the band that follows.
    const int rings = 2 * BANDS;
    const bool coarse = scene_is_split(scene);
    for (int ring = coarse ? 1 : 0; ring < rings; ring += coarse ? 2 : 1) {
        const int band = ring / 2 + 1;
        const Tint tint =
            tint_between(art->wall_dark, art->wall_lit, band * (band + 1), BANDS * (BANDS + 1));
        canvas->tint = ring % 2 ? tint : tint_dithered(tint, DITHER_FULL / 2);
        for (int i = 0; i < pane->light_count; i++) {
            const Light *light = &pane->lights[i];
            const int radius = light->radius_px * (rings + 2 - ring) / (rings + 2);
            const int step = coarse ? radius / 5 + 2 : radius / 16 + 2;
            paint_disc(canvas, art->wall, light, radius, step);
        }
    }
}
