#include "sim/touch.h"

#include "sim/explorer.h"
#include "sim/harm.h"
#include "sim/thing_kinds.h"

#define MAX_SUPPLY 99
#define STOMP_DEPTH FIXED(5)
#define WIDEST_TOUCH FIXED(32 + MOVER_HALF_WIDTH_PX) // nothing is over 64 pixels wide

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
    const bool stomps =
        from_above && closing > 0 && !body->grounded && player->mover.mode == MOVER_ON_FOOT;
    const bool helpless = creature->stun_ticks > 0 || creature->flash_ticks > 0;
    if (stomps && (creature->stun_ticks > 0 || !thing_has(creature, TRAIT_SPIKY))) {
        const uint8_t number = (uint8_t)(explorer_index(game, player) + 1);
        mover_bounce(&player->mover);
        explorer_event(game, player, EVENT_STOMP);
        harm_thing(game, creature,
                   (Blow){.damage = 2,
                          .cause = CAUSE_STOMP,
                          .stun_ticks = 30,
                          .pierces = true,
                          .player = number});
    } else if (!helpless && box_overlaps(harm_player_box(player), body_box(&creature->body))) {
        harm_player(game, player, harm_blow_of(creature));
    }
}

static void meet(Game *game, Player *player, Thing *thing) {
    const Reactions *reactions = thing_defs[thing->kind].reactions;
    if (thing->holder || thing->for_sale ||
        (reactions && reactions->on_touch && reactions->on_touch(game, thing, player))) {
        return;
    }
    if (thing_has(thing, TRAIT_LIVING) && thing_has(thing, TRAIT_HOSTILE)) {
        meet_creature(game, player, thing);
    } else if (thing_has(thing, TRAIT_COLLECTED) && thing->flash_ticks == 0) {
        touch_collect(game, player, thing);
    }
}

void touch_things(Game *game, Player *player) {
    const Box box = body_box(&player->mover.body);
    const Fixed near = player->mover.body.x - WIDEST_TOUCH;
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        // One comparison rules out nearly everything.
        if ((uint32_t)(thing->body.x - near) <= 2 * WIDEST_TOUCH &&
            box_overlaps(box, body_box(&thing->body)) && thing->kind != THING_NONE &&
            player->status == PLAYER_ALIVE) {
            meet(game, player, thing);
        }
    }
}
