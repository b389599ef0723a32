// The usher vanishes, and takes shape on the spot where someone stands, or is heading.
// It is only a shimmer until it is whole, and afterward it needs a long rest.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define SWEEP_REACH FIXED(6)

static const AiCycle cycle = {
    .warn_ticks = 40,
    .strike_ticks = 20,
    .rest_ticks = 130,
    .warn_event = EVENT_CHARGE_UP,
    .strike_event = EVENT_WHOOSH,
};

// It is the size of an explorer, so it fits wherever one does. It goes ahead of them as far as they
// could run on the level, and stay in sight of it.
static Body place_ahead_of(const Game *game, const Player *player) {
    Body place = player->mover.body;
    for (int tick = 0; tick < cycle.warn_ticks; tick++) {
        Body next = place;
        body_move(&next, &game->terrain);
        if (!next.grounded || int_abs(next.x - player->mover.body.x) > SIGHT_X) {
            break;
        }
        place = next;
    }
    return place;
}

static void think(Game *game, Thing *usher) {
    ai_run(game, usher, &cycle);
    ai_stand(game, usher);
    const Player *player = ai_spot(game, usher, 6, 4);
    if (player && player->mover.body.grounded) {
        ai_event(game, usher, EVENT_VANISH);
        const Body place = place_ahead_of(game, player);
        usher->body.x = place.x;
        usher->body.y = place.y;
        thing_launch(usher, 0, 0);
        ai_warn(game, usher, &cycle, player);
    } else if (ai_just_began(usher, AI_STRIKE)) {
        harm_area(game, box_grown(body_box(&usher->body), SWEEP_REACH, 0), harm_blow_of(usher),
                  usher, 0);
    }
}

static bool is_solid(Game *game, Thing *usher, Blow *blow) {
    (void)game, (void)blow;
    return usher->phase != AI_WARN;
}

static bool is_shimmer(Game *game, Thing *usher, Player *player) {
    (void)game, (void)player;
    return usher->phase == AI_WARN;
}

DEFINE_KIND(USHER) = {
    .text = {.name = "USHER",
             .epitaph = "SHOWN OUT BY AN USHER",
             .entry = "IT WANTS YOUR PLACE. GIVE IT UP, TURN ROUND, AND WAIT."},
    .rules = {.size_px = {2 * MOVER_HALF_WIDTH_PX, MOVER_HEIGHT_PX},
              .health = 2,
              .damage = 2,
              .traits = CREATURE,
              .think = think,
              .on_blow = is_solid,
              .on_touch = is_shimmer},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 14, .chapters = IN(TEMPLE)},
    .look = {.sprite = SPRITE_USHER, CREATURE_POSES, .frame_ticks = 4},
};
