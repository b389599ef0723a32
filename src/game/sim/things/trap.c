#include "game/sim/things/trap.h"

#include "game/sim/reactions/chain.h"

#define SUPPORT_CHECK_TICKS 8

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

static bool is_sprung_by_thing(Game *game, Thing *trap, Box trigger) {
    EACH_THING_IN (thing, &game->things, trigger) {
        if (trap_feels_thing(game, thing)) {
            chain_pass(game, trap, thing->blame);
            return true;
        }
    }
    return false;
}

static bool is_triggered(Game *game, Thing *trap, const AiCycle *cycle, Box trigger) {
    return cycle->idle_ticks == 0 && ai_in_sight(game, trap) &&
           (has_player(game, trigger) || is_sprung_by_thing(game, trap, trigger));
}

bool trap_run(Game *game, Thing *trap, const AiCycle *cycle, TrapMount mount, Box trigger) {
    if (ai_is_due(game, trap, SUPPORT_CHECK_TICKS) && !trap_is_held_up(game, trap, mount)) {
        harm_destroy(game, trap);
        return false;
    }
    if (trap->phase == AI_IDLE &&
        (trap_of(trap)->jolted || is_triggered(game, trap, cycle, trigger))) {
        ai_next_phase(game, trap, cycle);
    } else {
        ai_run(game, trap, cycle);
    }
    trap_of(trap)->jolted = false;
    trap->resting = trap->phase == AI_IDLE;
    return true;
}

void trap_strike(Game *game, const Thing *trap, Box area) {
    harm_area_from(game, body_box(&trap->body), area, harm_blow_of(trap), trap, 0);
}

void trap_toss(Game *game, Box area, Fixed speed) {
    for (int i = 0; i < game->run.player_count; i++) {
        Mover *mover = &game->players[i].mover;
        if (game->players[i].status == PLAYER_ALIVE && mover->mode == MOVER_ON_FOOT &&
            box_overlaps(area, body_box(&mover->body))) {
            mover_knock(mover, mover->body.vx, -speed);
        }
    }
    EACH_THING_IN (thing, &game->things, area) {
        if (!thing->holder && !thing->for_sale && thing_has(thing, TRAIT_LIVING | TRAIT_CARRIED) &&
            !thing_has(thing, TRAIT_HEAVY | TRAIT_ANCHORED | TRAIT_FIXED | TRAIT_PHASES)) {
            thing_launch(thing, thing->body.vx, -speed);
            thing->untouched = false;
        }
    }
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

bool trap_on_blow(Game *game, Thing *trap, Blow *blow) {
    if (blow->pierces && blow->damage >= DAMAGE_BLAST) {
        return true;
    }
    if (blow->damage > 0 && trap->phase == AI_IDLE && !trap_of(trap)->jolted) {
        trap_of(trap)->jolted = true;
        chain_pass(game, trap, harm_blame(blow));
    }
    blow->damage = 0;
    return false;
}
