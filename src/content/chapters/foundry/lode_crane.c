// The lode crane hauls whoever is below it up into its teeth, unless they steer
// clear. It hauls stones and pots too, and they break it.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define PLAYER_LIFT FIXED_RATIO(5, 4)
#define LOOSE_LIFT FIXED(4)

static const AiCycle cycle = {
    .warn_ticks = 40,
    .strike_ticks = 90,
    .rest_ticks = 110,
    .warn_event = EVENT_CHARGE_UP,
    .strike_event = EVENT_ZAP,
};

static bool is_in_field(const Game *game, const Thing *crane, const Body *body) {
    return int_abs(body->x - crane->body.x) <= TILE_SIZE && body->y > crane->body.y &&
           body->y - crane->body.y <= SIGHT_Y && ai_clear_line(game, &crane->body, body);
}

static void pull(Game *game, const Thing *crane) {
    for (int i = 0; i < game->run.player_count; i++) {
        Mover *mover = &game->players[i].mover;
        // Whoever it has just bitten is let fall, so that it bites only once.
        if (game->players[i].status == PLAYER_ALIVE && game->players[i].shield_ticks == 0 &&
            mover->mode == MOVER_ON_FOOT && is_in_field(game, crane, &mover->body)) {
            mover_knock(mover, mover->body.vx, -PLAYER_LIFT);
            body_shift_x(&mover->body, &game->terrain, (crane->body.x - mover->body.x) / 32);
            mover->fall_from_y = mover->body.y;
        }
    }
    const Body *at = &crane->body;
    const Box field = {at->x - TILE_SIZE, at->y, at->x + TILE_SIZE, at->y + SIGHT_Y};
    EACH_THING_IN (thing, &game->things, field) {
        if (thing_has(thing, TRAIT_CARRIED) && thing_has(thing, TRAIT_MISSILE) &&
            !kind_rules(thing->kind).gold && !thing->holder && !thing->for_sale &&
            is_in_field(game, crane, &thing->body)) {
            thing_launch(thing, (crane->body.x - thing->body.x) / 4, -LOOSE_LIFT);
            thing->untouched = false;
        }
    }
}

static void think(Game *game, Thing *crane) {
    ai_run(game, crane, &cycle);
    const Player *player = ai_roost(game, crane) ? ai_spot(game, crane, AI_FULL_SIGHT, 5) : NULL;
    if (player && ai_dy(crane, player) > 0 &&
        ai_will_pass(crane, player, cycle.warn_ticks - 10, 2 * TILE_SIZE)) {
        ai_warn(game, crane, &cycle, player);
    } else if (crane->phase == AI_STRIKE) {
        pull(game, crane);
    }
}

DEFINE_KIND(LODE_CRANE) = {
    .text = {.name = "LODE CRANE",
             .epitaph = "SCRAPPED BY A LODE CRANE",
             .entry = "A FREE LIFT, IF YOU STEP OFF IN TIME. FEED IT A STONE TO BREAK IT."},
    .rules = {.size_px = {14, 12},
              .health = 1,
              .damage = 2,
              .traits = CREATURE | TRAIT_FLIES | TRAIT_HEAVY,
              .think = think},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 36, .chapters = IN(FOUNDRY)},
    .look = {.sprite = SPRITE_LODE_CRANE, CREATURE_POSES, .frame_ticks = 4, .hangs = true},
};
