// The slush oozes after people, and bursts into two dollops when it is killed.
// If both are left alive they find each other, and it is whole again.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define OOZE_SPEED FIXED_RATIO(3, 8)
#define DAZE_TICKS 40
#define APART_TICKS 150
#define HOP_SPEED FIXED_RATIO(5, 2)
#define HOP_DRIFT FIXED_RATIO(3, 4)

static void think(Game *game, Thing *slush) {
    ai_trail(game, slush, OOZE_SPEED);
}

static void split(Game *game, const Thing *slush) {
    Thing *twin = NULL;
    for (int way = -1; way <= 1; way += 2) {
        Thing *dollop = ai_spawn_here(game, slush, THING_DOLLOP);
        if (!dollop) {
            return;
        }
        thing_launch(dollop, way * FIXED_RATIO(3, 2), -FIXED(3));
        dollop->facing = (int8_t)way;
        dollop->stun_ticks = DAZE_TICKS;
        dollop->flash_ticks = DAZE_TICKS / 2;
        dollop->timer = APART_TICKS;
        if (twin) {
            dollop->link = things_id(&game->things, twin);
            twin->link = things_id(&game->things, dollop);
        }
        twin = dollop;
    }
}

static void dollop_think(Game *game, Thing *dollop) {
    count_down(&dollop->timer);
    dollop->pose = !dollop->body.grounded;
    if (!dollop->body.grounded) {
        return;
    }
    Thing *twin = dollop->timer == 0 ? things_find(&game->things, dollop->link) : NULL;
    if (twin && !twin->holder && box_overlaps(body_box(&dollop->body), body_box(&twin->body)) &&
        ai_spawn_here(game, dollop, THING_SLUSH)) {
        ai_event(game, dollop, EVENT_SPRING);
        things_remove(&game->things, twin);
        things_remove(&game->things, dollop);
        return;
    }
    dollop->body.vx = 0;
    if (!ai_is_due(game, dollop, 32)) {
        return;
    }
    const Player *player = ai_see(game, dollop, 5, 2);
    if (twin || player) {
        ai_face(dollop, twin ? &twin->body : &player->mover.body);
        thing_launch(dollop, dollop->facing * HOP_DRIFT, -HOP_SPEED);
    }
}

DEFINE_KIND(SLUSH) = {
    .text = {.name = "SLUSH",
             .epitaph = "ENGULFED BY SLUSH",
             .entry = "BURSTS IN TWO. FINISH ONE HALF, OR THEY WILL MAKE IT UP."},
    .rules = {.size_px = {14, 11},
              .health = 1,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_end = split},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 32, .chapters = IN(GLACIER)},
    .look = {.sprite = SPRITE_SLUSH, .poses = {2}, .frame_ticks = 14},
};

DEFINE_KIND(DOLLOP) = {
    .text = {.name = "DOLLOP", .epitaph = "CHILLED BY A DOLLOP OF SLUSH"},
    .rules =
        {.size_px = {8, 7}, .health = 1, .damage = 1, .traits = CREATURE, .think = dollop_think},
    .look = {.sprite = SPRITE_DOLLOP, .poses = {1, 1}},
};
