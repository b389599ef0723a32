// A bomb clears about two tiles all round, and sets off any other in reach.
#include "sim/dig.h"
#include "sim/harm.h"
#include "sim/kinds/basics.h"
#include "sim/wake.h"

#define BOMB_TILES 2
#define CHAIN_TICKS 6

// It flashes faster as its fuse burns down.
static bool thing_fuse_flashing(const Thing *bomb) {
    return bomb->timer % (bomb->timer > 48 ? 24 : 8) < 4;
}

bool bomb_explode(Game *game, Thing *thing, int tiles) {
    const Fixed x = thing->body.x;
    const Fixed y = body_middle_y(&thing->body);
    const int tile_x = tile_containing(x);
    const int tile_y = tile_containing(y);
    // It waits until all that it could reach is awake, so that nothing is spared by being asleep.
    if (!wake_covers(
            game, box_grown((Box){tile_x, tile_y, tile_x + 1, tile_y + 1}, tiles + 1, tiles + 1))) {
        return false;
    }
    const uint8_t thrower = thing->holder ? thing->holder : thing->thrower;
    things_remove(&game->things, thing);
    events_add(&game->events, EVENT_BLAST, 0, x, y);

    const Fixed reach = tile_start(tiles) - FIXED(2);
    const Box area = box_grown((Box){x, y, x, y}, reach, reach);
    const Blow blow = {.damage = 10,
                       .cause = CAUSE_BLAST,
                       .from_x = x,
                       .force = FIXED(5),
                       .pierces = true,
                       .player = thrower};
    harm_area(game, area, blow, NULL, 0);
    EACH_THING_IN(other, &game->things, area) {
        if (other->kind == THING_BOMB) {
            other->timer = (uint8_t)int_min(other->timer, CHAIN_TICKS);
        }
    }
    for (int dy = -tiles; dy <= tiles; dy++) {
        for (int dx = -tiles; dx <= tiles; dx++) {
            if (dx * dx + dy * dy <= tiles * tiles + 1) {
                dig_tile(game, tile_x + dx, tile_y + dy);
            }
        }
    }
    return true;
}

void bomb_burn(Game *game, Thing *bomb) {
    bomb->pose = thing_fuse_flashing(bomb);
    if (bomb->timer > 0) {
        const bool was_flashing = thing_fuse_flashing(bomb);
        bomb->timer--;
        if (thing_fuse_flashing(bomb) && !was_flashing) {
            events_add(&game->events, EVENT_FUSE, 0, bomb->body.x, bomb->body.y);
        }
        return;
    }
    // Lying still has made it forget its thrower, who is to blame all the same.
    bomb->thrower = bomb->thrower ? bomb->thrower : (uint8_t)bomb->memo[0];
    bomb_explode(game, bomb, BOMB_TILES);
}

void bomb_think(Game *game, Thing *bomb) {
    if (bomb->phase != BOMB_PLAIN && bomb->holder) {
        bomb->phase = BOMB_TARRED;
        bomb->hits = 0;
    } else if (bomb->phase == BOMB_STUCK || (bomb->phase == BOMB_TARRED && bomb->hits)) {
        bomb->phase = BOMB_STUCK;
        body_launch(&bomb->body, 0, -BODY_GRAVITY); // which gravity will cancel
    }
    bomb_burn(game, bomb);
}
