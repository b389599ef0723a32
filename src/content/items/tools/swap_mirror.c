// The mirror's holder changes places with the nearest creature, loose thing or friend straight
// ahead.
#include "content/items/loose.h"
#include "content/items/victims.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/placement.h"

#define USE_TICKS 60
#define DAZED_TICKS 60

typedef struct {
    Body *body; // or NULL
    Thing *thing;
    Player *other;
} Target;

static void consider(const Game *game, const Body *own, Box line, Target *nearest, Target found) {
    const Body *body = found.body;
    if (box_overlaps(line, body_box(body)) &&
        (!nearest->body || int_abs(body->x - own->x) < int_abs(nearest->body->x - own->x)) &&
        ai_clear_line(game, own, body)) {
        *nearest = found;
    }
}

// A living friend is taken only from firm ground, so that none is left over a pit.
static Target find_target(Game *game, const Player *player) {
    const Body *own = &player->mover.body;
    const Fixed near = own->x + player->mover.facing * TILE_SIZE / 2;
    const Fixed far = own->x + player->mover.facing * SIGHT_X;
    const Box line = {int_min(near, far), body_box(own).top, int_max(near, far), own->y};
    Target nearest = {0};
    EACH_THING_IN (thing, &game->things, line) {
        if (thing->pose != POSE_HIDDEN && (loose_is_movable(thing) || victim_is_lesser(thing))) {
            consider(game, own, line, &nearest, (Target){.body = &thing->body, .thing = thing});
        }
    }
    for (int i = 0; i < game->run.player_count; i++) {
        Player *other = &game->players[i];
        if (other != player && !other->carrier &&
            (other->status == PLAYER_DEAD || (other->status == PLAYER_ALIVE && own->grounded))) {
            consider(game, own, line, &nearest,
                     (Target){.body = &other->mover.body, .other = other});
        }
    }
    return nearest;
}

// Moves a body to where another is. Returns false if there is no room.
static bool take_place(const Game *game, Body *body, const Body *place) {
    body->x = place->x;
    body->y = place->y;
    return placement_find(body, body_box(place), &game->terrain);
}

static void move_player(Game *game, Player *player, const Body *to) {
    Mover *mover = &player->mover;
    mover->body.x = to->x;
    mover->body.y = to->y;
    mover_knock(mover, 0, mover->body.vy);
    mover->no_grab_ticks = 0;
    hands_carry_along(game, player);
    explorer_event(game, player, EVENT_VANISH);
}

static void move_thing(Game *game, Thing *thing, Player *player, const Body *to) {
    loose_disturb(game, thing, player);
    thing->body.x = to->x;
    thing->body.y = to->y;
    thing_launch(thing, 0, 0);
    things_note_place(&game->things, thing);
    ai_event(game, thing, EVENT_VANISH);
    victim_stun(game, thing, DAZED_TICKS, explorer_number(game, player));
}

static bool swap(Game *game, Player *player, Target target) {
    Body mine = player->mover.body;
    Body theirs = *target.body;
    if (!take_place(game, &mine, target.body) || !take_place(game, &theirs, &player->mover.body) ||
        (mover_is_airborne(&player->mover) && !worn_spend_tool_lift(player))) {
        return false;
    }
    move_player(game, player, &mine);
    if (target.thing) {
        move_thing(game, target.thing, player, &theirs);
    } else {
        move_player(game, target.other, &theirs);
    }
    return true;
}

static bool mirror_on_use(Game *game, Thing *mirror, Player *player) {
    (void)mirror;
    const Target target = find_target(game, player);
    if (target.body && !player->carrier && swap(game, player, target)) {
        player->tool_ticks = USE_TICKS;
    } else {
        explorer_event(game, player, EVENT_EMPTY_HANDED);
    }
    return true;
}

DEFINE_KIND(SWAP_MIRROR) = {
    .text =
        {.name = "CHANGELING MIRROR",
         .entry =
             "CHANGE PLACES WITH THE CREATURE, LOOSE THING OR FRIEND AHEAD. TRY IT OVER A PIT."},
    .rules = {.size_px = {10, 10}, .worth = 8000, .traits = TRAIT_CARRIED, .on_use = mirror_on_use},
    .spawns = {.where = GEAR, .weight = 2, .trades = TRADE_CURES},
    .look = {.sprite = SPRITE_UTENSILS, .frame = 18},
};
