#include "game/sim/things/trap.h"

#define SUPPORT_CHECK_TICKS 8

enum { JOLTED }; // in `memo`

bool trap_is_held_up(const Game *game, const Thing *trap, TrapMount mount) {
    const int x = tile_containing(trap->body.x) - (mount == TRAP_ON_WALL ? trap->facing : 0);
    const int y = tile_containing(body_middle_y(&trap->body)) + (mount == TRAP_ON_FLOOR) -
                  (mount == TRAP_ON_ROOF);
    return tilemap_layers(&game->terrain.map, x, y) & TILE_SUPPORT;
}

bool trap_feels_player(const Player *player) {
    const Body *body = &player->mover.body;
    return player->status == PLAYER_ALIVE ||
           (player->status == PLAYER_DEAD && (body->vx || body->vy));
}

bool trap_feels_thing(const Game *game, const Thing *thing) {
    const Body *body = &thing->body;
    const bool on_lift = body->grounded && !ai_on_firm_ground(game, thing);
    return (body->vx || body->vy || on_lift) && !thing->holder && !thing_has(thing, TRAIT_PHASES);
}

static bool has_player(const Game *game, Box trigger) {
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        if (trap_feels_player(player) && box_overlaps(trigger, harm_player_box(player))) {
            return true;
        }
    }
    return false;
}

static bool has_moving_thing(Game *game, Box trigger) {
    EACH_THING_IN (thing, &game->things, trigger) {
        if (trap_feels_thing(game, thing)) {
            return true;
        }
    }
    return false;
}

// Nothing is sprung out of sight, so the player finds it set, or sees what sprang it.
static bool is_due(Game *game, const Thing *trap, const TrapCycle *cycle, Box trigger) {
    const uint8_t lengths[TRAP_STATE_COUNT] = {cycle->set_ticks, cycle->warning_ticks,
                                               cycle->strike_ticks, cycle->spent_ticks};
    const int ticks = lengths[trap->phase];
    if (trap->phase != TRAP_SET) {
        return trap->timer >= ticks;
    }
    if (!ai_nearest(game, trap, SIGHT_X, SIGHT_Y)) {
        return trap->memo[JOLTED];
    }
    return trap->memo[JOLTED] ||
           (ticks > 0 ? trap->timer >= ticks
                      : has_player(game, trigger) || has_moving_thing(game, trigger));
}

bool trap_cycle(Game *game, Thing *trap, const TrapCycle *cycle, Box trigger) {
    if (ai_is_due(game, trap, SUPPORT_CHECK_TICKS) && !trap_is_held_up(game, trap, cycle->mount)) {
        harm_destroy(game, trap);
        return false;
    }
    count_up_byte(&trap->timer);
    if (is_due(game, trap, cycle, trigger)) {
        trap->phase = (uint8_t)((trap->phase + 1) % TRAP_STATE_COUNT);
        trap->timer = 0;
        if (trap->phase == TRAP_WARNING || trap->phase == TRAP_STRIKING) {
            // A single tick is only the trigger's click: such a trap has warned in its own way.
            CHECK(cycle->warning_ticks == 1 || event_is_warning(cycle->warning));
            ai_event(game, trap, trap->phase == TRAP_WARNING ? cycle->warning : cycle->strike);
        }
    }
    trap->memo[JOLTED] = false;
    trap->pose = trap->phase;
    trap->resting = trap->phase == TRAP_SET;
    return true;
}

void trap_strike(Game *game, const Thing *trap, Box area) {
    harm_area_from(game, body_box(&trap->body), area, harm_blow_of(trap), trap, 0);
}

int trap_clearance(const Game *game, const Thing *trap, int dx, int dy, int limit) {
    int x = tile_containing(trap->body.x);
    int y = tile_containing(body_middle_y(&trap->body));
    int count = 0;
    for (; count < limit; count++, x += dx, y += dy) {
        if (tilemap_layers(&game->terrain.map, x, y) & TILE_BLOCKING) {
            break;
        }
    }
    return count;
}

// Blasts and boulders wreck a trap. Any other blow springs it.
bool trap_on_blow(Game *game, Thing *trap, Blow *blow) {
    (void)game;
    if (blow->pierces && blow->damage >= DAMAGE_BLAST) {
        return true;
    }
    trap->memo[JOLTED] = trap->memo[JOLTED] || blow->damage > 0;
    blow->damage = 0;
    return false;
}
