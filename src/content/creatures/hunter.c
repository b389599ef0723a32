#include "content/creatures/hunter.h"

#define SCENT_X (4 * TILE_SIZE)
#define SCENT_Y TILE_SIZE
#define SPOTTING_TILES_Y 4
#define TRAIL_X (10 * TILE_SIZE) // it loses a player who gets this far away
#define TRAIL_Y (7 * TILE_SIZE)
#define HOP_SPEED FIXED(5)

static bool is_prey(const Thing *thing) {
    return thing_has(thing, TRAIT_PREY) && !thing->holder;
}

Thing *hunter_find_prey(Game *game, const Thing *hunter, Fixed reach_x, Fixed reach_y) {
    Thing *nearest = NULL;
    const Body *body = &hunter->body;
    EACH_THING_IN (thing, &game->things, box_grown(body_box(body), reach_x, reach_y)) {
        if (is_prey(thing) &&
            (!nearest || int_abs(thing->body.x - body->x) < int_abs(nearest->body.x - body->x))) {
            nearest = thing;
        }
    }
    return nearest && ai_clear_line(game, body, &nearest->body) ? nearest : NULL;
}

Quarry hunter_quarry(Game *game, const Thing *hunter, int lead_ticks) {
    const Player *player = ai_nearest(game, hunter, TRAIL_X, TRAIL_Y);
    if (!player) {
        return (Quarry){0};
    }
    const Fixed reach = int_min(SCENT_X, int_abs(ai_dx(hunter, player)));
    const Thing *prey = hunter_find_prey(game, hunter, reach, SCENT_Y);
    const Body *body = prey ? &prey->body : &player->mover.body;
    return (Quarry){.dx = body->x + body->vx * lead_ticks - hunter->body.x,
                    .dy = body->y - hunter->body.y,
                    .found = true};
}

bool hunter_feed(Game *game, Thing *hunter) {
    Thing *prey = hunter_find_prey(game, hunter, 0, 0);
    if (!prey || prey->flash_ticks > 0) {
        return false;
    }
    ai_event(game, hunter, EVENT_SNAP);
    if (thing_has(prey, TRAIT_LIVING)) {
        harm_thing(game, prey, (Blow){.damage = prey->health, .cause = CAUSE_THING + hunter->kind});
    } else {
        things_remove(&game->things, prey);
    }
    return true;
}

static bool sees_quarry(Game *game, const Thing *hunter) {
    return ai_see(game, hunter, AI_FULL_SIGHT, SPOTTING_TILES_Y) ||
           (ai_in_sight(game, hunter) && hunter_find_prey(game, hunter, SCENT_X, SCENT_Y));
}

void hunter_run(Game *game, Thing *hunter, const AiCycle *cycle) {
    ai_run(game, hunter, cycle);
    if (hunter->phase == AI_STRIKE && hunter_feed(game, hunter)) {
        ai_enter(hunter, AI_REST);
    } else if (hunter->phase == AI_IDLE && ai_is_due(game, hunter, 2) &&
               sees_quarry(game, hunter)) {
        CHECK(cycle->warn_ticks >= LEAST_WARNING_TICKS);
        hunter->facing = hunter_quarry(game, hunter, 0).dx < 0 ? -1 : 1;
        ai_next_phase(game, hunter, cycle);
    }
}

void hunter_chase(Thing *hunter, Quarry quarry, Fixed speed, Fixed grip) {
    Body *body = &hunter->body;
    if (!quarry.found) {
        ai_enter(hunter, AI_REST);
        return;
    }
    // Over a quarry that is below, it keeps going, to find an edge.
    if (body->grounded && int_abs(quarry.dx) > (quarry.dy > TILE_SIZE ? 3 * TILE_SIZE : 0)) {
        hunter->facing = quarry.dx < 0 ? -1 : 1;
    }
    if (body->grounded && (hunter->hits & BODY_HIT_WALL)) {
        thing_launch(hunter, 0, -HOP_SPEED);
    }
    if (body->grounded || int_abs(body->vx) < speed / 2) {
        body->vx = (int16_t)int_approach(body->vx, hunter->facing * speed, grip);
    }
}
