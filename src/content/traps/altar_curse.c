// The altar's curse follows whoever took an idol, unseen. For four seconds it sends rockfalls or
// grave hands at where they are, so the way out is to keep running.
#include "content/define.h"
#include "content/traps/rockfall.h"
#include "game/chapter.h"
#include "game/sim/things/ai_senses.h"

#define LIFE_TICKS 240
#define ATTACK_GAP_TICKS 24

static void think(Game *game, Thing *curse) {
    const Player *thief = ai_nearest(game, curse, 2 * SIGHT_X, 2 * SIGHT_Y);
    if (!thief || ++curse->timer > LIFE_TICKS) {
        things_remove(&game->things, curse);
        return;
    }
    const Body *body = &thief->mover.body;
    curse->body.x = body->x;
    curse->body.y = body->y;
    if (curse->timer % ATTACK_GAP_TICKS != 1) {
        return;
    }
    const ThingKind raised = chapter_spawns(game->plan.spec.chapter).idol_curse;
    if (raised == THING_NONE) {
        ai_event(game, curse, EVENT_RUMBLE);
        rockfall_start(game, body->x, body->y);
    } else if (body->grounded && (body_ground_layers(body, &game->terrain.map) & TILE_SUPPORT)) {
        things_add(&game->things, raised, body->x, body->y);
    }
}

DEFINE_KIND(ALTAR_CURSE) = {
    .text = {.name = "ALTAR'S CURSE"},
    .rules = {.size_px = {2, 2}, .traits = TRAIT_FIXED | TRAIT_FLEETING, .think = think},
};
