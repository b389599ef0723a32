#include "present/world/light.h"

#include "engine/hash.h"
#include "game/sim/player/ghost.h"
#include "game/sim/player/worn.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/kind.h"
#include "present/actors/things.h"
#include "present/world/liquids.h"

#define LAMP_RADIUS_PX 68
#define LAMP_IN_DARK_RADIUS_PX 104
#define GHOST_RADIUS_PX 56
#define MENACE_RADIUS_PX 18
#define TORCH_RADIUS_PX 76
#define DOOR_RADIUS_PX 60
#define FIRE_RADIUS_PX 52
#define LAVA_RADIUS_PX 64
#define BLAST_RADIUS_PX 140
#define LAVA_STRIP_TILES 16

#define DOOR_KINDS                                                                                 \
    (KIND_BIT(TILE_EXIT) | KIND_BIT(TILE_ENTRANCE) | KIND_BIT(TILE_SLOT_IDOL) |                    \
     KIND_BIT(TILE_CHECKPOINT))

#define BANDS 4
#define FIRE_LIT TINT(0xFFA868)
#define CROWD_OF_LIGHTS 9 // past this, discs are coarser

int light_lamp_radius_px(const Game *game, const Player *player) {
    const int radius = light_is_scarce(game) ? LAMP_IN_DARK_RADIUS_PX : LAMP_RADIUS_PX;
    return worn_gives(player, PERK_BRIGHT_LAMP) ? radius * 3 / 2 : radius;
}

static Light light_at(int x, int y, int radius) {
    return (Light){.x_px = (int16_t)x, .y_px = (int16_t)y, .radius_px = (int16_t)radius};
}

static Box core_of(const Light *light) {
    return box_grown((Box){light->x_px, light->y_px, light->x_px, light->y_px},
                     light->half_length_px, 0);
}

static void add_light(Pane *pane, Light light) {
    const Box reach = box_grown(core_of(&light), light.radius_px, light.radius_px);
    if (pane->light_count < MAX_LIGHTS && light.radius_px > 0 &&
        box_overlaps(reach, pane->window.box)) {
        pane->lights[pane->light_count++] = light;
    }
}

static int flicker(const Scene *scene, int x, int y) {
    return scene_allows(scene, OPTION_FLASHES) ? (int)(hash_place(scene->fx->tick / 7, x, y) % 3)
                                               : 0;
}

static void add_body_light(Pane *pane, const Scene *scene, const Body *body, int radius,
                           bool fiery) {
    Light light = light_at(fixed_floor(body->x), fixed_floor(body_middle_y(body)),
                           fiery ? int_max(radius, FIRE_RADIUS_PX) + flicker(scene, 0, 0) : radius);
    light.fiery = fiery;
    add_light(pane, light);
}

// One strip for a stretch of lava that starts at this tile. Returns its length in tiles.
static int gather_lava(Pane *pane, const Scene *scene, int x, int y, int limit_x) {
    int count = 1;
    while (x + count < limit_x && (x + count) % LAVA_STRIP_TILES != 0 &&
           liquids_surface_at(scene->map, x + count, y) == TILE_LAVA) {
        count++;
    }
    Light light = light_at(x * TILE_PX + count * TILE_PX / 2, y * TILE_PX + 4,
                           LAVA_RADIUS_PX + flicker(scene, 0, y));
    light.half_length_px = (uint8_t)((count - 1) * TILE_PX / 2);
    light.fiery = true;
    add_light(pane, light);
    return count;
}

static void gather_lamp(Pane *pane, const Scene *scene, int x, int y) {
    const int strip = scene->art.lamp_half_px;
    Light light = light_at(x * TILE_PX + TILE_PX / 2, y * TILE_PX + 6,
                           TORCH_RADIUS_PX + (strip ? -strip : flicker(scene, x, y)));
    light.half_length_px = (uint8_t)strip;
    add_light(pane, light);
}

static void gather_fixtures(Pane *pane, const Scene *scene) {
    const Box tiles = box_grown(pane->tiles, PANE_REACH_TILES, PANE_REACH_TILES);
    Mask fixtures;
    mask_from_tiles(&fixtures, scene->map, tiles, DOOR_KINDS | KIND_BIT(TILE_TORCH), TILE_LAVA);
    Box strip = {0}; // the last stretch of lava
    for (MaskCell at = {0}; mask_next_cell(&fixtures, &at);) {
        const int x = at.x;
        const int y = at.y;
        const TileKind kind = tile_kind(tilemap_at(scene->map, x, y));
        if (box_contains(strip, x, y)) {
            continue;
        }
        if (kind == TILE_TORCH && !light_is_scarce(scene->game)) {
            gather_lamp(pane, scene, x, y);
        } else if (DOOR_KINDS >> kind & 1) {
            add_light(pane, light_at(x * TILE_PX + TILE_PX / 2, y * TILE_PX, DOOR_RADIUS_PX));
        } else if (liquids_surface_at(scene->map, x, y) == TILE_LAVA) {
            strip = (Box){x, y, x + gather_lava(pane, scene, x, y, tiles.right), y + 1};
        }
    }
}

// On a dark floor, whatever is near enough to attack has a small light.
static int menace_radius_px(const Game *game, const Thing *thing) {
    if (!light_is_scarce(game) || !thing_has(thing, TRAIT_HOSTILE)) {
        return 0;
    }
    int radius = 0;
    for (int i = 0; i < game->run.player_count; i++) {
        const Body *body = &game->players[i].mover.body;
        const Fixed beyond = int_max(int_abs(body->x - thing->body.x) - SIGHT_X,
                                     int_abs(body->y - thing->body.y) - SIGHT_Y);
        if (game->players[i].status == PLAYER_ALIVE) {
            radius = int_max(radius, MENACE_RADIUS_PX - int_max(fixed_floor(beyond), 0));
        }
    }
    return radius;
}

// In order of importance, since the list may fill.
void light_gather(Pane *pane, const Scene *scene) {
    const Game *game = scene->game;
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        const int fading = player->status == PLAYER_ALIVE ? 0 : player->status_ticks;
        if (ghost_is_abroad(game, player)) {
            add_light(pane, light_at(fixed_floor(player->ghost.x),
                                     fixed_floor(player->ghost.y) - TILE_PX / 2, GHOST_RADIUS_PX));
        } else {
            add_body_light(pane, scene, &player->mover.body,
                           int_max(light_lamp_radius_px(game, player) - fading, 0),
                           player->burn_ticks && !fading);
        }
    }
    for (int i = 0; i < MAX_BURSTS && scene_allows(scene, OPTION_FLASHES); i++) {
        const Burst *burst = &scene->fx->bursts.list[i];
        Particle fire;
        if (burst->kind == BURST_FIREBALL && burst_particle(burst, 0, scene->fx->tick, &fire)) {
            Light light = light_at(fire.x_px, fire.y_px, BLAST_RADIUS_PX - fire.progress / 2);
            light.fiery = true;
            add_light(pane, light);
        }
    }
    gather_fixtures(pane, scene);
    for (int i = 0; i < game->things.end; i++) {
        const Thing *thing = &game->things.list[i];
        const int radius =
            int_max(scene_look(scene, thing->kind)->light_px, menace_radius_px(game, thing));
        const bool fiery = thing->burn_ticks || thing_has(thing, TRAIT_FIERY);
        if ((radius > 0 || fiery) && thing->kind != THING_NONE && thing->pose != POSE_HIDDEN) {
            add_body_light(pane, scene, &thing->body, radius, fiery);
        }
    }
}

// From 0, in the dark, to BANDS. `fiery` says which sort of light is the brightest there.
static int band_at(const Pane *pane, int x, int y, bool *fiery) {
    int band = 0;
    for (int i = 0; i < pane->light_count; i++) {
        const Light *light = &pane->lights[i];
        const int dx = int_max(int_abs(x - light->x_px) - light->half_length_px, 0);
        const int dy = y - light->y_px;
        const int reach = light->radius_px * light->radius_px;
        if (dx * dx + dy * dy < reach && BANDS - (dx * dx + dy * dy) * BANDS / reach > band) {
            band = BANDS - (dx * dx + dy * dy) * BANDS / reach;
            *fiery = light->fiery;
        }
    }
    return band;
}

Tint light_on_tile(const Scene *scene, const Pane *pane, int x, int y) {
    if (scene_is_split(scene)) {
        return TINT_WHITE; // like the unlit pieces, which saves changing colour
    }
    bool fiery = false;
    const int band = band_at(pane, x * TILE_PX + TILE_PX / 2, y * TILE_PX + TILE_PX / 2, &fiery);
    return tint_between(scene->art.rock_dark, fiery ? TINT(0xFFE0C0) : TINT_WHITE, band, BANDS);
}

static Tint wall_tint(const ChapterArt *art, int band, bool fiery) {
    return tint_between(art->wall_dark, fiery ? FIRE_LIT : art->wall_lit, band * (band + 1),
                        BANDS * (BANDS + 1));
}

Tint light_on_wall(const Scene *scene, const Pane *pane, int x_px, int y_px) {
    if (scene_is_split(scene)) {
        return scene->art.wall_dark;
    }
    bool fiery = false;
    const int band = band_at(pane, x_px, y_px, &fiery);
    return wall_tint(&scene->art, int_max(band - 1, 0), fiery);
}

// A disc is a few overlapping boxes, from wide and flat to narrow and tall. The
// dither is fixed to the screen, so overlaps do not show.
static void draw_disc(Canvas *canvas, Sprite wall, const Light *light, int radius, int step) {
    const Box centre = core_of(light);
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

void light_draw_wall(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const ChapterArt *art = &scene->art;
    canvas->tint = art->wall_dark;
    canvas_pattern(canvas, art->wall, pane->window.box);

    // All lights finish a band before any starts the next, so that they merge. Even
    // rings are the dithered fringe of the band that follows.
    const int rings = 2 * BANDS;
    const bool coarse = scene_is_split(scene);
    const int fineness = (coarse ? 5 : 14) / (pane->light_count > CROWD_OF_LIGHTS ? 2 : 1);
    for (int ring = coarse ? 1 : 0; ring < rings; ring += coarse ? 2 : 1) {
        for (int i = 0; i < pane->light_count; i++) {
            const Light *light = &pane->lights[i];
            const Tint tint = wall_tint(art, ring / 2 + 1, light->fiery);
            canvas->tint = ring % 2 ? tint : tint_dithered(tint, DITHER_FULL / 2);
            const int radius = light->radius_px * (rings + 2 - ring) / (rings + 2);
            const int step = radius / fineness + 2;
            draw_disc(canvas, art->wall, light, radius, step);
        }
    }
}
