#include "game/app/feats/chronicle.h"

#include "game/app/feats/feat.h"
#include "game/sim/things/kind.h"

static void count_in_run(Tale *tale, const Event *event) {
    const bool creature = event->kind == EVENT_KILL && (kind_traits(event->value) & TRAIT_HOSTILE);
    if (creature) {
        count_up(&tale->counts[COUNT_KILLS]);
    } else if (event->kind == EVENT_HURT || event->kind == EVENT_DEATH) {
        count_up(&tale->counts[COUNT_WOUNDS]);
    } else if (event->kind == EVENT_PURCHASE) {
        count_up(&tale->counts[COUNT_PURCHASES]);
    } else if (event->kind == EVENT_COLLECT && event->value == kind_for(JOB_IDOL)) {
        count_up(&tale->counts[COUNT_IDOLS]);
    }
}

static void count(Chronicle *chronicle, const Event *event) {
    if (event->kind == EVENT_FLOOR_START) {
        ZERO(chronicle->on_floor);
        ZERO(chronicle->stomps_aloft);
    } else if (event->kind == EVENT_STOMP) {
        count_up_byte(&chronicle->stomps_aloft[event->value]);
    }
    count_up_byte(&chronicle->on_floor[event->kind]);
    count_in_run(&chronicle->tale, event);
}

static void check_feats(Chronicle *chronicle, const Game *game, const Event *event) {
    const FeatMoment moment = {.game = game, .chronicle = chronicle, .event = event};
    for (int feat = 0; feat < feat_count; feat++) {
        if (feat_triggers[feat] == event->kind && !chronicle->tale.feat_floors[feat] &&
            feat_is_done(feat, &moment)) {
            chronicle->tale.feat_floors[feat] = (uint8_t)int_min(game->run.floor, UINT8_MAX);
            chronicle->done |= 1ULL << feat;
            chronicle->announced |= 1ULL << feat;
            chronicle->notice_ticks = FEAT_NOTICE_TICKS;
        }
    }
}

void chronicle_step(Chronicle *chronicle, const Game *game) {
    for (int i = 0; i < game->run.player_count; i++) {
        if (!mover_is_airborne(&game->players[i].mover)) {
            chronicle->stomps_aloft[i] = 0;
        }
    }
    for (int i = 0; i < game->events.count; i++) {
        count(chronicle, &game->events.list[i]);
        check_feats(chronicle, game, &game->events.list[i]);
    }
    if (game->phase == PHASE_PLAYING && chronicle->notice_ticks > 0 &&
        --chronicle->notice_ticks == 0) {
        chronicle->announced = 0;
    }
}

FeatSet tale_feats(const Tale *tale) {
    FeatSet feats = 0;
    for (int feat = 0; feat < feat_count; feat++) {
        feats |= (FeatSet)(tale->feat_floors[feat] != 0) << feat;
    }
    return feats;
}
