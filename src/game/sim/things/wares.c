#include "game/sim/things/wares.h"

#include "game/chapter.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/kind.h"

#define DEPTH_TO_DOUBLE (5 * DEPTH_STEP) // a price, from the first chapter's

static uint32_t at_this_depth(const Game *game, int gold) {
    const int below_first = chapter_depth(game->plan.spec.chapter) - DEPTH_STEP;
    return (uint32_t)(gold * (DEPTH_TO_DOUBLE + below_first) / DEPTH_TO_DOUBLE);
}

uint32_t ware_price(const Game *game, ThingKind kind) {
    return at_this_depth(game, kind_rules(kind).worth);
}

uint32_t treasure_value(const Game *game, ThingKind kind) {
    return at_this_depth(game, kind_rules(kind).gold);
}

const Thing *ware_at(const Game *game, const Player *player) {
    const Body *body = &player->mover.body;
    const Thing *nearest = NULL;
    for (int i = 0; i < game->things.end; i++) {
        const Thing *ware = &game->things.list[i];
        if (!ware->for_sale) {
            continue;
        }
        if (ware->holder == explorer_number(game, player)) {
            return ware;
        }
        if (!ware->holder && box_overlaps(body_box(&ware->body), body_box(body)) &&
            (!nearest || int_abs(ware->body.x - body->x) < int_abs(nearest->body.x - body->x))) {
            nearest = ware;
        }
    }
    return nearest;
}
