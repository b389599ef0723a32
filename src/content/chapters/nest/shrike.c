// The shrike hunts only what is in the air. A jump or a throw rouses it, and for some seconds it
// darts at whichever is nearer, and hangs still while nothing is aloft. It drives its catch
// straight down, on to whatever is below.
#include "content/chapters/nest/drift.h"
#include "game/sim/player/touch.h"

#define DART_SPEED FIXED_RATIO(5, 2)
#define LEAD_TICKS 6
#define DRIVE_SPEED FIXED(4)
#define PINNED_TICKS 30

static const AiCycle cycle = {
    .warn_ticks = 28,
    .strike_ticks = 180,
    .rest_ticks = 100,
    .warn_event = EVENT_ALARM,
};

static Fixed distance_to(const Thing *shrike, const Body *body) {
    return int_abs(body->x - shrike->body.x) + int_abs(body->y - shrike->body.y);
}

// The nearest player or loose thing that is aloft and in plain sight, or NULL.
static const Body *find_target(Game *game, const Thing *shrike) {
    if (!ai_in_sight(game, shrike)) {
        return NULL;
    }
    const Body *own = &shrike->body;
    const Box sight = box_grown((Box){own->x, own->y, own->x, own->y}, SIGHT_X, SIGHT_Y);
    const Thing *thing = drift_find(game, sight);
    const Body *target = thing && ai_clear_line(game, own, &thing->body) ? &thing->body : NULL;
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        const Body *body = &player->mover.body;
        if (player->status == PLAYER_ALIVE && mover_is_airborne(&player->mover) &&
            box_contains(sight, body->x, body->y) &&
            (!target || distance_to(shrike, body) < distance_to(shrike, target)) &&
            ai_clear_line(game, own, body)) {
            target = body;
        }
    }
    return target;
}

static void hunt(Game *game, Thing *shrike) {
    Thing *caught = drift_find(game, body_box(&shrike->body));
    if (caught) {
        drift_fling(game, shrike, caught, 0, DRIVE_SPEED);
        ai_event(game, shrike, EVENT_SNAP);
        ai_enter(shrike, AI_REST);
        return;
    }
    if (!ai_is_due(game, shrike, 2)) {
        return;
    }
    const Body *target = find_target(game, shrike);
    if (target) {
        Body ahead = *target;
        ahead.x += target->vx * LEAD_TICKS;
        ai_head_for(shrike, &ahead, DART_SPEED);
    } else {
        body_launch(&shrike->body, 0, 0);
    }
}

static void think(Game *game, Thing *shrike) {
    ai_run(game, shrike, &cycle);
    if (shrike->phase == AI_STRIKE) {
        hunt(game, shrike);
        shrike->pose = shrike->body.vx || shrike->body.vy ? AI_STRIKE : AI_WARN;
    } else if (shrike->phase != AI_IDLE) {
        body_launch(&shrike->body, 0, 0);
    } else {
        ai_roost(game, shrike);
        const Body *target = ai_is_due(game, shrike, 8) ? find_target(game, shrike) : NULL;
        if (target) {
            ai_face(shrike, target);
            ai_next_phase(game, shrike, &cycle);
        }
    }
}

static bool pin(Game *game, Thing *shrike, Player *player) {
    if (shrike->phase != AI_STRIKE || shrike->stun_ticks > 0 ||
        !mover_is_airborne(&player->mover) || touch_is_stomp(player, shrike)) {
        return false;
    }
    Blow blow = harm_blow_of(shrike);
    blow.force = 0;
    blow.stun_ticks = PINNED_TICKS;
    const int health = player->health;
    if (harm_player(game, player, blow)) {
        ai_enter(shrike, AI_REST);
    }
    if (player->health < health) {
        mover_knock(&player->mover, 0, DRIVE_SPEED);
    }
    return true;
}

DEFINE_KIND(SHRIKE) = {
    .text = {.name = "SHRIKE",
             .epitaph = "PINNED BY A SHRIKE",
             .entry = "HUNTS ONLY WHAT IS IN THE AIR. KEEP YOUR FEET, OR THROW IT SOMETHING."},
    .rules = {.size_px = {10, 10},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_FLIES,
              .think = think,
              .on_touch = pin},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 22, .chapters = IN(NEST)},
    .look = {.sprite = SPRITE_SHRIKE, CREATURE_POSES, .frame_ticks = 3, .hangs = true},
};
