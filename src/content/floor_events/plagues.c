// The things that only floor events bring.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define MIDGE_SPEED FIXED_RATIO(7, 8)
#define SETTLE_TICKS 60
#define GRUDGE_GATHER_TICKS 50
#define GRUDGE_TICKS 110
#define GRUDGE_SPEED FIXED_RATIO(5, 2)
#define FIREDAMP_TICKS 48
#define FIREBALL_REACH FIXED(20)

// `timer` is how long they have been on someone. They cannot follow into water.
static void midges_think(Game *game, Thing *midges) {
    Body *body = &midges->body;
    const Player *player = ai_nearest(game, midges, 2 * SIGHT_X, 2 * SIGHT_Y);
    if (!player) {
        things_remove(&game->things, midges);
        return;
    }
    const Body *prey = &player->mover.body;
    const Fixed speed = player->mover.mode == MOVER_SWIMMING ? 0 : MIDGE_SPEED;
    body_launch(body, int_clamp(prey->x - body->x, -speed, speed),
                int_clamp(prey->y - body->y, -speed, speed));
    midges->timer = speed && box_overlaps(body_box(body), body_box(prey)) ? midges->timer + 1 : 0;
    midges->pose = midges->timer > 0;
    if (midges->timer % (SETTLE_TICKS / 3) == 1) {
        ai_event(game, midges, EVENT_FLUTTER);
    }
}

static bool bite(Game *game, Thing *midges, Player *player) {
    if (midges->timer >= SETTLE_TICKS) {
        Blow blow = harm_blow_of(midges);
        blow.force = 0;
        harm_player(game, player, blow);
        harm_destroy(game, midges);
    }
    return true;
}

static void grudge_think(Game *game, Thing *grudge) {
    Body *body = &grudge->body;
    const Player *player = ai_nearest(game, grudge, SIGHT_X, SIGHT_Y);
    if (++grudge->timer > GRUDGE_TICKS || (!player && grudge->timer <= GRUDGE_GATHER_TICKS)) {
        ai_event(game, grudge, EVENT_VANISH);
        things_remove(&game->things, grudge);
    } else if (grudge->timer > GRUDGE_GATHER_TICKS) {
        grudge->pose = 1;
        trap_strike(game, grudge, body_box(body));
    } else if (grudge->timer == GRUDGE_GATHER_TICKS) {
        ai_head_for(grudge, &player->mover.body, GRUDGE_SPEED);
        ai_event(game, grudge, EVENT_WHOOSH);
    } else {
        // It backs off as it rises, so that there is room to dodge.
        ai_face(grudge, &player->mover.body);
        body_launch(body, -grudge->facing * FIXED_RATIO(1, 2), -FIXED_RATIO(1, 3));
        if (grudge->timer == 1) {
            ai_event(game, grudge, EVENT_GROWL);
        }
    }
}

static void firedamp_think(Game *game, Thing *gas) {
    gas->timer++;
    if (gas->timer == 1) {
        ai_event(game, gas, EVENT_HISS);
    } else if (gas->timer == FIREDAMP_TICKS) {
        const Box ball = box_grown(body_box(&gas->body), FIREBALL_REACH, FIREBALL_REACH);
        ai_event(game, gas, EVENT_BLAST);
        trap_strike(game, gas, ball);
        things_remove(&game->things, gas);
    }
}

// Brought by floor_events.
DEFINE_KIND(MIDGES) = {
    .text = {.name = "MIDGES",
             .epitaph = "EATEN ALIVE BY MIDGES",
             .entry = "THEY NEED A SECOND TO SETTLE. A WHIP SCATTERS THEM."},
    .rules = {.size_px = {14, 14},
              .health = 1,
              .damage = 1,
              .traits = TRAIT_PHASES | TRAIT_FLEETING,
              .think = midges_think,
              .on_touch = bite},
    .look = {.sprite = SPRITE_MIDGES, .poses = {2, 2}, .frame_ticks = 4},
};

DEFINE_KIND(GRUDGE) = {
    .text = {.name = "GRUDGE",
             .epitaph = "PAID BACK BY A GRUDGE",
             .entry = "GATHERS ITSELF, AND MAKES ONE STRAIGHT RUSH."},
    .rules = {.size_px = {10, 10},
              .health = 1,
              .damage = 1,
              .traits = TRAIT_PHASES | TRAIT_FIREPROOF | TRAIT_FLEETING,
              .think = grudge_think},
    .look = {.sprite = SPRITE_GRUDGE, .poses = {1, 1}, .light_px = 24},
};

DEFINE_KIND(FIREDAMP) = {
    .text = {.name = "FIREDAMP",
             .epitaph = "CAUGHT IN FIREDAMP",
             .entry = "A SPARK, A HISS, AND A BALL OF FIRE. STAND WELL BACK."},
    .rules = {.size_px = {2, 2},
              .damage = 1,
              .traits = TRAIT_FIXED | TRAIT_FLEETING,
              .think = firedamp_think},
    .look = {.sprite = SPRITE_FIREDAMP, .poses = {2}, .frame_ticks = 4, .light_px = 32},
};
