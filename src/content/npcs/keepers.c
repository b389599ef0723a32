// The shopkeepers are moles, and cousins. Each minds his shop until it is robbed, or he sees an
// outlaw or a lit bomb. He then turns bailiff. A keeper's `weight` is how often a floor's shop is
// his.
#include "content/npcs/die.h"
#include "content/npcs/shop.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/ai.h"

#define GREETING_REACH (5 * TILE_SIZE)
#define BOMB_REACH (3 * TILE_SIZE)

typedef struct {
    uint8_t greeted; // a bit for each player
} Keeper;
KIND_STATE(Keeper, keeper_of);

// He says what he sells, once to each.
static void greet(Game *game, Thing *keeper, Player *customer) {
    const unsigned bit = explorer_bit(game, customer);
    if (!(keeper_of(keeper)->greeted & bit) && customer->reading_ticks == 0 &&
        int_abs(customer->mover.body.x - keeper->body.x) < GREETING_REACH) {
        keeper_of(keeper)->greeted |= (uint8_t)bit;
        explorer_show(customer, keeper->kind, READING_TICKS);
    }
}

static bool sees_bomb(Game *game, const Thing *keeper) {
    EACH_THING_IN (thing, &game->things,
                   box_grown(body_box(&keeper->body), BOMB_REACH, TILE_SIZE)) {
        if (thing->kind == THING_BOMB && thing->blame &&
            ai_clear_line(game, &keeper->body, &thing->body)) {
            return true;
        }
    }
    return false;
}

static void turn_bailiff(Thing *keeper) {
    keeper->kind = THING_BAILIFF;
    keeper->untouched = false;
}

static void think(Game *game, Thing *keeper) {
    Shops *shops = shops_of(game);
    Player *customer = ai_is_due(game, keeper, 4) ? ai_see(game, keeper, AI_FULL_SIGHT, 5) : NULL;
    if (customer) {
        ai_face(keeper, &customer->mover.body);
        shops->roused |= shops->outlawed;
        greet(game, keeper, customer);
    }
    if (ai_is_due(game, keeper, 8) && sees_bomb(game, keeper)) {
        shop_wronged(game, keeper);
    }
    if (shops->roused) {
        turn_bailiff(keeper);
        return;
    }
    if (keeper->body.grounded) {
        keeper->body.vx = 0;
    }
    keeper->resting = keeper->body.grounded && ai_on_firm_ground(game, keeper);
}

// He blames nobody for what a creature or a trap does, and takes no harm from it. Nor does a body
// that was only knocked his way count.
static bool on_blow(Game *game, Thing *keeper, Blow *blow) {
    if (blow->damage > 0 && (blow->player || (blow->blame && blow->pierces))) {
        shop_wronged(game, keeper);
    }
    if (shops_of(game)->roused) {
        turn_bailiff(keeper);
    }
    return shops_of(game)->roused;
}

#define KEEPER_RULES                                                                               \
    .size_px = {10, 14}, .health = 12, .worth = 20000, .traits = TRAIT_LIVING | TRAIT_SELLS,       \
    .think = think, .on_blow = on_blow
#define KEEPER_LOOK .sprite = SPRITE_BROKER, .poses = {2}, .frame_ticks = 40, .light_px = 56

DEFINE_KIND(BROKER) = {
    .text = {.name = "PAWNBROKER",
             .entry = "PRESS {UP} AT A WARE TO BUY IT. HE HAS COUSINS ON EVERY FLOOR."},
    .rules = {KEEPER_RULES},
    .spawns = {.weight = 30},
    .look = {KEEPER_LOOK, .frame = 0},
};

DEFINE_KIND(POWDERMAN) = {
    .text = {.name = "POWDERMAN", .entry = "SELLS WHATEVER BURNS OR BURSTS. NO SMOKING."},
    .rules = {KEEPER_RULES},
    .spawns = {.weight = 14, .trades = TRADE_POWDER},
    .look = {KEEPER_LOOK, .frame = 2},
};

DEFINE_KIND(GUNSMITH) = {
    .text = {.name = "GUNSMITH", .entry = "SELLS TOOLS AND WEAPONS, AND KNOWS HOW THEY ARE USED."},
    .rules = {KEEPER_RULES},
    .spawns = {.weight = 14, .trades = TRADE_ARMS},
    .look = {KEEPER_LOOK, .frame = 4},
};

DEFINE_KIND(OUTFITTER) = {
    .text = {.name = "OUTFITTER", .entry = "SELLS BOOTS, CLOAKS AND ROPE, FOR GETTING ABOUT."},
    .rules = {KEEPER_RULES},
    .spawns = {.weight = 14, .trades = TRADE_OUTFITS},
    .look = {KEEPER_LOOK, .frame = 6},
};

DEFINE_KIND(APOTHECARY) = {
    .text = {.name = "APOTHECARY", .entry = "SELLS HEALTH, CHARMS AND SECOND CHANCES."},
    .rules = {KEEPER_RULES},
    .spawns = {.weight = 14, .trades = TRADE_CURES},
    .look = {KEEPER_LOOK, .frame = 8},
};

DEFINE_KIND(GAMBLER) = {
    .text = {.name = "GAMBLER", .entry = "SELLS A LITTLE OF EVERYTHING, AND A THROW OF HIS DIE."},
    .rules = {KEEPER_RULES, .on_spawn = die_set_out},
    .spawns = {.weight = 14},
    .look = {KEEPER_LOOK, .frame = 10},
};
