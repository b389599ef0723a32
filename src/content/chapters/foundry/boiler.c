// The boiler runs at people whistling, stops, and bursts. A blow cannot break
// it, but sets it running the other way. The burst leaves the rock alone, so
// that it never takes away a floor that the route needs.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WALK_SPEED FIXED_RATIO(3, 8)
#define RUN_SPEED FIXED(1)
#define BURST_REACH FIXED(26)

static const AiCycle cycle = {
    .warn_ticks = 70,   // it runs
    .strike_ticks = 40, // it swells, and bursts at the end
    .warn_event = EVENT_ALARM,
    .strike_event = EVENT_HISS,
};

static void burst(Game *game, Thing *boiler) {
    const Box source = body_box(&boiler->body);
    const Box area = box_grown(source, BURST_REACH, BURST_REACH);
    Blow blow = harm_blow_of(boiler);
    blow.damage *= 2;
    blow.force = FIXED(5);
    blow.pierces = true;
    ai_event(game, boiler, EVENT_BLAST);
    things_remove(&game->things, boiler);
    harm_area_from(game, source, area, blow, NULL, 0);
}

static void think(Game *game, Thing *boiler) {
    ai_run(game, boiler, &cycle);
    if (ai_just_began(boiler, AI_REST)) {
        burst(game, boiler);
        return;
    }
    if (boiler->phase == AI_WARN) {
        ai_patrol(game, boiler, RUN_SPEED, false);
    } else {
        ai_pace(game, boiler, WALK_SPEED);
    }
    const Player *player = ai_spot(game, boiler, 4, 1);
    if (player) {
        ai_warn(game, boiler, &cycle, player);
    }
}

static bool set_off(Game *game, Thing *boiler, Blow *blow) {
    if (blow->damage == 0) {
        return true;
    }
    if (boiler->phase == AI_IDLE) {
        ai_enter(boiler, AI_WARN);
    }
    if (blow->force > 0) {
        boiler->facing = blow->from_x > boiler->body.x ? -1 : 1;
    }
    ai_event(game, boiler, EVENT_ALARM);
    boiler->braced_ticks = LEAST_WARNING_TICKS;
    blow->damage = blow->stun_ticks = 0;
    return true;
}

DEFINE_KIND(BOILER) = {
    .text = {.name = "BOILER",
             .epitaph = "TOO CLOSE TO A BOILER",
             .entry = "WHISTLES, RUNS AND BURSTS. WHIP IT TOWARD SOMEONE WHO DESERVES IT."},
    .rules = {.size_px = {12, 13},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_FIREPROOF,
              .think = think,
              .on_blow = set_off},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 5, .chapters = IN(FOUNDRY)},
    .look = {.sprite = SPRITE_BOILER, CREATURE_POSES, .frame_ticks = 5, .light_px = 20},
};
