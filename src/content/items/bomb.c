// A bomb clears about two tiles all round, and sets off any other in reach.
#include "content/items/bomb.h"
#include "content/define.h"
#include "game/sim/floor/dig.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/harm.h"
#include "game/sim/things/wake.h"

#define BLAST_TILES 2
#define BLAST_REACH (BLAST_TILES * TILE_SIZE - FIXED(2))
#define BLAST_FORCE FIXED(5)
#define CHAIN_TICKS 6
#define SCORCHED_FUSE_TICKS 20
#define HURRY_TICKS 48 // it flashes faster for the last of its fuse
#define FLASH_TICKS 4

static bool is_flashing(const Thing *bomb) {
    return bomb->timer % (bomb->timer > HURRY_TICKS ? 6 * FLASH_TICKS : 2 * FLASH_TICKS) <
           FLASH_TICKS;
}

static void dig_crater(Game *game, int x, int y, Blame blame) {
    for (int dy = -BLAST_TILES; dy <= BLAST_TILES; dy++) {
        for (int dx = -BLAST_TILES; dx <= BLAST_TILES; dx++) {
            if (dx * dx + dy * dy <= BLAST_TILES * BLAST_TILES + 1) {
                dig_tile(game, x + dx, y + dy, blame);
            }
        }
    }
}

// It waits until all that it could reach is awake, so that nothing is spared by being asleep.
static bool explode(Game *game, Thing *bomb) {
    const Fixed x = bomb->body.x;
    const Fixed y = body_middle_y(&bomb->body);
    const int column = tile_containing(x);
    const int row = tile_containing(y);
    const Box own_tile = {column, row, column + 1, row + 1};
    if (!wake_covers(game, box_grown(own_tile, BLAST_TILES + 1, BLAST_TILES + 1))) {
        return false;
    }
    const Blow blow = {.damage = DAMAGE_BLAST,
                       .cause = CAUSE_BLAST,
                       .from_x = x,
                       .force = BLAST_FORCE,
                       .pierces = true,
                       .blame = harm_blow_of(bomb).blame};
    const Box area = box_grown((Box){x, y, x, y}, BLAST_REACH, BLAST_REACH);
    things_remove(&game->things, bomb);
    events_add(&game->events, EVENT_BLAST, 0, x, y);
    harm_area(game, area, blow, NULL, 0);
    EACH_THING_IN (other, &game->things, area) {
        if (other->kind == THING_BOMB) {
            other->timer = (uint8_t)int_min(other->timer, CHAIN_TICKS);
        }
    }
    if (blow.blame) {
        dig_crater(game, column, row, blow.blame);
    }
    return true;
}

bool bomb_burn(Game *game, Thing *bomb) {
    chain_blame(bomb, bomb->blame);
    if (bomb->timer == 0) {
        return explode(game, bomb);
    }
    const bool was_flashing = is_flashing(bomb);
    bomb->timer--;
    bomb->pose = is_flashing(bomb);
    if (bomb->pose && !was_flashing) {
        events_add(&game->events, EVENT_FUSE, 0, bomb->body.x, bomb->body.y);
    }
    return false;
}

// A box that takes in whatever touches a body's sides or top.
static Box sticky_box(const Body *body) {
    Box box = box_grown(body_box(body), FIXED_EPSILON, 0);
    box.top -= FIXED_EPSILON;
    return box;
}

// Lifts carry what is on top of them. This is for what is stuck to a crusher's side or underside.
static void follow_crushers(Body *body, const Terrain *terrain) {
    for (int i = 0; i < terrain->lift_count; i++) {
        const LiftPose *lift = &terrain->lifts[i];
        Body moved = *body;
        moved.x += lift->dx;
        moved.y += lift->dy;
        if (lift_is_solid(lift) && box_overlaps(sticky_box(&moved), lift->box) &&
            body_fits(body_box(&moved), terrain)) {
            *body = moved;
            return;
        }
    }
}

// It stays for as long as what it has stuck to does, and then falls until it sticks again.
static void stick(const Game *game, Thing *bomb) {
    Body *body = &bomb->body;
    follow_crushers(body, &game->terrain);
    if (!body_fits(sticky_box(body), &game->terrain)) {
        body_launch(body, 0, -BODY_GRAVITY); // which gravity will cancel
    } else if (body->grounded) {
        body_launch(body, 0, 0);
    } else {
        bomb->phase = BOMB_TARRED;
    }
}

static void bomb_think(Game *game, Thing *bomb) {
    if (bomb->phase != BOMB_PLAIN && bomb->holder) {
        bomb->phase = BOMB_TARRED;
        bomb->hits = 0;
    } else if (bomb->phase == BOMB_TARRED && bomb->hits) {
        bomb->phase = BOMB_STUCK;
        bomb->body.grounded = bomb->hits & BODY_HIT_GROUND; // it does not bounce
    }
    if (bomb->phase == BOMB_STUCK) {
        stick(game, bomb);
    }
    bomb_burn(game, bomb);
}

static void on_button(Game *game, Player *player, Input input) {
    const Body *body = &player->mover.body;
    Thing *bomb =
        hands_take_out(game, player, &player->bombs, thing_made(THING_BOMB, body->x, body->y));
    if (bomb) {
        bomb->timer = BOMB_FUSE_TICKS;
        hands_throw(game, player, bomb, input);
    }
}

static void shorten_fuse(Game *game, Thing *bomb, Blame blame) {
    (void)game, (void)blame;
    bomb->timer = (uint8_t)int_min(bomb->timer, SCORCHED_FUSE_TICKS);
}

static bool stay_behind(Game *game, Thing *bomb, Player *player) {
    (void)game, (void)bomb, (void)player;
    return true;
}

// `timer` is the fuse left, and `phase` a BombPhase.
DEFINE_KIND(BOMB) = {
    .text = {.name = "BOMB",
             .entry = "TWO SECONDS, THEN TWO TILES ALL ROUND. FIRE CUTS THE WAIT SHORT."},
    .rules = {.size_px = {8, 8},
              .worth = 6000,
              .traits = TRAIT_CARRIED | TRAIT_FIREPROOF,
              .think = bomb_think,
              .on_button = on_button,
              .on_fire = shorten_fuse,
              .on_exit = stay_behind},
    .spawns = {.job = JOB_BOMB},
    .look = {.sprite = SPRITE_BOMB, .poses = {1, 1}},
};
