#include "sim/touch.h"

#include "sim/explorer.h"
#include "sim/harm.h"
#include "sim/thing_kinds.h"

#define MAX_SUPPLY 99
#define STOMP_DEPTH FIXED(5)

static void add_supply(uint8_t *supply, int amount) {
    *supply = (uint8_t)int_min(*supply + amount, MAX_SUPPLY);
}

void touch_collect(Game *game, Player *player, Thing *thing) {
    if (thing->kind == THING_SWITCH && thing->phase) {
        return;
    }
    events_add(&game->events, EVENT_COLLECT, thing->kind, thing->body.x,
               body_middle_y(&thing->body));
    player->gold += thing_defs[thing->kind].gold;
    add_supply(&player->bombs, thing->kind == THING_BOMB_BAG ? 3 : 0);
    add_supply(&player->ropes, thing->kind == THING_ROPE_COIL ? 3 : 0);
    add_supply(&player->health, thing->kind == THING_HEART);
    if (thing->kind >= THING_KEY_1 && thing->kind <= THING_SWITCH) {
        game->keys |= (uint8_t)(1 << (thing->kind - THING_KEY_1));
    }
    if (thing->kind == THING_SWITCH) {
        thing->phase = 1;
        thing->untouched = false;
    } else {
        things_remove(&game->things, thing);
    }
}

static void meet_creature(Game *game, Player *player, Thing *creature) {
    const Body *body = &player->mover.body;
    const Fixed closing = body->vy - creature->body.vy;
    const bool from_above = body->y - closing <= body_box(&creature->body).top + STOMP_DEPTH;
    if (from_above && closing > 0 && !body->grounded && player->mover.mode == MOVER_ON_FOOT) {
        harm_thing(game, creature, (Blow){.damage = 2, .cause = CAUSE_STOMP, .pierces = true});
        mover_bounce(&player->mover);
        explorer_event(game, player, EVENT_STOMP);
    } else if (creature->flash_ticks == 0 &&
               box_overlaps(harm_player_box(player), body_box(&creature->body))) {
        harm_player(game, player,
                    (Blow){.damage = thing_defs[creature->kind].damage,
                           .cause = CAUSE_THING + creature->kind,
                           .from_x = creature->body.x,
                           .force = FIXED_RATIO(5, 2),
                           .stun_ticks = 10});
    }
}

void touch_things(Game *game, Player *player) {
    const Box box = body_box(&player->mover.body);
    const Fixed near = player->mover.body.x - TILE_SIZE;
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        // One comparison rules out nearly everything.
        if ((uint32_t)(thing->body.x - near) > 2 * TILE_SIZE ||
            !box_overlaps(box, body_box(&thing->body)) || player->status != PLAYER_ALIVE) {
            continue;
        }
        if (thing_has(thing, TRAIT_CREATURE)) {
            meet_creature(game, player, thing);
        } else if (thing_has(thing, TRAIT_COLLECTED) && thing->flash_ticks == 0) {
            touch_collect(game, player, thing);
        }
    }
}
