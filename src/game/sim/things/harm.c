#include "game/sim/things/harm.h"

#include "game/sim/feature.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/worn.h"
#include "game/sim/reactions/chain.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/kind.h"
#include "game/sim/things/reach.h"
#include "game/sim/things/wake.h"

#define LEAST_FORCE FIXED_RATIO(5, 2)
#define BOWLED_STUN_TICKS 20
#define BOWLING_DELAY_TICKS 6 // to get clear of whatever struck them
#define CROUCH_HEIGHT FIXED(6)
#define SPREAD_TICKS 15

Box harm_player_box(const Player *player) {
    Box box = box_grown(body_box(&player->mover.body), -FIXED(1), 0);
    box.top = player->mover.crouching ? box.bottom - CROUCH_HEIGHT : box.top + FIXED(2);
    return box;
}

Blow harm_blow_of(const Thing *thing) {
    const Fixed speed = int_min(int_abs(thing->body.vx), MISSILE_SPEED);
    return (Blow){.damage = kind_rules(thing->kind).damage,
                  .cause = CAUSE_THING + thing->kind,
                  .from_x = thing->body.x,
                  .force = LEAST_FORCE + speed / 2,
                  .stun_ticks = 10 + fixed_floor(5 * speed),
                  .blame = thing->holder ? thing->holder : thing->blame,
                  .ignites = thing_has(thing, TRAIT_FIERY) || thing->burn_ticks > 0};
}

static Fixed push_of(Blow blow, const Body *body) {
    return int_sign(body->x - blow.from_x) * blow.force;
}

static bool is_wet(const Game *game, const Body *body) {
    return tilemap_layers_at_point(&game->terrain.map, body->x, body_middle_y(body)) & TILE_WATER;
}

// Returns true if it has caught fire just now.
static bool ignite(Game *game, uint8_t *burn_ticks, const Body *body) {
    if (*burn_ticks > 0 || is_wet(game, body)) {
        return false;
    }
    *burn_ticks = BURN_TICKS;
    events_add(&game->events, EVENT_IGNITE, 0, body->x, body_middle_y(body));
    return true;
}

bool harm_burn(Game *game, uint8_t *burn_ticks, const Body *body, Blame blame) {
    if (*burn_ticks == 0) {
        return false;
    }
    if (is_wet(game, body)) {
        *burn_ticks = 0;
        events_add(&game->events, EVENT_SIZZLE, 0, body->x, body_middle_y(body));
        return false;
    }
    // Only a fresh fire spreads, or two bodies would keep lighting each other for ever.
    if (*burn_ticks % SPREAD_TICKS == 0 && *burn_ticks > BURN_TICKS / 2) {
        harm_area(game, box_grown(body_box(body), 0, FIXED(1)),
                  (Blow){.cause = CAUSE_FIRE, .ignites = true, .blame = blame}, NULL, 0);
    }
    return --*burn_ticks % (BURN_TICKS / 2) == 0;
}

// What is made of fire is blamed for the burn, and what merely happened to be alight is not.
static uint16_t cause_of_burn(Blow blow) {
    const bool fiery = blow.cause > CAUSE_THING &&
                       (kind_traits((ThingKind)(blow.cause - CAUSE_THING)) & TRAIT_FIERY);
    return (uint16_t)(fiery ? blow.cause : CAUSE_FIRE);
}

static bool is_proof(const Game *game, const Player *player, Blow blow) {
    if (blow.pierces) {
        return player->shield_ticks > SHIELD_TICKS && blow.damage != DAMAGE_DEADLY;
    }
    const bool by_friend = blow.player && !versus_are_rivals(&game->versus, blow.player - 1,
                                                             explorer_index(game, player));
    return player->shield_ticks > 0 || (by_friend && !game->run.friendly_fire);
}

static bool is_parried(Game *game, Player *player, const Blow *blow) {
    const Thing *held = things_find(&game->things, player->held);
    if (!held) {
        return false;
    }
    const KindRules rules = kind_rules(held->kind);
    return rules.on_holder_blow && rules.on_holder_blow(game, held, player, blow);
}

static bool cheats_death(Game *game, Player *player, const Blow *blow) {
    EACH_WORN_HOOK (on_death, player) {
        if (on_death(game, player, blow)) {
            return true;
        }
    }
    return false;
}

bool harm_player(Game *game, Player *player, Blow blow) {
    if (player->status != PLAYER_ALIVE || player->warp_x || is_proof(game, player, blow)) {
        return false;
    }
    if (is_parried(game, player, &blow)) {
        return true;
    }
    if (blow.ignites && !worn_gives(player, PERK_FIREPROOF)) {
        if (player->burn_ticks == 0) {
            player->burn_cause = cause_of_burn(blow);
        }
        ignite(game, &player->burn_ticks, &player->mover.body);
    }
    if (blow.force > 0) {
        mover_knock(&player->mover, push_of(blow, &player->mover.body), -blow.force);
    }
    player->stun_ticks = (uint8_t)int_max(player->stun_ticks, blow.stun_ticks);
    EACH_WORN_HOOK (on_wound, player) {
        if (blow.damage > 0) {
            on_wound(game, player, &blow);
        }
    }
    if (blow.damage == 0) {
        return blow.force > 0;
    }
    player->health = (uint8_t)int_max(0, player->health - blow.damage);
    player->cause = (uint16_t)blow.cause;
    player->shield_ticks = SHIELD_TICKS;
    player->whip_ticks = 0;
    if (player->health == 0 && !cheats_death(game, player, &blow)) {
        explorer_set_status(game, player, PLAYER_DEAD);
    }
    explorer_event(game, player, player->health == 0 ? EVENT_DEATH : EVENT_HURT);
    return true;
}

static void credit_kill(Game *game, const Thing *was) {
    if (blame_player(was->blame) && thing_has(was, TRAIT_LIVING)) {
        Player *killer = &game->players[blame_player(was->blame) - 1];
        EACH_WORN_HOOK (on_kill, killer) {
            on_kill(game, killer, was);
        }
    }
}

void harm_destroy(Game *game, Thing *thing) {
    Thing was = *thing;
    if (was.holder) {
        // A carried thing is shown a little ahead of its holder, who is sure to be clear of rock.
        was.body.x = game->players[was.holder - 1].mover.body.x;
        was.body.y = game->players[was.holder - 1].mover.body.y;
    }
    ai_event(game, &was, thing_has(&was, TRAIT_LIVING) ? EVENT_KILL : EVENT_BREAK);
    things_remove(&game->things, thing);
    if (thing_has(&was, TRAIT_CONTAINER) && container_of(&was)->contents != THING_NONE) {
        Thing *inside = wake_drop(game, container_of(&was)->contents, was.body.x, was.body.y);
        if (inside) {
            inside->body.vy = -FIXED(2);
            inside->flash_ticks = STRUCK_TICKS;
        }
    }
    floor_event_kill(game, &was);
    credit_kill(game, &was);
    EACH_FEATURE_HOOK (on_end) {
        on_end(game, &was);
    }
    const KindRules rules = kind_rules(was.kind);
    if (rules.on_end) {
        rules.on_end(game, &was);
    }
}

static bool shrugs_off(Game *game, Thing *thing, Blow *blow) {
    const KindRules rules = kind_rules(thing->kind);
    const bool proof = blow->cause == CAUSE_WHIP && thing_has(thing, TRAIT_WHIP_PROOF);
    if (!proof && (!rules.on_blow || rules.on_blow(game, thing, blow))) {
        return false;
    }
    if (blow->damage > 0) {
        ai_event(game, thing, EVENT_CLANK);
        thing->braced_ticks = STRUCK_TICKS;
    }
    return true;
}

// Returns true if the blow stunned or moved it. A stun is never lengthened, nor followed at once by
// another, so no creature can be kept helpless.
static bool knock(Thing *thing, Blow blow) {
    thing->resting = false;
    if (thing_has(thing, TRAIT_HEAVY | TRAIT_ANCHORED) ||
        (thing->steady_ticks > 0 && !blow.pierces)) {
        return false;
    }
    const bool stuns = thing_has(thing, TRAIT_LIVING) && blow.stun_ticks > 0 &&
                       thing->stun_ticks == 0 && thing->steady_ticks == 0;
    if (stuns) {
        thing->stun_ticks = (uint8_t)int_min(3 * blow.stun_ticks, UINT8_MAX);
    }
    if (blow.force > 0) {
        thing_launch(thing, push_of(blow, &thing->body), -blow.force);
    }
    return stuns || blow.force > 0;
}

static void tell_of_fire(Game *game, Thing *thing, Blame blame) {
    const KindRules rules = kind_rules(thing->kind);
    if (rules.on_fire) {
        rules.on_fire(game, thing, blame);
    }
}

static bool is_out_of_reach(const Thing *thing, const Blow *blow) {
    return thing_has(thing, TRAIT_FIXED) ||
           (!blow->pierces && (thing->flash_ticks || thing->braced_ticks || thing->holder));
}

bool harm_thing(Game *game, Thing *thing, Blow blow) {
    if (is_out_of_reach(thing, &blow)) {
        return false;
    }
    const Blame blame = harm_blame(&blow);
    if (blow.ignites) {
        tell_of_fire(game, thing, blame);
    }
    EACH_FEATURE_HOOK (on_blow) {
        on_blow(game, thing, &blow);
    }
    // Treasure and stones are only moved by what is very strong.
    if ((thing->health == 0 && !blow.pierces) || shrugs_off(game, thing, &blow)) {
        return false;
    }
    const bool lit = blow.ignites && thing->health > 0 &&
                     !thing_has(thing, TRAIT_FIREPROOF | TRAIT_FIERY) &&
                     ignite(game, &thing->burn_ticks, &thing->body);
    const bool hurt = thing->health > 0 && blow.damage > 0;
    const bool fatal = hurt && thing->health <= blow.damage;
    if (fatal) {
        body_launch(&thing->body, 0, 0); // what is left of it goes only where the blow sends it
    }
    const bool knocked = knock(thing, blow);
    if (lit || hurt || knocked) {
        chain_pass(game, thing, blame);
    }
    if (fatal) {
        harm_destroy(game, thing);
        return true;
    }
    if (hurt) {
        thing->health = (uint8_t)(thing->health - blow.damage);
        thing->flash_ticks = STRUCK_TICKS;
        thing->braced_ticks = knocked || blow.pierces ? 0 : STRUCK_TICKS;
        ai_event(game, thing, EVENT_HIT);
    }
    thing->untouched = false;
    return hurt;
}

static bool is_hit(const Game *game, Box source, Box area, Box target) {
    return box_overlaps(area, target) &&
           reach_is_clear(&game->terrain, source, box_clipped(target, area));
}

// What is sent flying does not hit whatever sent it, any more than a shot does.
static void spare_sender(Game *game, Thing *thing, const Thing *sender, const Blow *blow) {
    if (sender && blow->force > 0 && thing->health > 0 && !is_out_of_reach(thing, blow) &&
        !thing_has(thing, TRAIT_HEAVY | TRAIT_ANCHORED)) {
        thing->link = things_id(&game->things, sender);
        thing->grace_ticks = STRUCK_TICKS;
    }
}

bool harm_area_from(Game *game, Box source, Box area, Blow blow, const Thing *spared,
                    unsigned spared_players) {
    bool hurt = false;
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        if (!(spared_players >> i & 1) && is_hit(game, source, area, harm_player_box(player))) {
            hurt |= harm_player(game, player, blow);
        }
    }
    EACH_THING_IN (thing, &game->things, area) {
        // What has just been fired or thrown is not hit by its fellows, or by whoever sent it.
        const bool leaving =
            !blow.pierces && spared &&
            (thing->grace_ticks > 0 ||
             (spared->grace_ticks > 0 && things_id(&game->things, thing) == spared->link));
        if (thing != spared && !leaving && is_hit(game, source, area, body_box(&thing->body))) {
            spare_sender(game, thing, spared, &blow);
            hurt |= harm_thing(game, thing, blow);
        }
    }
    if (blow.ignites) {
        // A creature's or a trap's own fire takes no tiles, even if a player provoked it.
        const bool players_fire = blow.player || blow.cause == CAUSE_FIRE;
        EACH_FEATURE_HOOK (on_fire) {
            on_fire(game, source, area, players_fire ? harm_blame(&blow) : BLAME_NOBODY);
        }
    }
    return hurt;
}

void harm_bowl_over(Game *game, const Player *player) {
    const Body *body = &player->mover.body;
    if (int_abs(body->vx) < MISSILE_SPEED ||
        player->shield_ticks > SHIELD_TICKS - BOWLING_DELAY_TICKS) {
        return;
    }
    const Fixed front = body->x + int_sign(body->vx) * FIXED(body->half_width_px);
    const Box edge = {front - FIXED(1), body_box(body).top, front + FIXED(1), body->y};
    const Blow blow = {
        .from_x = body->x - 4 * body->vx, .force = MISSILE_SPEED, .stun_ticks = BOWLED_STUN_TICKS};
    harm_area(game, edge, blow, NULL, explorer_bit(game, player));
}
