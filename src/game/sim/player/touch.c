#include "game/sim/player/touch.h"

#include "game/sim/feature.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/worn.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/harm.h"
#include "game/sim/things/kind.h"
#include "game/sim/things/wares.h"

#define MAX_SUPPLY 99
#define STOMP_DEPTH FIXED(5)
#define STOMP_DAMAGE 2
#define STOMP_STUN_TICKS 30

void touch_supply(uint8_t *supply, int amount) {
    *supply = (uint8_t)int_min(*supply + amount, MAX_SUPPLY);
}

void touch_collect(Game *game, Player *player, Thing *thing) {
    const KindRules rules = kind_rules(thing->kind);
    ai_event(game, thing, EVENT_COLLECT);
    player->gold += treasure_value(game, thing->kind);
    if (worn_has(player, thing->kind)) {
        player->gold += ware_price(game, thing->kind) / 2; // a second one is sold
    }
    if (worn_bit(thing->kind)) {
        worn_put_on(player, thing->kind);
    }
    if (rules.on_collect) {
        rules.on_collect(game, thing, player);
    }
    things_remove(&game->things, thing);
}

bool touch_comes_down_on(const Player *player, const Body *other) {
    const Body *body = &player->mover.body;
    const Fixed closing = body->vy - other->vy;
    const bool from_above = body->y - closing <= body_box(other).top + STOMP_DEPTH;
    return from_above && closing > 0 && !body->grounded && player->mover.mode == MOVER_ON_FOOT;
}

static void meet_creature(Game *game, Player *player, Thing *creature) {
    const bool helpless =
        creature->stun_ticks > 0 || (creature->flash_ticks > 0 && creature->braced_ticks == 0);
    const bool pricks = thing_has(creature, TRAIT_SPIKY) && !worn_gives(player, PERK_STOMPS_SPIKES);
    if (touch_is_stomp(player, creature) && (creature->stun_ticks > 0 || !pricks)) {
        const ThingId id = things_id(&game->things, creature);
        const Thing was = *creature;
        mover_bounce(&player->mover);
        explorer_event(game, player, EVENT_STOMP);
        harm_thing(game, creature,
                   (Blow){.damage = player->worn.air.diving ? 2 * STOMP_DAMAGE : STOMP_DAMAGE,
                          .cause = CAUSE_STOMP,
                          .stun_ticks = STOMP_STUN_TICKS,
                          .pierces = true,
                          .player = explorer_number(game, player)});
        if (!things_find(&game->things, id)) {
            worn_stomp_kill(game, player, &was);
        }
    } else if (!helpless && box_overlaps(harm_player_box(player), body_box(&creature->body))) {
        harm_player(game, player, harm_blow_of(creature));
    }
}

static void meet(Game *game, Player *player, Thing *thing) {
    const KindRules rules = kind_rules(thing->kind);
    if (thing->holder || (rules.on_touch && rules.on_touch(game, thing, player))) {
        return;
    }
    if (thing_is_creature(thing)) {
        meet_creature(game, player, thing);
    } else if (thing_has(thing, TRAIT_COLLECTED) && thing->flash_ticks == 0) {
        touch_collect(game, player, thing);
    }
}

void touch_things(Game *game, Player *player, Input pressed) {
    bool at_ware = false;
    const Box box = body_box(&player->mover.body);
    EACH_THING_IN (thing, &game->things, box) {
        if (player->status != PLAYER_ALIVE) {
            return;
        }
        if (!thing->for_sale) {
            meet(game, player, thing);
        } else {
            at_ware = true;
        }
    }
    if (at_ware && player->status == PLAYER_ALIVE) {
        EACH_FEATURE_HOOK (on_ware_touch) {
            on_ware_touch(game, player, pressed);
        }
    }
}
