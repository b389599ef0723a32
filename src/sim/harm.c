#include "sim/harm.h"

#include "sim/explorer.h"
#include "sim/thing_kinds.h"
#include "sim/wake.h"

#define SHIELD_TICKS 75
#define FLASH_TICKS 14
#define CROUCH_HEIGHT FIXED(6)

Box harm_player_box(const Player *player) {
    Box box = box_grown(body_box(&player->mover.body), -FIXED(1), 0);
    box.top = player->mover.crouching ? box.bottom - CROUCH_HEIGHT : box.top + FIXED(2);
    return box;
}

static Fixed push_of(Blow blow, const Body *body) {
    return int_sign(body->x - blow.from_x) * blow.force;
}

bool harm_player(Game *game, Player *player, Blow blow) {
    if (player->status != PLAYER_ALIVE || (player->shield_ticks > 0 && !blow.pierces)) {
        return false;
    }
    player->health = (uint8_t)int_max(0, player->health - blow.damage);
    player->cause = (uint8_t)blow.cause;
    player->shield_ticks = SHIELD_TICKS;
    player->stun_ticks = (uint8_t)blow.stun_ticks;
    player->whip_ticks = 0;
    if (blow.force > 0) {
        mover_knock(&player->mover, push_of(blow, &player->mover.body), -blow.force);
    }
    if (player->health == 0) {
        explorer_set_status(game, player, PLAYER_DEAD);
    }
    explorer_event(game, player, player->health == 0 ? EVENT_DEATH : EVENT_HURT);
    return true;
}

void harm_destroy(Game *game, Thing *thing) {
    const Thing was = *thing;
    events_add(&game->events, thing_has(thing, TRAIT_CREATURE) ? EVENT_KILL : EVENT_BREAK, was.kind,
               was.body.x, body_middle_y(&was.body));
    things_remove(&game->things, thing);
    if ((was.kind == THING_POT || was.kind == THING_CRATE) && was.phase != THING_NONE) {
        // A carried thing is shown a little ahead of its holder, who is sure to be clear of rock.
        const Body *at = was.holder ? &game->players[was.holder - 1].mover.body : &was.body;
        Thing *inside = wake_drop(game, was.phase, at->x, at->y);
        if (inside) {
            inside->body.vy = -FIXED(2);
            inside->flash_ticks = FLASH_TICKS;
        }
    }
}

bool harm_thing(Game *game, Thing *thing, Blow blow) {
    if (thing_has(thing, TRAIT_FIXED) || (!blow.pierces && (thing->flash_ticks || thing->holder))) {
        return false;
    }
    if (thing->health > 0 && thing->health <= blow.damage) {
        harm_destroy(game, thing);
        return true;
    }
    if (thing->health == 0 && !blow.pierces) {
        return false; // treasure and stones are only moved by what is very strong
    }
    if (thing->health > 0) {
        thing->health = (uint8_t)(thing->health - blow.damage);
        events_add(&game->events, EVENT_HIT, thing->kind, thing->body.x,
                   body_middle_y(&thing->body));
        thing->flash_ticks = FLASH_TICKS;
    }
    thing->untouched = false;
    thing->resting = false;
    thing->body.grounded = false;
    body_launch(&thing->body, push_of(blow, &thing->body), -blow.force);
    return thing->health > 0;
}

bool harm_area(Game *game, Box area, Blow blow, const Thing *spared, unsigned spared_players) {
    bool hurt = false;
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        if (!(spared_players >> i & 1) && box_overlaps(area, harm_player_box(player))) {
            hurt |= harm_player(game, player, blow);
        }
    }
    for (int i = 0; i < game->things.end; i++) {
        Thing *thing = &game->things.list[i];
        if (box_overlaps(area, body_box(&thing->body)) && thing->kind != THING_NONE &&
            thing != spared) {
            hurt |= harm_thing(game, thing, blow);
        }
    }
    return hurt;
}
