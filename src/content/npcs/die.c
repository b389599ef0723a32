#include "content/npcs/die.h"

#include "content/npcs/shop.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/wares.h"

#define ROLL_TICKS 48
#define SHOW_TICKS 60
#define TUMBLE_TICKS 4
#define FACES 6

// The state of a die that has been thrown. Its `phase` is the face that is up, from 0.
typedef struct {
    uint8_t player; // whose throw it is, from 0
} Throw;
KIND_STATE(Throw, throw_of);

static void put_on_sale(Game *game, Fixed x, Fixed y) {
    Thing *die = things_add(&game->things, THING_DIE, x, y);
    if (die) {
        die->for_sale = true;
    }
}

// The keeper no longer goes back to his slot, which would make a second die.
void die_set_out(Game *game, Thing *keeper) {
    keeper->untouched = false;
    Body place = keeper->body;
    body_shift_x(&place, &game->terrain, keeper->facing * FIXED(TILE_PX - 1));
    put_on_sale(game, place.x, place.y);
}

// One that was only stolen is not thrown.
static void on_collect(Game *game, const Thing *die, Player *player) {
    Thing *rolling = shops_of(game)->roused
                         ? NULL
                         : things_add(&game->things, THING_ROLLING_DIE, die->body.x, die->body.y);
    if (rolling) {
        throw_of(rolling)->player = (uint8_t)explorer_index(game, player);
        ai_event(game, rolling, EVENT_RATTLE);
    }
}

static Thing *dearest_ware(Game *game, const Thing *die) {
    Thing *dearest = NULL;
    EACH_THING_IN (
        thing, &game->things,
        box_grown(body_box(&die->body), tile_start(CELL_WIDTH), tile_start(CELL_HEIGHT))) {
        if (thing->for_sale && !thing_has(thing, TRAIT_FIXED) &&
            (!dearest || kind_rules(thing->kind).worth > kind_rules(dearest->kind).worth)) {
            dearest = thing;
        }
    }
    return dearest;
}

static void pay_out(Game *game, const Thing *die) {
    Player *player = &game->players[throw_of(die)->player];
    const int face = die->phase + 1;
    Thing *prize = face == DIE_PRIZE ? dearest_ware(game, die) : NULL;
    if (prize) {
        prize->for_sale = prize->untouched = false;
        ai_event(game, prize, EVENT_CHIME);
        explorer_show(player, prize->kind, READING_TICKS);
    } else if (face >= DIE_EVENS) {
        player->gold += ware_price(game, THING_DIE) * (face == DIE_EVENS ? 1 : 2);
        ai_event(game, die, EVENT_CHIME);
    } else {
        ai_event(game, die, EVENT_CLANK);
    }
}

// It hops once, and comes down where it began.
static void rolling_die_think(Game *game, Thing *die) {
    if (++die->timer < ROLL_TICKS) {
        die->body.y += (die->timer - ROLL_TICKS / 2) / 8 * FIXED(1);
        if (die->timer % TUMBLE_TICKS == 0) {
            die->phase = (uint8_t)rng_range(&game->rng, 0, FACES);
        }
    } else if (die->timer == ROLL_TICKS) {
        pay_out(game, die);
    } else if (die->timer == ROLL_TICKS + SHOW_TICKS) {
        const Body place = die->body;
        things_remove(&game->things, die);
        put_on_sale(game, place.x, place.y);
        return;
    }
    die->pose = die->phase;
}

DEFINE_KIND(DIE) = {
    .text = {.name = "A THROW OF THE DIE",
             .entry = "FOUR: YOUR MONEY BACK. FIVE: DOUBLE. SIX: THE BEST THING IN THE SHOP."},
    .rules = {.size_px = {8, 8},
              .worth = 2000,
              .traits = TRAIT_FIXED | TRAIT_COLLECTED,
              .on_collect = on_collect},
    .look = {.sprite = SPRITE_DIE, .frame = 5},
};

DEFINE_KIND(ROLLING_DIE) = {
    .text = {.name = "DIE"},
    .rules = {.size_px = {8, 8}, .worth = 2000, .traits = TRAIT_FIXED, .think = rolling_die_think},
    .look = {.sprite = SPRITE_DIE, .poses = {1, 1, 1, 1, 1, 1}},
};
