// The drop net falls on whoever is about to pass under it, bags all that is there, and hauls the
// lot to the roof for a while. It does no harm, but a creature that was bagged comes down stunned.
#include "content/define.h"
#include "content/items/junk.h"
#include "game/sim/things/trap.h"

#define LEAST_TILES 3
#define MOST_TILES WAKE_MARGIN // as far as it may read
#define LEAD_TICKS 32
#define DROP_PX 8 // a tick
#define HAUL_PX 1
#define HOLD_TICKS 150
#define GRIP_SPEED FIXED(2)
#define STUN_TICKS 60

typedef struct {
    Trap trap;
    uint8_t depth_px; // as far as it can drop; 0 until it has looked
    uint8_t drop_px;
} Net;
KIND_STATE(Net, net_of);

static const AiCycle cycle = {
    .warn_ticks = 26,
    .rest_ticks = 250,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_WHOOSH,
};

// It is 0 unless there is plain ground below, on which to drop a catch.
static int find_depth_px(const Game *game, const Thing *net) {
    for (int tiles = 0; tiles <= MOST_TILES; tiles++) {
        const unsigned layers = ai_layers(game, net, 0, tile_start(tiles));
        if (layers) {
            const bool fits = tiles >= LEAST_TILES && (layers & (TILE_SOLID | TILE_ONE_WAY));
            return fits ? tiles * TILE_PX - net->body.height_px : 0;
        }
    }
    return 0;
}

static Fixed pull(Fixed from, Fixed to) {
    return int_clamp((to - from) / 2, -GRIP_SPEED, GRIP_SPEED);
}

static void hold_catch(Game *game, const Thing *net) {
    const Body *bag = &net->body;
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        const Body *body = &player->mover.body;
        if (player->status == PLAYER_ALIVE && !player->carrier &&
            box_overlaps(body_box(bag), body_box(body))) {
            mover_knock(&player->mover, pull(body->x, bag->x),
                        pull(body->y, bag->y) - BODY_GRAVITY);
            player->mover.fall_from_y = body->y;
        }
    }
    EACH_THING_IN (thing, &game->things, body_box(bag)) {
        const bool light = thing_is_creature(thing) && !thing->holder &&
                           !thing_has(thing, TRAIT_HEAVY | TRAIT_ANCHORED | TRAIT_PHASES);
        if (light || thing_is_loose_junk(thing)) {
            thing_launch(thing, pull(thing->body.x, bag->x),
                         pull(thing->body.y, bag->y) - BODY_GRAVITY);
            thing->stun_ticks = light ? STUN_TICKS : 0;
            thing->untouched = false;
            if (!thing->blame) {
                chain_pass(game, thing, net->blame);
            }
        }
    }
}

static bool is_holding(const Thing *net) {
    return net->phase == AI_REST && net->timer < HOLD_TICKS;
}

static void watch_for_runner(Game *game, Thing *net, Box below) {
    const Player *player = ai_spot(game, net, AI_FULL_SIGHT, MOST_TILES);
    if (player && player->mover.body.y > below.top && player->mover.body.y <= below.bottom &&
        ai_will_pass(net, player, LEAD_TICKS, TILE_SIZE / 2)) {
        ai_next_phase(game, net, &cycle);
    }
}

// Where it has no room, it removes itself before it is seen.
static void think(Game *game, Thing *net) {
    Net *state = net_of(net);
    net->body.y -= FIXED(state->drop_px);
    // The cord is drawn from `home`, which sleep forgets.
    net->home_x = (uint16_t)tile_containing(net->body.x);
    net->home_y = (uint16_t)tile_containing(body_middle_y(&net->body));
    if (state->depth_px == 0) {
        state->depth_px = (uint8_t)find_depth_px(game, net);
    }
    if (state->depth_px == 0) {
        things_remove(&game->things, net);
        return;
    }
    Box below = body_box(&net->body);
    below.bottom += FIXED(state->depth_px);
    if (!trap_run(game, net, &cycle, TRAP_ON_ROOF, below)) {
        return;
    }
    watch_for_runner(game, net, below);
    if (net->phase == AI_STRIKE && state->drop_px == state->depth_px) {
        ai_enter(net, AI_REST);
        ai_event(game, net, EVENT_SNAP);
    }
    const int step_px = net->phase == AI_STRIKE ? DROP_PX : -HAUL_PX;
    state->drop_px = (uint8_t)int_clamp(state->drop_px + step_px, 0, state->depth_px);
    net->body.y += FIXED(state->drop_px);
    if (is_holding(net)) {
        hold_catch(game, net);
    } else if (net->phase == AI_REST) {
        net->pose = AI_STRIKE; // it hangs open
    }
}

// Once it has a catch, the whip cuts it.
static bool on_blow(Game *game, Thing *net, Blow *blow) {
    return (is_holding(net) && blow->cause == CAUSE_WHIP) || trap_on_blow(game, net, blow);
}

DEFINE_KIND(DROP_NET) = {
    .text = {.name = "DROP NET",
             .entry =
                 "BAGS WHATEVER RUNS UNDER IT, ALL TOGETHER. STOP SHORT, OR CUT YOUR WAY OUT."},
    .rules = {.size_px = {14, TILE_PX},
              .health = 2,
              .traits = TRAP_TRAITS | TRAIT_TINDER,
              .think = think,
              .on_blow = on_blow},
    .spawns = {.where = SPAWN_UNDER_ROOF,
               .weight = 12,
               .chapters = IN(MINES) | IN(GROTTOS) | IN(SINKHOLE) | IN(NEST),
               .first_floor = 3},
    .look = {.sprite = SPRITE_DROP_NET,
             .more_sprite = SPRITE_DROP_NET_MORE,
             .tether = SPRITE_NET_CORD,
             .poses = {1, 1, 1, 1},
             .hangs = true},
};
