#include "game/sim/player/hands.h"

#include "game/sim/feature.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/touch.h"
#include "game/sim/player/whip.h"
#include "game/sim/reactions/chain.h"
#include "game/sim/things/harm.h"
#include "game/sim/things/kind.h"
#include "game/sim/things/placement.h"

#define THROW_TICKS 10
#define GRACE_TICKS 20
#define TOSSED_TICKS 24
#define RIDING_HEIGHT FIXED(9)
#define HAND_HEIGHT FIXED(3)
#define HAND_REACH FIXED(5)
#define RELEASE_REACH FIXED(3)
#define LIFTED_HALF_WIDTH_PX 7 // the widest creature that can be carried

static void release(Game *game, const Player *player, Thing *thing, Fixed vx, Fixed vy) {
    const Body *holder = &player->mover.body;
    thing->body.x = holder->x;
    thing->body.y = holder->y;
    if (!placement_find(&thing->body, body_box(holder), &game->terrain)) {
        thing->holder = explorer_number(game, player); // so that its contents fall at their feet
        harm_destroy(game, thing);
        return;
    }
    body_shift_y(&thing->body, &game->terrain, -HAND_HEIGHT);
    body_shift_x(&thing->body, &game->terrain, player->mover.facing * RELEASE_REACH);
    things_note_place(&game->things, thing);
    thing_launch(thing, vx, vy);
    thing->holder = 0;
    // A ware that is put down or dropped is not stolen, wherever it slides to.
    thing->thrower = thing->for_sale && vy == 0 ? 0 : explorer_number(game, player);
    thing->grace_ticks = GRACE_TICKS;
    chain_blame(thing, explorer_number(game, player));
}

static Player *passenger_of(Game *game, const Player *player) {
    for (int i = 0; i < game->run.player_count; i++) {
        if (game->players[i].carrier == explorer_number(game, player)) {
            return &game->players[i];
        }
    }
    return NULL;
}

bool hands_ride_along(Game *game, Player *player, Input pressed) {
    if (!player->carrier) {
        return false;
    }
    const Mover *carrier = &game->players[player->carrier - 1].mover;
    player->mover = mover_standing(carrier->body.x, carrier->body.y);
    player->mover.facing = carrier->facing;
    body_shift_y(&player->mover.body, &game->terrain, -RIDING_HEIGHT);
    if (pressed & MOVE_JUMP) {
        player->carrier = 0;
    }
    return player->carrier != 0;
}

void hands_let_go(Game *game, Player *player, Fixed vx, Fixed vy) {
    Player *passenger = passenger_of(game, player);
    if (passenger) {
        passenger->carrier = 0;
        if (vy < 0) {
            passenger->stun_ticks = TOSSED_TICKS;
        }
        mover_knock(&passenger->mover, vx, vy);
    }
    Thing *held = things_find(&game->things, player->held);
    if (held) {
        release(game, player, held, vx, vy);
    }
    player->held = 0;
}

void hands_throw(Game *game, Player *player, Thing *thing, Input input) {
    const Mover *mover = &player->mover;
    const int facing = mover->mode == MOVER_HANGING ? -mover->facing : mover->facing;
    Fixed vx = mover->body.grounded ? facing * FIXED(1) : 0;
    Fixed vy = 0;
    if (!(input & MOVE_DOWN)) {
        vx = facing * (input & MOVE_UP ? FIXED(4) : FIXED(6)) + mover->body.vx / 2;
        vy = input & MOVE_UP ? -FIXED(6) : -FIXED_RATIO(5, 2);
        player->throw_ticks = THROW_TICKS;
    }
    if (thing) {
        release(game, player, thing, vx, vy);
    } else {
        hands_let_go(game, player, vx, vy);
    }
    explorer_event(game, player, EVENT_THROW);
}

static void hold(Game *game, Player *player, Thing *thing) {
    player->held = things_id(&game->things, thing);
    thing->holder = explorer_number(game, player);
    thing->untouched = false;
    thing->resting = false;
    body_launch(&thing->body, 0, 0);
}

void hands_catch(Game *game, Player *player, Thing *thing) {
    if (!player->held && !passenger_of(game, player)) {
        hold(game, player, thing);
    }
}

// What lives can be jumped off, so to lift it in mid-air would be a way to fly.
static bool can_lift_the_living(const Player *player) {
    return !mover_is_airborne(&player->mover);
}

static bool may_lift_wares(const Game *game, const Player *player) {
    EACH_FEATURE_HOOK (may_lift_ware) {
        if (may_lift_ware(game, player)) {
            return true;
        }
    }
    return false;
}

static bool can_be_carried(const Game *game, const Player *player, const Thing *thing) {
    if (thing_has(thing, TRAIT_LIVING) && !can_lift_the_living(player)) {
        return false;
    }
    if (thing->for_sale) {
        return !thing->holder && !thing_has(thing, TRAIT_FIXED) && may_lift_wares(game, player);
    }
    const bool small = thing->body.half_width_px <= LIFTED_HALF_WIDTH_PX &&
                       thing->body.height_px <= MOVER_HEIGHT_PX;
    const bool limp = thing->stun_ticks > 0 && small &&
                      !thing_has(thing, TRAIT_PHASES | TRAIT_ANCHORED | TRAIT_FIXED);
    return !thing->holder && (thing_has(thing, TRAIT_CARRIED) || limp);
}

// A friend, living or dead, can be carried by anyone who is not being carried.
static bool pick_up_friend(Game *game, const Player *player, Box reach) {
    if (player->carrier || !can_lift_the_living(player)) {
        return false;
    }
    for (int i = 0; i < game->run.player_count; i++) {
        Player *other = &game->players[i];
        if (other != player && other->status != PLAYER_EXITED && !other->carrier &&
            !passenger_of(game, other) && box_overlaps(reach, body_box(&other->mover.body))) {
            other->carrier = explorer_number(game, player);
            explorer_event(game, player, EVENT_PICK_UP);
            return true;
        }
    }
    return false;
}

Box hands_reach(const Player *player) {
    return box_grown(body_box(&player->mover.body), HAND_REACH, FIXED(2));
}

static bool pick_up(Game *game, Player *player) {
    const Body *body = &player->mover.body;
    const Box reach = hands_reach(player);
    Thing *nearest = NULL;
    EACH_THING_IN (thing, &game->things, reach) {
        if (can_be_carried(game, player, thing) &&
            (!nearest || int_abs(thing->body.x - body->x) < int_abs(nearest->body.x - body->x))) {
            nearest = thing;
        }
    }
    if (!nearest) {
        return pick_up_friend(game, player, reach);
    }
    const KindRules rules = kind_rules(nearest->kind);
    if (rules.on_lift) {
        rules.on_lift(game, nearest, player);
    }
    if (kind_spawns(nearest->kind).where & SPAWN_IN_SHOP) {
        explorer_show(player, nearest->kind, READING_TICKS);
    }
    hold(game, player, nearest);
    explorer_event(game, player, EVENT_PICK_UP);
    return true;
}

static void put_down(Game *game, Player *player, Input input) {
    const ThingId id = player->held;
    hands_throw(game, player, NULL, input);
    EACH_WORN_HOOK (on_put_down, player) {
        Thing *thing = things_find(&game->things, id);
        if (thing) {
            on_put_down(game, player, thing);
        }
    }
}

static void use_whip_button(Game *game, Player *player, Input input) {
    Thing *held = things_find(&game->things, player->held);
    const KindRules rules = kind_rules(held ? held->kind : THING_NONE);
    if (held && rules.on_use && !(input & MOVE_DOWN) && !held->for_sale &&
        (player->tool_ticks > 0 || rules.on_use(game, held, player))) {
        return;
    }
    if (held && (input & MOVE_DOWN)) {
        put_down(game, player, input);
    } else if (held || passenger_of(game, player)) {
        hands_throw(game, player, NULL, input);
    } else if (player->whip_ticks == 0 && !((input & MOVE_DOWN) && pick_up(game, player))) {
        player->whip_ticks = WHIP_TICKS;
        explorer_event(game, player, EVENT_WHIP);
    }
}

Thing *hands_take_out(Game *game, Player *player, uint8_t *supply, Thing made) {
    const bool possible = *supply > 0 && body_fits(body_box(&made.body), &game->terrain);
    Thing *thing = possible ? things_add(&game->things, made.kind, made.body.x, made.body.y) : NULL;
    if (!thing) {
        explorer_event(game, player, EVENT_EMPTY_HANDED);
        return NULL;
    }
    --*supply;
    EACH_WORN_HOOK (on_take_out, player) {
        on_take_out(game, player, thing);
    }
    return thing;
}

void hands_carry_along(Game *game, const Player *player) {
    Thing *held = things_find(&game->things, player->held);
    if (held) {
        const Mover *mover = &player->mover;
        held->facing = mover->facing;
        held->body.x = mover->body.x + mover->facing * HAND_REACH;
        held->body.y = mover->body.y - (mover->crouching ? 0 : HAND_HEIGHT);
        things_note_place(&game->things, held);
    }
}

void hands_step(Game *game, Player *player, Input input, Input pressed) {
    count_down(&player->whip_ticks);
    count_down(&player->tool_ticks);
    if (pressed & INPUT_WHIP) {
        use_whip_button(game, player, input);
    }
    if (pressed & INPUT_BOMB) {
        kind_rules(kind_for(JOB_BOMB)).on_button(game, player, input);
    }
    if (pressed & INPUT_ROPE) {
        kind_rules(kind_for(JOB_ROPE)).on_button(game, player, input);
    }
    whip_swing(game, player);
    Thing *held = things_find(&game->things, player->held);
    if (held && thing_has(held, TRAIT_HOSTILE) && held->stun_ticks == 0) {
        hands_let_go(game, player, player->mover.facing * FIXED(2), -FIXED(2)); // it has come round
    } else if (held && thing_has(held, TRAIT_COLLECTED) && !held->for_sale) {
        touch_collect(game, player, held); // a ware that has been got away with
    } else if (held) {
        hands_carry_along(game, player);
    } else {
        player->held = 0;
    }
}

void hands_take_through_exit(Game *game, Player *player) {
    if (player->status == PLAYER_ALIVE) {
        EACH_WORN_HOOK (on_exit, player) {
            on_exit(game, player);
        }
    }
    Thing *held = things_find(&game->things, player->held);
    if (!held) {
        return;
    }
    const KindRules rules = kind_rules(held->kind);
    if (rules.on_exit && rules.on_exit(game, held, player)) {
        return;
    }
    if (!held->for_sale && !thing_has(held, TRAIT_HOSTILE)) {
        player->brought = held->kind;
        player->brought_phase = held->phase;
        player->brought_contents =
            thing_has(held, TRAIT_CONTAINER) ? container_of(held)->contents : THING_NONE;
        things_remove(&game->things, held);
    }
}

void hands_bring_out(Game *game, Player *player) {
    if (player->brought != THING_NONE) {
        const Body *body = &player->mover.body;
        Thing *thing = things_add(&game->things, player->brought, body->x, body->y);
        CHECK(thing); // the floor is new, and nothing has woken yet
        thing->phase = player->brought_phase;
        container_of(thing)->contents = player->brought_contents;
        hold(game, player, thing);
        player->brought = THING_NONE;
    }
}
