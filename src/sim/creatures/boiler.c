// The boiler runs at people whistling, stops, and bursts. A blow cannot break
// it, but sets it running the other way. The burst leaves the rock alone, so
// that it never takes away a floor that the route needs.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"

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
    senses_event(game, boiler, EVENT_BLAST);
    things_remove(&game->things, boiler);
    harm_area_from(game, source, area, blow, NULL, 0);
}

void boiler_think(Game *game, Thing *boiler) {
    const Stage begun = routine_run(boiler, SWELL_TICKS, 0);
    if (begun == STAGE_REST) {
        burst(game, boiler);
        return;
    }
    if (begun == STAGE_STRIKE) {
        senses_event(game, boiler, EVENT_HISS);
    }
    if (boiler->phase == STAGE_WARN) {
        senses_patrol(game, boiler, RUN_SPEED, false);
    } else {
        routine_pace(game, boiler, WALK_SPEED);
    }
    const Player *player = routine_spot(game, boiler, 4, 1);
    if (player) {
        routine_warn(game, boiler, player, EVENT_ALARM, RUN_TICKS);
    }
}

static bool set_off(Game *game, Thing *boiler, Blow *blow) {
    if (blow->damage == 0) {
        return true;
    }
    if (boiler->phase == STAGE_IDLE) {
        routine_enter(boiler, STAGE_WARN, RUN_TICKS);
    }
    if (blow->force > 0) {
        boiler->facing = blow->from_x > boiler->body.x ? -1 : 1;
    }
    senses_event(game, boiler, EVENT_ALARM);
    boiler->flash_ticks = LEAST_WARNING_TICKS;
    blow->damage = blow->stun_ticks = 0;
    return true;
}

const Reactions boiler_reactions = {.on_blow = set_off};
