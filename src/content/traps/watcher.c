// The watcher opens its eye by the clock, and shoots at the nearest player if they then move
// sideways. Falling does not count.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define GAZE_REACH (4 * TILE_SIZE)
#define GLARE_TICKS 12 // to reach its target

static const AiCycle cycle = {
    .idle_ticks = 130,
    .warn_ticks = 45,
    .strike_ticks = 70,
    .rest_ticks = 20,
    .warn_event = EVENT_CHARGE_UP,
    .strike_event = EVENT_CHIME,
};

static void think(Game *game, Thing *eye) {
    if (!trap_run(game, eye, &cycle, TRAP_ON_ROOF, TRAP_NO_TRIGGER) || eye->phase != AI_STRIKE) {
        return;
    }
    const Player *player = ai_nearest(game, eye, GAZE_REACH, SIGHT_Y);
    const Body *body = player ? &player->mover.body : NULL;
    if (body && body->vx != 0 && ai_clear_line(game, &eye->body, body)) {
        shot_fire(game, eye, THING_GLARE, ai_dx(eye, player) / GLARE_TICKS + body->vx,
                  ai_dy(eye, player) / GLARE_TICKS, SHOT_TICKS);
        ai_event(game, eye, EVENT_ZAP);
        ai_enter(eye, AI_REST);
        eye->pose = AI_STRIKE; // it is seen open as it fires
    }
}

DEFINE_KIND(WATCHER) = {
    .text = {.name = "WATCHER",
             .entry = "IT SEES ONLY WHAT MOVES. WHEN THE EYE OPENS, STAND STILL."},
    .rules = {.size_px = {12, 12},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_UNDER_ROOF,
               .weight = 7,
               .chapters = IN(TEMPLE) | IN(FOUNDRY) | IN(ARCHIVE)},
    .look = {.sprite = SPRITE_WATCHER, .poses = {1, 1, 1, 1}, .hangs = true},
};

DEFINE_KIND(GLARE) = {
    .text = {.name = "GLARE", .epitaph = "SEEN BY A WATCHER"},
    .rules = {.size_px = {4, 4}, .damage = 1, .traits = SHOT | TRAIT_FLIES},
    .look = {.sprite = SPRITE_SLAG, .light_px = 24},
};
