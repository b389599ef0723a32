// What robbed altars, tremors and the Dowager send. Each comes from nowhere, after a warning.
#include "content/define.h"
#include "game/sim/things/trap.h"
#include "game/sim/things/wake.h"

#define ROOF_TILES (SIGHT_Y / TILE_SIZE)
#define LOOSE_TICKS 40
#define HAND_WARNING_TICKS 34
#define HAND_TICKS 60
#define CURSE_TICKS 240
#define CURSE_BEAT_TICKS 24

void ambush_loosen_roof(Game *game, Fixed x, Fixed y) {
    Thing made = thing_made(THING_LOOSE_ROOF, tile_middle(tile_containing(x)), y);
    const int tiles = trap_clearance(game, &made, 0, -1, ROOF_TILES + 1);
    if (tiles > 0 && tiles <= ROOF_TILES && game->things.count < MAX_THINGS - THINGS_RESERVED) {
        const int row = tile_containing(body_middle_y(&made.body)) - tiles + 1;
        things_add(&game->things, THING_LOOSE_ROOF, made.body.x,
                   tile_start(row) + FIXED(made.body.height_px));
    }
}

static void loose_roof_think(Game *game, Thing *stone) {
    if (stone->timer++ % (LOOSE_TICKS / 2) == 0 && stone->timer < LOOSE_TICKS) {
        ai_event(game, stone, EVENT_CRUMBLE);
    }
    stone->facing = stone->timer & 4 ? 1 : -1;
    if (stone->timer >= LOOSE_TICKS) {
        shot_fire(game, stone, THING_FALLING_ROOF, 0, 0, SHOT_TICKS);
        things_remove(&game->things, stone);
    }
}

static void grave_hand_think(Game *game, Thing *hand) {
    if (hand->timer == 0 || hand->timer == HAND_WARNING_TICKS) {
        ai_event(game, hand, hand->timer ? EVENT_SNAP : EVENT_CRUMBLE);
    }
    hand->pose = hand->timer >= HAND_WARNING_TICKS;
    if (++hand->timer > HAND_TICKS) {
        things_remove(&game->things, hand);
    } else if (hand->pose && hand->timer % 2 == 0) {
        trap_strike(game, hand, body_box(&hand->body));
    }
}

// For four seconds it strikes at where the thief is, so the way out is to keep running.
static void altar_curse_think(Game *game, Thing *curse) {
    const Player *thief = ai_nearest(game, curse, 2 * SIGHT_X, 2 * SIGHT_Y);
    if (!thief || ++curse->timer > CURSE_TICKS) {
        things_remove(&game->things, curse);
        return;
    }
    const Body *body = &thief->mover.body;
    curse->body.x = body->x;
    curse->body.y = body->y;
    if (curse->timer % CURSE_BEAT_TICKS != 1) {
        return;
    }
    const Chapter chapter = game->plan.spec.chapter;
    if (chapter != CHAPTER_CATACOMBS && chapter != CHAPTER_TEMPLE) {
        ai_event(game, curse, EVENT_RUMBLE);
        ambush_loosen_roof(game, body->x, body->y);
    } else if (body->grounded && (body_ground_layers(body, &game->terrain.map) & TILE_SUPPORT)) {
        things_add(&game->things, THING_GRAVE_HAND, body->x, body->y);
    }
}

// Sent by altars, tremors and bosses.
DEFINE_KIND(ALTAR_CURSE) = {
    .text = {.name = "ALTAR'S CURSE"},
    .rules = {.size_px = {2, 2},
              .traits = TRAIT_FIXED | TRAIT_FLEETING,
              .think = altar_curse_think},
};

DEFINE_KIND(LOOSE_ROOF) = {
    .text = {.name = "ROCKFALL", .entry = "DUST FIRST, AND THEN THE STONE. DO NOT STAND AND LOOK."},
    .rules = {.size_px = {10, 10},
              .traits = TRAIT_FIXED | TRAIT_FLEETING,
              .think = loose_roof_think},
    .look = {.sprite = SPRITE_LOOSE_ROOF},
};

DEFINE_KIND(FALLING_ROOF) = {
    .text = {.name = "ROCKFALL", .epitaph = "BURIED BY A ROCKFALL"},
    .rules = {.size_px = {10, 10}, .damage = 1, .traits = SHOT},
    .look = {.sprite = SPRITE_LOOSE_ROOF},
};

DEFINE_KIND(GRAVE_HAND) = {
    .text = {.name = "GRAVE HAND",
             .epitaph = "DRAGGED DOWN BY A GRAVE HAND",
             .entry = "THE FINGERS COME UP FIRST. STEP ASIDE."},
    .rules = {.size_px = {10, 20},
              .damage = 1,
              .traits = TRAIT_FIXED | TRAIT_FLEETING,
              .think = grave_hand_think},
    .look = {.sprite = SPRITE_GRAVE_HAND, .poses = {2, 1}, .frame_ticks = 4},
};
