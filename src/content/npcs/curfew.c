// The Curfew hunts the party once the floor's time has run out.
#include "content/define.h"
#include "game/sim/floor/clock.h"
#include "game/sim/things/ai_senses.h"

#define SWING_PERIOD_TICKS 120
#define DRAW_BACK_TICKS 30
#define SWING_SPEED FIXED(2) // at first; it slows to nothing
#define CATCH_UP_SPEED FIXED(3)

// It swings like a bell: it hangs back, aims, and then cannot turn until it has stopped.
static void think(Game *game, Thing *curfew) {
    const Player *player = ai_nearest_of_all(game, curfew);
    Body *body = &curfew->body;
    curfew->timer = (uint8_t)((curfew->timer + 1) % SWING_PERIOD_TICKS);
    curfew->pose = curfew->timer < DRAW_BACK_TICKS;
    if (!player || curfew->timer < DRAW_BACK_TICKS) {
        body_launch(body, 0, 0);
    } else if (!ai_nearest(game, curfew, ARRIVAL_DISTANCE, ARRIVAL_DISTANCE)) {
        ai_head_for(curfew, &player->mover.body, CATCH_UP_SPEED);
    } else if (curfew->timer == DRAW_BACK_TICKS) {
        ai_head_for(curfew, &player->mover.body, SWING_SPEED);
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
    .text = {.name = "THE CURFEW",
             .epitaph = "OUT AFTER CURFEW",
             .entry = "COMES WHEN TIME IS UP. IT DRAWS BACK, THEN SWINGS. GO ROUND."},
    .rules = {.size_px = {16, 20},
              .damage = DAMAGE_DEADLY,
              .traits = TRAIT_HOSTILE | TRAIT_ROAMS | TRAIT_PHASES,
              .think = think,
              .on_touch = curfew_on_touch,
              .on_blow = curfew_on_blow},
    .look = {.sprite = SPRITE_CURFEW, .poses = {2, 1}, .frame_ticks = 16, .light_px = 70},
};
