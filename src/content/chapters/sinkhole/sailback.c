// The sailback skips off its ledge and glides after its quarry. It comes down faster than a braked
// fall and far slower than a free one, so the way to lose it is to let go.
#include "content/chapters/sinkhole/updraft.h"
#include "content/creatures/hunter.h"

#define WALK_SPEED FIXED_RATIO(3, 8)
#define GLIDE_SPEED FIXED(3)
#define GRIP FIXED_RATIO(1, 6)
#define SKIP_SPEED FIXED(3)
#define CLIMB_SPEED FIXED(6) // of a skip at a wall
#define LEAST_SINK FIXED_RATIO(1, 4)
#define MOST_SINK (UPDRAFT_BRAKED_SPEED + FIXED(2))
#define LEAD_TICKS 8

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 150,
    .rest_ticks = 110,
    .warn_event = EVENT_ALARM,
    .strike_event = EVENT_LEAP,
};

static void glide_after(Thing *sailback, Quarry quarry) {
    Body *body = &sailback->body;
    // On a ledge over its quarry it keeps going, to find the edge.
    const bool seeks_edge = body->grounded && quarry.dy > TILE_SIZE;
    if (seeks_edge && (sailback->hits & BODY_HIT_WALL)) {
        sailback->facing = (int8_t)-sailback->facing;
    } else if (!seeks_edge) {
        sailback->facing = quarry.dx < 0 ? -1 : 1;
    }
    const Fixed vx = int_approach(body->vx, sailback->facing * GLIDE_SPEED, GRIP);
    if (body->grounded && !seeks_edge) {
        thing_launch(sailback, vx, sailback->hits & BODY_HIT_WALL ? -CLIMB_SPEED : -SKIP_SPEED);
        return;
    }
    body->vx = (int16_t)vx;
    body->vy = (int16_t)int_min(body->vy, int_clamp(quarry.dy / 4, LEAST_SINK, MOST_SINK));
}

static void think(Game *game, Thing *sailback) {
    hunter_run(game, sailback, &cycle);
    if (sailback->phase == AI_STRIKE) {
        const Quarry quarry = hunter_quarry(game, sailback, LEAD_TICKS);
        if (quarry.found) {
            glide_after(sailback, quarry);
            return;
        }
        ai_enter(sailback, AI_REST);
    }
    ai_pace(game, sailback, WALK_SPEED);
    // It never drops on anyone from out of sight.
    sailback->body.vy = (int16_t)int_min(sailback->body.vy, FIXED(1));
}

DEFINE_KIND(SAILBACK) = {
    .text = {.name = "SAILBACK",
             .epitaph = "OVERTAKEN BY A SAILBACK",
             .entry = "GLIDES FASTER THAN YOU BRAKE, AND SLOWER THAN YOU FALL. LET GO."},
    .rules = {.size_px = {12, 9},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = ai_whip_proof_in_strike},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 10, .chapters = IN(SINKHOLE)},
    .look = {.sprite = SPRITE_SAILBACK, CREATURE_POSES, .frame_ticks = 5},
};
