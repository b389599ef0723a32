// The beggar catches whatever flies near its beak, and spits it at where its target is heading.
// With nothing to return, it spits a casting. A body is food, and sends it to sleep. It catches
// only while a player is in sight, so a throw from farther off gets through.
#include "content/chapters/nest/drift.h"

#define CATCH_REACH FIXED(14)
#define BEAK_HEIGHT FIXED(10)
#define CHEST_HEIGHT FIXED(11) // where it aims, which is over a player who crouches
#define SPIT_SPEED FIXED_RATIO(9, 2)

enum { BEGGAR_FED = AI_PHASE_COUNT };

static const AiCycle cycle = {
    .warn_ticks = 24,
    .strike_ticks = 12,
    .rest_ticks = 80,
    .warn_event = EVENT_CHIRP,
    .strike_event = EVENT_SPIT,
};

static void spit(Game *game, Thing *beggar, Thing *caught) {
    const Player *player = ai_nearest(game, beggar, SIGHT_X, SIGHT_Y);
    if (!player) {
        return;
    }
    ai_face(beggar, &player->mover.body);
    const Fixed ahead = ai_dx_ahead(beggar, player, int_abs(ai_dx(beggar, player)) / SPIT_SPEED);
    const Fixed dx = beggar->facing * int_max(FIXED(4), beggar->facing * ahead);
    const Fixed dy =
        player->mover.body.y - CHEST_HEIGHT - body_middle_y(caught ? &caught->body : &beggar->body);
    const int ticks = int_max(1, int_max(int_abs(dx), int_abs(dy)) / SPIT_SPEED);
    if (caught) {
        drift_fling(game, beggar, caught, dx / ticks, dy / ticks - DRIFT_GRAVITY * ticks / 2);
    } else {
        shot_fire(game, beggar, THING_CASTING, dx / ticks, dy / ticks, SHOT_TICKS);
    }
}

static Thing *catch_near(Game *game, const Thing *beggar) {
    return drift_find(game, box_grown(body_box(&beggar->body), CATCH_REACH, CATCH_REACH));
}

static void gape(Game *game, Thing *beggar) {
    const Player *watcher = ai_nearest(game, beggar, SIGHT_X, SIGHT_Y);
    Thing *caught = watcher ? catch_near(game, beggar) : NULL;
    if (!caught) {
        return;
    }
    beggar->untouched = false;
    if (thing_has(caught, TRAIT_PREY) && !thing_has(caught, TRAIT_LIVING)) {
        things_remove(&game->things, caught);
        ai_event(game, beggar, EVENT_SNAP);
        ai_enter(beggar, (AiPhase)BEGGAR_FED);
        beggar->pose = AI_REST;
        return;
    }
    drift_hold(game, beggar, caught, -BEAK_HEIGHT);
    if (beggar->phase == AI_IDLE) {
        ai_warn(game, beggar, &cycle, watcher);
    }
}

static void think(Game *game, Thing *beggar) {
    ai_run(game, beggar, &cycle);
    ai_stand(game, beggar);
    if (beggar->phase == BEGGAR_FED) {
        beggar->pose = AI_REST;
        if (beggar->timer == UINT8_MAX) {
            ai_enter(beggar, AI_IDLE);
        }
    } else if (ai_just_began(beggar, AI_STRIKE)) {
        spit(game, beggar, catch_near(game, beggar));
    } else if (beggar->phase <= AI_WARN) {
        gape(game, beggar);
    }
    const Player *player = ai_spot(game, beggar, AI_FULL_SIGHT, 3);
    if (player) {
        ai_warn(game, beggar, &cycle, player);
    }
}

DEFINE_KIND(BEGGAR) = {
    .text = {.name = "BEGGAR",
             .epitaph = "MISTAKEN FOR SUPPER BY A BEGGAR",
             .entry = "CATCHES WHAT YOU THROW, AND SPITS IT BACK. DUCK, OR FEED IT A BODY."},
    .rules = {.size_px = {12, 14}, .health = 2, .damage = 1, .traits = CREATURE, .think = think},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 28, .chapters = IN(NEST)},
    .look = {.sprite = SPRITE_BEGGAR, CREATURE_POSES, .frame_ticks = 4},
};

DEFINE_KIND(CASTING) = {
    .text = {.name = "CASTING", .epitaph = "SPAT ON BY A BEGGAR"},
    .rules = {.size_px = {6, 6}, .damage = 1, .traits = SHOT | TRAIT_FLIES},
    .look = {.sprite = SPRITE_CASTING},
};
