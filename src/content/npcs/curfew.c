// The Curfew hunts the party once the floor's time has run out. Each swing that is dodged shakes
// a silver bell from it, and makes the next one faster.
#include "content/define.h"
#include "game/sim/things/ai_senses.h"

#define SWING_PERIOD_TICKS 120
#define DRAW_BACK_TICKS 30
#define SWING_SPEED FIXED(2) // at first; it slows to nothing
#define MOST_BELLS 12
#define SPEED_FOR_A_BELL FIXED_RATIO(1, 6)
#define DODGE_REACH (5 * TILE_SIZE) // from farther, a swing was not dodged, only avoided
#define CATCH_UP_SPEED FIXED(3)
#define ARRIVAL_DISTANCE (16 * TILE_SIZE) // just out of view
#define REPRIEVE_TICKS (60 * TICKS_PER_SECOND)

typedef struct {
    bool has_come;      // on this floor
    uint8_t bells_lost; // likewise
} Pursuit;
FEATURE_STATE(Pursuit, pursuit_of, CURFEW);

// True on the first tick after the assist has brought the party back.
static bool just_returned(const Game *game) {
    return game->returning && game->phase_ticks == 1;
}

// The bell falls where the swing ended, so it has to be fetched from under the next one.
static void shed_bell(Game *game, const Thing *curfew) {
    Pursuit *pursuit = pursuit_of(game);
    if (pursuit->bells_lost < MOST_BELLS && ai_nearest(game, curfew, DODGE_REACH, DODGE_REACH) &&
        ai_spawn(game, curfew, THING_TOLL_SILVER, body_middle_y(&curfew->body))) {
        pursuit->bells_lost++;
        ai_event(game, curfew, EVENT_CHIME);
    }
}

// It swings like a bell: it hangs back, aims, and then cannot turn until it has stopped.
static void think(Game *game, Thing *curfew) {
    const Player *player = ai_nearest_of_all(game, curfew);
    Body *body = &curfew->body;
    curfew->timer = (uint8_t)((curfew->timer + 1) % SWING_PERIOD_TICKS);
    if (curfew->timer == 0) {
        shed_bell(game, curfew);
    }
    curfew->pose = curfew->timer < DRAW_BACK_TICKS;
    if (!player || curfew->timer < DRAW_BACK_TICKS) {
        body_launch(body, 0, 0);
    } else if (!ai_nearest(game, curfew, ARRIVAL_DISTANCE, ARRIVAL_DISTANCE)) {
        ai_head_for(curfew, &player->mover.body, CATCH_UP_SPEED);
    } else if (curfew->timer == DRAW_BACK_TICKS) {
        ai_head_for(curfew, &player->mover.body,
                    SWING_SPEED + pursuit_of(game)->bells_lost * SPEED_FOR_A_BELL);
        ai_event(game, curfew, EVENT_TOLL);
    } else {
        body_launch(body, body->vx * 63 / 64, body->vy * 63 / 64);
    }
}

static bool curfew_on_touch(Game *game, Thing *curfew, Player *player) {
    if (!just_returned(game) && box_overlaps(harm_player_box(player), body_box(&curfew->body))) {
        harm_player(game, player, harm_blow_of(curfew));
    }
    return true;
}

static bool curfew_on_blow(Game *game, Thing *curfew, Blow *blow) {
    (void)game, (void)curfew, (void)blow;
    return false;
}

DEFINE_KIND(CURFEW) = {
    .text =
        {.name = "THE CURFEW",
         .epitaph = "OUT AFTER CURFEW",
         .entry =
             "COMES WHEN TIME IS UP. IT DRAWS BACK, THEN SWINGS. EACH MISS SHAKES SILVER LOOSE."},
    .rules = {.size_px = {16, 20},
              .damage = DAMAGE_DEADLY,
              .traits = TRAIT_HOSTILE | TRAIT_ROAMS | TRAIT_PHASES,
              .think = think,
              .on_touch = curfew_on_touch,
              .on_blow = curfew_on_blow},
    .look = {.sprite = SPRITE_CURFEW, .poses = {2, 1}, .frame_ticks = 16, .light_px = 70},
};

DEFINE_KIND(TOLL_SILVER) = {
    .text = {.name = "TOLL SILVER",
             .entry = "WORTH MORE THAN A DIAMOND. ONLY THE LATE EVER SEE IT."},
    .rules = {.size_px = {8, 8}, .gold = 2500, .traits = TRAIT_COLLECTED},
    .look = {.sprite = SPRITE_TOLL_SILVER, .glints = true, .light_px = 20},
    .sounds = {.collected = SOUND_GEM},
};

static const Body *first_living(const Game *game) {
    for (int i = 0; i < game->run.player_count; i++) {
        if (game->players[i].status == PLAYER_ALIVE) {
            return &game->players[i].mover.body;
        }
    }
    return NULL;
}

// It comes from the side that has more room, and waits if the pool is full or anyone stands there.
static void summon(Game *game) {
    const Body *target = first_living(game);
    if (!target) {
        return;
    }
    const int side = 2 * tile_containing(target->x) < game->plan.width ? 1 : -1;
    const Fixed margin = tile_start(ANCHOR_MARGIN_X); // a camera stops at the floor's edge
    const Fixed middle = int_clamp(target->x, margin, tile_start(game->plan.width) - margin);
    const Thing made = thing_made(THING_CURFEW, middle + side * ARRIVAL_DISTANCE, target->y);
    const bool clear = !ai_nearest(game, &made, 3 * TILE_SIZE, 3 * TILE_SIZE);
    if (clear && things_add(&game->things, made.kind, made.body.x, made.body.y)) {
        pursuit_of(game)->has_come = true;
        events_add(&game->events, EVENT_ROAR, THING_CURFEW, target->x, target->y);
    }
}

// A party that the assist has brought back is given time to get away.
static void reprieve(Game *game) {
    game->clock.ticks_left = REPRIEVE_TICKS;
    pursuit_of(game)->has_come = false;
    for (int i = 0; i < game->things.end; i++) {
        if (game->things.list[i].kind == THING_CURFEW) {
            things_remove(&game->things, &game->things.list[i]);
        }
    }
}

static void on_floor_start(Game *game) {
    *pursuit_of(game) = (Pursuit){0};
}

static void watch_clock(Game *game) {
    if (!game->clock.running || game->clock.ticks_left >= REPRIEVE_TICKS) {
        return;
    }
    if (just_returned(game)) {
        reprieve(game);
    } else if (game->clock.ticks_left == 0 && !pursuit_of(game)->has_come) {
        summon(game);
    }
}

DEFINE_FEATURE(CURFEW) = {.on_floor_start = on_floor_start, .on_tick = watch_clock};
