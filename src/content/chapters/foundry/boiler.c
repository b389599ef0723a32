// The boiler runs at people whistling, stops, and bursts. A blow cannot break
// it, but sets it running the other way. The burst leaves the rock alone, so
// that it never takes away a floor that the route needs.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define RUN_TICKS 70
#define SWELL_TICKS 40
#define WALK_SPEED FIXED_RATIO(3, 8)
#define RUN_SPEED FIXED(1)
#define BURST_REACH FIXED(26)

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
    const Stage begun = ai_run(boiler, SWELL_TICKS, 0);
    if (begun == STAGE_REST) {
        burst(game, boiler);
        return;
    }
    if (begun == STAGE_STRIKE) {
        ai_event(game, boiler, EVENT_HISS);
    }
    if (boiler->phase == STAGE_WARN) {
        ai_patrol(game, boiler, RUN_SPEED, false);
    } else {
        ai_pace(game, boiler, WALK_SPEED);
    }
    const Player *player = ai_spot(game, boiler, 4, 1);
    if (player) {
        ai_warn(game, boiler, player, EVENT_ALARM, RUN_TICKS);
    }
}

static bool set_off(Game *game, Thing *boiler, Blow *blow) {
    if (blow->damage == 0) {
        return true;
    }
    if (boiler->phase == STAGE_IDLE) {
        ai_enter(boiler, STAGE_WARN, RUN_TICKS);
    }
    if (blow->force > 0) {
        boiler->facing = blow->from_x > boiler->body.x ? -1 : 1;
    }
    ai_event(game, boiler, EVENT_ALARM);
    boiler->flash_ticks = LEAST_WARNING_TICKS;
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
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 8, .chapters = IN(FOUNDRY)},
    .look = {.sprite = SPRITE_BOILER, .poses = {2, 2, 2}, .frame_ticks = 5, .light_px = 20},
};
