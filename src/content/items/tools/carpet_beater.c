// The beater does no harm itself. It sends shots, loose things, creatures and friends flying.
#include "content/items/loose.h"
#include "game/sim/things/reach.h"
#include "game/sim/things/shot.h"

#define SWING_TICKS 28
#define RETURNING_TICKS 12 // of the swing, in which it meets shots
#define REACH FIXED(20)
#define DRIVE_SPEED FIXED(7)
#define GRACE_TICKS 20

static Box reach_of(const Player *player) {
    Box reach = body_box(&player->mover.body);
    reach.top -= FIXED(8);
    reach.left -= player->mover.facing < 0 ? REACH : 0;
    reach.right += player->mover.facing > 0 ? REACH : 0;
    return reach;
}

static bool reaches(const Game *game, const Player *player, const Body *body) {
    const Box reach = reach_of(player);
    return box_overlaps(reach, body_box(body)) &&
           reach_is_clear(&game->terrain, body_box(&player->mover.body),
                          box_clipped(body_box(body), reach));
}

// Flat, or high with up. From then on it is as if they had thrown it.
static void drive(Game *game, Thing *thing, Player *player) {
    const int8_t facing = player->mover.facing;
    if (player->input & MOVE_UP) {
        thing_launch(thing, facing * DRIVE_SPEED / 2, -DRIVE_SPEED);
    } else {
        thing_launch(thing, facing * DRIVE_SPEED, thing_has(thing, TRAIT_FLIES) ? 0 : -FIXED(2));
    }
    loose_disturb(game, thing, player);
    thing->facing = facing;
    thing->thrower = explorer_number(game, player);
    thing->grace_ticks = GRACE_TICKS;
    thing->link = 0;
    ai_event(game, thing, EVENT_THUD);
}

// Only one who stands can be launched, or two beaters would be a way to fly.
static void launch_friends(Game *game, const Player *player) {
    for (int i = 0; i < game->run.player_count; i++) {
        Player *other = &game->players[i];
        if (other != player && other->status != PLAYER_EXITED && !other->carrier &&
            other->mover.body.grounded && reaches(game, player, &other->mover.body)) {
            mover_knock(&other->mover, 0, -DRIVE_SPEED);
            explorer_event(game, other, EVENT_SPRING);
        }
    }
}

static bool beater_on_use(Game *game, Thing *beater, Player *player) {
    const Blow blow = {.cause = CAUSE_THING + THING_CARPET_BEATER,
                       .from_x = player->mover.body.x - player->mover.facing * TILE_SIZE,
                       .force = FIXED(4),
                       .stun_ticks = 12,
                       .player = beater->holder};
    EACH_THING_IN (thing, &game->things, reach_of(player)) {
        if (thing->for_sale || !reaches(game, player, &thing->body)) {
            continue;
        }
        if (loose_is_movable(thing) && !thing_has(thing, TRAIT_LIVING)) {
            drive(game, thing, player);
        } else if (!thing_has(thing, TRAIT_SHOT)) {
            harm_thing(game, thing, blow);
        }
    }
    if (player->input & MOVE_UP) {
        launch_friends(game, player);
    }
    beater->timer = RETURNING_TICKS;
    player->tool_ticks = SWING_TICKS;
    player->throw_ticks = RETURNING_TICKS;
    explorer_event(game, player, EVENT_WHOOSH);
    return true;
}

static void return_shots(Game *game, Thing *beater) {
    beater->pose = beater->holder && beater->timer > 0;
    if (!beater->holder || beater->timer == 0) {
        beater->timer = 0;
        return;
    }
    beater->timer--;
    Player *player = &game->players[beater->holder - 1];
    EACH_THING_IN (shot, &game->things, reach_of(player)) {
        if (thing_has(shot, TRAIT_SHOT) && thing_has(shot, TRAIT_MISSILE) &&
            shot->thrower != beater->holder && reaches(game, player, &shot->body)) {
            drive(game, shot, player);
            shot->timer = SHOT_TICKS;
            shot_begin_here(shot);
        }
    }
}

// While `timer` runs, it returns shots.
DEFINE_KIND(CARPET_BEATER) = {
    .text =
        {.name = "CARPET BEATER",
         .entry =
             "RETURNS SHOTS, AND DRIVES BOMBS, STONES AND BEASTS. WITH {UP} IT LOFTS A FRIEND."},
    .rules = {.size_px = {10, 10},
              .worth = 4500,
              .traits = TRAIT_CARRIED,
              .think = return_shots,
              .on_use = beater_on_use},
    .spawns = {.where = GEAR, .weight = 3, .trades = TRADE_ARMS},
    .look = {.sprite = SPRITE_UTENSILS, .frame = 6, .poses = {1, 1}},
};
