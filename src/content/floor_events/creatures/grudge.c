// Among the restless dead, a grudge rises from each creature that is killed. It gathers itself,
// makes one straight rush, and fades.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define GATHER_TICKS 50
#define LIFE_TICKS 110
#define RUSH_SPEED FIXED_RATIO(5, 2)

enum { POSE_GATHERING, POSE_RUSHING };

static void think(Game *game, Thing *grudge) {
    Body *body = &grudge->body;
    const Player *player = ai_nearest(game, grudge, SIGHT_X, SIGHT_Y);
    if (++grudge->timer > LIFE_TICKS || (!player && grudge->timer <= GATHER_TICKS)) {
        ai_event(game, grudge, EVENT_VANISH);
        things_remove(&game->things, grudge);
    } else if (grudge->timer > GATHER_TICKS) {
        grudge->pose = POSE_RUSHING;
        trap_strike(game, grudge, body_box(body));
    } else if (grudge->timer == GATHER_TICKS) {
        ai_head_for(grudge, &player->mover.body, RUSH_SPEED);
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

DEFINE_KIND(GRUDGE) = {
    .text = {.name = "GRUDGE",
             .epitaph = "PAID BACK BY A GRUDGE",
             .entry = "GATHERS ITSELF, AND MAKES ONE STRAIGHT RUSH."},
    .rules = {.size_px = {10, 10},
              .health = 1,
              .damage = 1,
              .traits = TRAIT_PHASES | TRAIT_FIREPROOF | TRAIT_FLEETING,
              .think = think},
    .look = {.sprite = SPRITE_GRUDGE, .poses = {1, 1}, .light_px = 24},
};
