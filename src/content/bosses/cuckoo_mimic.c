// The Cuckoo mimics the other bosses, one after another: two of them, or all three in the last
// stage. A picture over its head says who is next. That thing, its call, also keeps the count.
#include "content/bosses/cuckoo.h"
#include "engine/hash.h"
#include "game/sim/things/sleep.h"

#define ORDER_SALT 0x43554B4FU
#define CALL_RISE FIXED(44)
#define PAUSE_SPENT_TICKS 15 // so the parts follow faster than whole moves do
#define SPITS 3
#define SPIT_TICKS 36
#define SPIT_LEAD_TICKS 30
#define HANDS 5
#define HAND_TICKS 6
#define HAND_SPACING FIXED(44)
#define HANDS_DONE_TICKS 80
#define SUNK_DEPTH FIXED(8) // so a hole is no shelter from the drop itself
#define CRACK_REACH (3 * TILE_SIZE)

typedef struct {
    uint8_t parts_left; // after this one
} Call;
KIND_STATE(Call, call_of);

// Neither the Cuckoo nor its call ever sleeps, so its `link` holds.
static void end_part(Game *game, Thing *cuckoo) {
    Thing *call = things_find(&game->things, cuckoo->link);
    if (call && call_of(call)->parts_left > 0) {
        const uint32_t step = 1 + hash_mix(game->plan.seed, ORDER_SALT) % (MIMIC_COUNT - 1);
        call_of(call)->parts_left--;
        call->phase = (uint8_t)((call->phase + step) % MIMIC_COUNT);
        boss_enter(cuckoo, BOSS_STALKING);
        cuckoo->timer = PAUSE_SPENT_TICKS;
    } else {
        boss_end_move(game, cuckoo);
    }
}

static void spit(Game *game, Thing *cuckoo) {
    const Player *victim = ai_nearest(game, cuckoo, SIGHT_X, SIGHT_Y);
    cuckoo->pose = cuckoo->timer % SPIT_TICKS < SPIT_TICKS / 3 ? BOSS_WARNING : BOSS_WAITING;
    if (cuckoo->timer >= SPITS * SPIT_TICKS) {
        end_part(game, cuckoo);
    } else if (victim && cuckoo->timer % SPIT_TICKS == 1) {
        ai_face(cuckoo, &victim->mover.body);
        boss_lob(game, cuckoo, THING_CUCKOO_SPIT,
                 cuckoo->body.x + ai_dx_ahead(cuckoo, victim, SPIT_LEAD_TICKS));
    }
}

// They come up in the holes too.
static void raise_hands(Game *game, Thing *cuckoo) {
    const int hand = cuckoo->timer / HAND_TICKS;
    const Fixed x =
        FIXED(boss_plan_of(cuckoo)->aim_x_px) + cuckoo->facing * (hand - 1) * HAND_SPACING;
    if (cuckoo->timer >= HANDS_DONE_TICKS) {
        end_part(game, cuckoo);
    } else if (hand < HANDS && cuckoo->timer % HAND_TICKS == 1 &&
               wake_has_point(game, x, ARENA_FLOOR_Y)) {
        const bool hole =
            !(tilemap_layers_at_point(&game->terrain.map, x, ARENA_FLOOR_Y) & TILE_SUPPORT);
        things_add(&game->things, THING_GRAVE_HAND, x, ARENA_FLOOR_Y + (hole ? TILE_SIZE : 0));
    }
}

// It lands on one tick and moves on at the next, so that the landing can hurt.
static void drop(Game *game, Thing *cuckoo) {
    if (cuckoo->body.y < ARENA_FLOOR_Y + SUNK_DEPTH) {
        cuckoo->body.vy = BODY_FALL_SPEED;
        boss_fall_to(cuckoo, ARENA_FLOOR_Y + SUNK_DEPTH);
        return;
    }
    events_add(&game->events, EVENT_CRASH, 0, cuckoo->body.x, ARENA_FLOOR_Y);
    boss_break_stage(game, cuckoo, CRACK_REACH);
    boss_send_waves(game, cuckoo);
    end_part(game, cuckoo);
}

// In a full pool there is no call, and it only spits.
static Mimicry next_part(Game *game, Thing *cuckoo) {
    Thing *call = things_find(&game->things, cuckoo->link);
    if (!call && cuckoo->phase == BOSS_STALKING) {
        call = things_add(&game->things, THING_CUCKOO_CALL, cuckoo->body.x, cuckoo->body.y);
        if (call) {
            call->phase = (uint8_t)rng_range(&game->rng, 0, MIMIC_COUNT);
            call->pose = POSE_HIDDEN;
            call_of(call)->parts_left = game->arena.stage == BOSS_STAGES - 1 ? 2 : 1;
            cuckoo->link = things_id(&game->things, call);
        }
    }
    return call ? call->phase : MIMIC_GULP;
}

BossMove cuckoo_mimicry(Game *game, Thing *cuckoo) {
    switch (next_part(game, cuckoo)) {
    case MIMIC_DOWAGER:
        return (BossMove){.attack = raise_hands,
                          .height_px = 48,
                          .gap_px = 56,
                          .warn_event = EVENT_CHARGE_UP,
                          .warn_ticks = 24};
    case MIMIC_PLUMB:
        return (BossMove){
            .attack = drop, .height_px = 64, .warn_event = EVENT_ALARM, .warn_ticks = 36};
    default:
        return (BossMove){
            .attack = spit, .gap_px = 84, .warn_event = EVENT_RATTLE, .warn_ticks = 32};
    }
}

static void call_think(Game *game, Thing *call) {
    const Thing *cuckoo = things_find(&game->things, game->arena.boss);
    if (!cuckoo || cuckoo->phase == BOSS_DYING || boss_plan_of(cuckoo)->move != CUCKOO_MIMIC) {
        things_remove(&game->things, call);
        return;
    }
    call->pose = call->phase;
    call->body.x = cuckoo->body.x;
    call->body.y = cuckoo->body.y - CALL_RISE;
}

DEFINE_KIND(CUCKOO_CALL) = {
    .text = {.name = "CUCKOO CALL"},
    .rules = {.size_px = {2, 2}, .traits = TRAIT_FIXED | TRAIT_ROAMS, .think = call_think},
    .look = {.sprite = SPRITE_CUCKOO_CALL, .poses = {1, 1, 1}},
};

DEFINE_KIND(CUCKOO_SPIT) = {
    .text = {.name = "CUCKOO SPIT", .epitaph = "SPAT ON BY THE CUCKOO"},
    .rules = {.size_px = {8, 8}, .damage = 1, .traits = SHOT},
    .look = {.sprite = SPRITE_BILGE},
};
