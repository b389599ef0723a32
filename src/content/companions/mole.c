// The mole burrows to treasure near its leader, even through rock, and brings it to them. It
// brings back a stone that they have thrown too.
#include "content/companions/companion.h"
#include "content/companions/follow.h"
#include "game/sim/things/ai.h"
#include "game/sim/things/placement.h"

#define TREASURE_REACH (4 * TILE_SIZE)
#define STONE_REACH (10 * TILE_SIZE)
#define SNIFF_PERIOD_TICKS 32
#define DIG_TICKS 30
#define PATIENCE_TICKS 150 // for its leader to find firm ground

enum { MOLE_FOLLOWING, MOLE_GOING, MOLE_RETURNING };
enum { POSE_SITTING, POSE_RUNNING, POSE_DIGGING };

typedef struct {
    ThingId prize;
    uint8_t ticks; // of this phase
} Mole;
KIND_STATE(Mole, mole_of);

static void enter(Thing *mole, int phase) {
    mole->phase = (uint8_t)phase;
    mole_of(mole)->ticks = 0;
}

static bool is_loose(const Thing *thing) {
    return !thing->for_sale && !thing->holder && thing->resting;
}

// A stone that has been thrown still has its thrower's blame.
static bool is_wanted(const Game *game, const Thing *thing, Fixed distance) {
    const bool thrown = thing->kind == THING_ROCK && thing->blame;
    return is_loose(thing) && distance > 2 * TILE_SIZE &&
           (thrown || (distance <= TREASURE_REACH && thing_is_treasure(thing))) &&
           follow_is_safe_at(game, &thing->body);
}

static void sniff(Game *game, Thing *mole, const Player *leader) {
    const Body *feet = &leader->mover.body;
    EACH_THING_IN (thing, &game->things, box_grown(body_box(feet), STONE_REACH, SIGHT_Y)) {
        const Fixed distance =
            int_max(int_abs(thing->body.x - feet->x), int_abs(thing->body.y - feet->y));
        if (is_wanted(game, thing, distance)) {
            mole_of(mole)->prize = things_id(&game->things, thing);
            enter(mole, MOLE_GOING);
            return;
        }
    }
}

static void burrow_to(Game *game, Thing *mole, const Thing *prize) {
    Body there = mole->body;
    there.x = prize->body.x;
    there.y = prize->body.y;
    if (!placement_find(&there, body_box(&prize->body), &game->terrain)) {
        enter(mole, MOLE_FOLLOWING);
        return;
    }
    ai_event(game, mole, EVENT_BOUNCE);
    mole->body = there;
    thing_launch(mole, 0, 0);
    ai_event(game, mole, EVENT_BOUNCE);
    enter(mole, MOLE_RETURNING);
}

static void deliver(Game *game, Thing *mole, Thing *prize, const Player *leader) {
    Body there = prize->body;
    there.x = leader->mover.body.x;
    there.y = leader->mover.body.y;
    if (placement_find(&there, body_box(&leader->mover.body), &game->terrain)) {
        prize->body = there;
        prize->untouched = false;
        thing_launch(prize, 0, -FIXED(1));
        chain_blame(prize, BLAME_NOBODY);
        things_note_place(&game->things, prize);
    }
    follow_join(game, mole, leader);
    enter(mole, MOLE_FOLLOWING);
}

static void fetch(Game *game, Thing *mole, const Player *leader) {
    Thing *prize = things_find(&game->things, mole_of(mole)->prize);
    const int ticks = ++mole_of(mole)->ticks;
    ai_stand(game, mole);
    if (!prize || !is_loose(prize) || ticks > PATIENCE_TICKS) {
        enter(mole, MOLE_FOLLOWING);
    } else if (ticks >= DIG_TICKS && mole->phase == MOLE_GOING) {
        burrow_to(game, mole, prize);
    } else if (ticks >= DIG_TICKS && follow_is_safe_at(game, &leader->mover.body)) {
        deliver(game, mole, prize, leader);
    }
}

static void think(Game *game, Thing *mole) {
    const Player *leader = follow_leader(game, mole);
    if (!leader) {
        enter(mole, MOLE_FOLLOWING);
    } else if (mole->phase != MOLE_FOLLOWING) {
        fetch(game, mole, leader);
    } else {
        follow_on_foot(game, mole, leader);
        if (mole->body.grounded && ai_is_due(game, mole, SNIFF_PERIOD_TICKS)) {
            sniff(game, mole, leader);
        }
    }
    const uint8_t usual = mole->body.vx != 0 ? POSE_RUNNING : POSE_SITTING;
    mole->pose = mole->phase == MOLE_FOLLOWING ? usual : POSE_DIGGING;
}

DEFINE_KIND(MOLE) = {
    .text = {.name = "MOLE",
             .epitaph = "BOWLED OVER BY A MOLE",
             .entry = "FETCHES TREASURE FROM FOUR TILES AWAY, EVEN THROUGH ROCK, AND ANY STONE "
                      "THAT YOU THROW."},
    .rules = {COMPANION_RULES, .size_px = {10, 7}, .traits = COMPANION_TRAITS, .think = think},
    .look = {.sprite = SPRITE_MOLE, .poses = {1, 2, 2}, .frame_ticks = 6},
};
