#include "content/npcs/stray.h"

#include "content/altars/altar.h"
#include "engine/hash.h"
#include "game/sim/floor/spots.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/touch.h"
#include "game/sim/things/ai_senses.h"

#define CALL_PERIOD_TICKS 200
#define CALL_TICKS 60
#define EARSHOT (14 * TILE_SIZE)
#define FLOORS_PERCENT 85 // that have one
#define SPOT_SALT 28

typedef enum { STRAY_WAITING, STRAY_CALLING, STRAY_CARRIED } StrayPose;

// It comes on the next floor, since a rescue is often the last thing done on this one.
static void thank(Game *game, Player *player) {
    const uint32_t luck = hash_mix(game->plan.seed, SPOT_SALT + explorer_number(game, player));
    for (int i = 0; i < worn_count; i++) {
        const ThingKind kind = worn_kind_at(((int)(luck % (uint32_t)worn_count) + i) % worn_count);
        if (!worn_has(player, kind)) {
            worn_put_on(player, kind);
            explorer_show(player, kind, READING_TICKS);
            explorer_event(game, player, EVENT_CHIME);
            return;
        }
    }
}

static bool rescue(Game *game, Thing *stray, Player *player) {
    touch_supply(&player->health, 1);
    count_up_byte(&strays_of(game)->rescued);
    ai_event(game, stray, EVENT_CHIME);
    ai_event(game, stray, EVENT_COLLECT);
    things_remove(&game->things, stray);
    return true;
}

static bool is_at_exit(const Game *game, const Body *body) {
    const Tile tile = tilemap_at(&game->terrain.map, tile_containing(body->x),
                                 tile_containing(body_middle_y(body)));
    return body->grounded && tile_kind(tile) == TILE_EXIT;
}

static void stray_think(Game *game, Thing *stray) {
    Body *body = &stray->body;
    if (stray->holder) {
        stray->pose = STRAY_CARRIED;
        return;
    }
    if (body->grounded) {
        body->vx = 0;
    }
    count_down(&stray->timer);
    stray->pose = stray->timer > CALL_PERIOD_TICKS - CALL_TICKS ? STRAY_CALLING : STRAY_WAITING;
    Player *player = ai_nearest(game, stray, EARSHOT, EARSHOT);
    if (player && is_at_exit(game, body)) {
        rescue(game, stray, player);
    } else if (player && stray->timer == 0) {
        stray->timer = CALL_PERIOD_TICKS;
        ai_face(stray, &player->mover.body);
        ai_event(game, stray, EVENT_CRY);
    }
}

DEFINE_KIND(STRAY) = {
    .text = {.name = "LOST APPRENTICE",
             .entry =
                 "BRING HER TO THE EXIT TO BE PATCHED UP. HER GUILD SENDS GEAR FOR EVERY THIRD."},
    .rules = {.size_px = {10, 13},
              .health = 3,
              .worth = 30000,
              .traits = TRAIT_LIVING | TRAIT_CARRIED | TRAIT_SHOUTS,
              .think = stray_think,
              .on_exit = rescue},
    .look = {.sprite = SPRITE_STRAY, .poses = {2, 2, 1}, .frame_ticks = 14, .light_px = 36},
    .shout = {.words = "HELP!", .pose = STRAY_CALLING, .height_px = 27},
};

static void settle(Game *game) {
    Strays *strays = strays_of(game);
    if (strays->thanks < strays->rescued / STRAYS_FOR_GIFT && !altar_has_taken_apprentice(game)) {
        strays->thanks++;
        for (int i = 0; i < game->run.player_count; i++) {
            thank(game, &game->players[i]);
        }
    }
    if (hash_mix(game->plan.seed, 0) % 100 < FLOORS_PERCENT) {
        spots_settle(game, THING_STRAY, SPOT_SALT);
    }
}

DEFINE_FEATURE(STRAY) = {.on_floor_start = settle};
