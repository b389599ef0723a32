// The Archive's rule. Noise fills its maker's gauge, which drains while they are quiet, and a full
// gauge brings the proctor. This also leaves the echoes of landings, throws, breakages and blasts.
#include "content/chapters/archive/noise.h"
#include "content/chapters/archive/proctor.h"
#include "engine/hash.h"

// What each adds to the gauge, which holds 255.
#define RUNNING_PERIOD_TICKS 4 // one, this often
#define WHIP_COST_A_TICK 4     // for the nine ticks of its lash
#define GUN_COST_A_TICK 2      // until it is reloaded
#define LANDING_COST 20
#define BLAST_COST 130
#define DRAIN_PERIOD_TICKS 3

#define HARD_LANDING_TILES 4
#define HURRIED_SPEED FIXED(2)

#define QUIET_ROOM_PERCENT 40 // of the creatures of an aisle off the shortest way are there
#define SALT 0x51554945U

// A player's `rule_state` is 0 unless they are in the air, and then 1 more than the tiles fallen.
static void feel_landing(Game *game, Player *player) {
    const Mover *mover = &player->mover;
    if (mover_is_airborne(mover)) {
        player->rule_state = (uint8_t)(1 + (mover->body.y - mover->fall_from_y) / TILE_SIZE);
        return;
    }
    const int state = player->rule_state;
    player->rule_state = 0;
    if (state == 0 || !mover->body.grounded || worn_gives(player, PERK_LIGHT_FOOTED)) {
        return;
    }
    if (state > HARD_LANDING_TILES) {
        noise_make_by(game, &mover->body, NOISE_PLAIN, player, LANDING_COST);
    } else if (int_abs(mover->body.vx) > HURRIED_SPEED) {
        noise_make(game, &mover->body, NOISE_SOFT); // or hopping would be a silent way to run
    }
}

static int cost_of(const Game *game, Loudness loudness) {
    if (loudness == NOISE_PLAIN) {
        return game->floor_ticks % RUNNING_PERIOD_TICKS == 0;
    }
    return loudness == NOISE_LOUD ? WHIP_COST_A_TICK : GUN_COST_A_TICK;
}

static void keep_gauge(Game *game, Player *player) {
    const Body *body = &player->mover.body;
    const Loudness loudness = noise_of_player(game, player);
    const int cost = loudness == NOISE_NONE ? 0 : cost_of(game, loudness);
    if (cost > 0 && !noise_is_muffled(game, body->x, body_middle_y(body))) {
        noise_charge(game, player, cost);
    }
    if (player->gauge == UINT8_MAX) {
        proctor_summon(game, player);
    }
    const bool quiet = loudness == NOISE_NONE && player->whip_ticks == 0;
    if (quiet && game->floor_ticks % DRAIN_PERIOD_TICKS == 0) {
        count_down(&player->gauge);
    }
}

static bool is_about_to_explode(const Thing *thing) {
    return thing->timer == 1 && (thing->kind == THING_BOMB || thing->kind == THING_POWDER_KEG ||
                                 thing->kind == THING_POWDER_MOUSE);
}

// What is put down gently does not bounce.
static bool has_just_bounced(const Thing *thing) {
    return thing->thrower && !thing->holder &&
           ((thing->hits & BODY_HIT_WALL) ||
            ((thing->hits & BODY_HIT_GROUND) && thing->body.vy < 0));
}

static bool has_just_rung(const Thing *thing) {
    return thing->kind == THING_ALARM_BELL && thing->phase == AI_STRIKE && thing->timer == 1;
}

// A throw costs its thrower nothing.
static void echo_things(Game *game) {
    for (int i = 0; i < game->things.end; i++) {
        const Thing *thing = &game->things.list[i];
        if (is_about_to_explode(thing)) {
            const int blamed = blame_player(harm_blow_of(thing).blame);
            noise_make_by(game, &thing->body, NOISE_DIN, blamed ? &game->players[blamed - 1] : NULL,
                          BLAST_COST);
        } else if (has_just_rung(thing)) {
            noise_make(game, &thing->body, NOISE_DIN);
        } else if (thing->kind != THING_NONE && has_just_bounced(thing)) {
            noise_make(game, &thing->body, NOISE_PLAIN);
        }
    }
}

static void on_tick(Game *game) {
    if (!noise_is_the_rule(game)) {
        return;
    }
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        if (player->status == PLAYER_ALIVE) {
            feel_landing(game, player);
            keep_gauge(game, player);
        } else {
            player->gauge = player->rule_state = 0;
        }
    }
    echo_things(game);
}

// A kill is silent, so a stomp is the quiet way to fight.
static void on_end(Game *game, const Thing *was) {
    if (noise_is_the_rule(game) && thing_has(was, TRAIT_CONTAINER | TRAIT_FRAGILE) &&
        !thing_has(was, TRAIT_LIVING | TRAIT_SHOT)) {
        noise_make(game, &was->body, NOISE_LOUD);
    }
}

// The signposts show the shortest way, which is the crowded one.
static ThingKind fill_slot(const Game *game, TileKind slot, int x, int y, ThingKind kind) {
    (void)slot;
    const FloorPlan *plan = &game->plan;
    if (!noise_is_the_rule(game) || !(kind_traits(kind) & TRAIT_LIVING)) {
        return kind;
    }
    const int index = plan_room_at(plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    const Room *room = index == NO_ROOM ? NULL : &plan->rooms[index];
    const bool quiet =
        room && !room->on_path && (room->role == ROLE_PLAIN || room->role == ROLE_HALL);
    return quiet && hash_place(plan->seed ^ SALT, x, y) % 100 >= QUIET_ROOM_PERCENT ? THING_NONE
                                                                                    : kind;
}

DEFINE_FEATURE(SILENCE) = {.on_tick = on_tick, .fill_slot = fill_slot, .on_end = on_end};
