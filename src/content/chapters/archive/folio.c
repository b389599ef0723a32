// The folio is a guard that is deaf, and never dozes. A whip makes it leap and slam shut on whoever
// held it, with a bang that wakes the room.
#include "content/chapters/archive/noise.h"
#include "content/creatures/guard.h"

#define WALK_SPEED FIXED_RATIO(3, 8)
#define LEAP_TICKS 12
#define MOST_SPEED FIXED(4)
#define COVER_REACH FIXED(6)
#define SLAM_COST 50

static const AiCycle cycle = {
    .strike_ticks = LEAP_TICKS + 12,
    .rest_ticks = 80,
    .warn_event = EVENT_FLUTTER,
    .strike_event = EVENT_LEAP,
};

static void slam(Game *game, const Thing *folio) {
    ai_event(game, folio, EVENT_CRASH);
    noise_make_by(game, &folio->body, NOISE_DIN, ai_nearest(game, folio, SIGHT_X, SIGHT_Y),
                  SLAM_COST);
    harm_area_from(game, body_box(&folio->body), guard_front(folio, COVER_REACH),
                   harm_blow_of(folio), folio, 0);
}

static void think(Game *game, Thing *folio) {
    const Player *provoker = guard_run(game, folio, &cycle, WALK_SPEED);
    if (provoker) {
        ai_leap(folio, ai_dx_ahead(folio, provoker, LEAP_TICKS), 0, LEAP_TICKS, MOST_SPEED);
    } else if (folio->phase == AI_STRIKE && folio->timer == LEAP_TICKS) {
        slam(game, folio);
    }
}

DEFINE_KIND(FOLIO) = {
    .text = {.name = "FOLIO",
             .epitaph = "PRESSED IN A FOLIO",
             .entry = "DEAF, BUT NOT BLIND. A WHIP MAKES IT SLAM, AND WAKE THE ROOM. STOMP IT."},
    .rules = {.size_px = {12, 15},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = guard_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 12, .chapters = IN(ARCHIVE)},
    .look = {.sprite = SPRITE_FOLIO, .poses = {1, 1, 2, 1, 1, 1, 1}, .frame_ticks = 6},
};
