// A bomb clears about two tiles all round, and sets off any other in reach.
#include "sim/dig.h"
#include "sim/harm.h"
#include "sim/thing_kinds.h"
#include "sim/wake.h"

#define BLAST_TILES 2
#define HARM_REACH FIXED(30)
#define CHAIN_TICKS 6

static void explode(Game *game, Thing *bomb, int tile_x, int tile_y) {
    const Fixed x = bomb->body.x;
    const Fixed y = body_middle_y(&bomb->body);
    things_remove(&game->things, bomb);
    events_add(&game->events, EVENT_BLAST, 0, x, y);

    const Box area = box_grown((Box){x, y, x, y}, HARM_REACH, HARM_REACH);
    const Blow blow = {
        .damage = 10, .cause = CAUSE_BLAST, .from_x = x, .force = FIXED(5), .pierces = true};
    harm_area(game, area, blow, NULL, 0);
    for (int i = 0; i < game->things.end; i++) {
        Thing *other = &game->things.list[i];
        if (other->kind == THING_BOMB && box_overlaps(area, body_box(&other->body))) {
            other->timer = (uint8_t)int_min(other->timer, CHAIN_TICKS);
        }
    }
    for (int dy = -BLAST_TILES; dy <= BLAST_TILES; dy++) {
        for (int dx = -BLAST_TILES; dx <= BLAST_TILES; dx++) {
            if (dx * dx + dy * dy <= BLAST_TILES * BLAST_TILES + 1) {
                dig_tile(game, tile_x + dx, tile_y + dy);
            }
        }
    }
}

void bomb_think(Game *game, Thing *bomb) {
    if (bomb->timer > 0) {
        const bool was_flashing = thing_fuse_flashing(bomb);
        bomb->timer--;
        if (thing_fuse_flashing(bomb) && !was_flashing) {
            events_add(&game->events, EVENT_FUSE, 0, bomb->body.x, bomb->body.y);
        }
        return;
    }
    // It waits until all that it could reach is awake, so that nothing is spared by being asleep.
    const int x = tile_containing(bomb->body.x);
    const int y = tile_containing(body_middle_y(&bomb->body));
    if (wake_covers(game, box_grown((Box){x, y, x + 1, y + 1}, BLAST_TILES + 1, BLAST_TILES + 1))) {
        explode(game, bomb, x, y);
    }
}
