// The tools that strike: the pick, the blunderbuss, the lid and the brand.
#include "content/define.h"
#include "game/sim/floor/dig.h"
#include "game/sim/floor/shop.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/worn.h"
#include "game/sim/things/shot.h"

#define SWING_TICKS 20
#define SWING_REACH FIXED(22)
#define PICK_STUN_TICKS 15
#define LID_STUN_TICKS 50
#define BRAND_STUN_TICKS 10
#define RELOAD_TICKS 55
#define PELLET_SPEED FIXED(8)
#define PELLET_TICKS 14
#define RECOIL_SPEED FIXED(5)
#define PARRY_SPEED FIXED(3)
#define PARRY_MOST_DAMAGE 3 // no lid stops a boulder
#define SCORCH_PERIOD_TICKS 8

// Strikes just ahead of the player, with the tool's own blow made as strong as this.
static void swing(Game *game, const Thing *tool, Player *player, int stun_ticks, bool ignites) {
    const Box source = body_box(&player->mover.body);
    Box reach = source;
    reach.left -= player->mover.facing < 0 ? SWING_REACH : 0;
    reach.right += player->mover.facing > 0 ? SWING_REACH : 0;
    Blow blow = harm_blow_of(tool);
    blow.from_x = player->mover.body.x;
    blow.stun_ticks = stun_ticks;
    blow.ignites = ignites;
    blow.player = tool->holder;
    harm_area_from(game, source, reach, blow, NULL, explorer_bit(game, player));
    dig_break_false_walls(game, source, reach);
    player->tool_ticks = SWING_TICKS;
    player->throw_ticks = SWING_TICKS / 2;
    explorer_event(game, player, EVENT_WHOOSH);
}

static bool pick_on_use(Game *game, Thing *pick, Player *player) {
    const Mover *mover = &player->mover;
    const bool upward = player->input & MOVE_UP;
    const int x = mover_column(mover) + (upward ? 0 : mover->facing);
    const int y = tile_containing(body_middle_y(&mover->body)) - upward;
    swing(game, pick, player, PICK_STUN_TICKS, false);
    if (!(tilemap_layers(&game->terrain.map, x, y) & TILE_BLOCKING) || !dig_tile(game, x, y)) {
        return true;
    }
    if (shop_has_tile(&game->plan, x, y)) {
        shop_wronged(game, pick);
    }
    if (++pick->phase == PICK_USES) {
        harm_destroy(game, pick);
    }
    return true;
}

// Pointed down, it lifts its holder about four tiles. Out of lifts, it only checks a fall.
static bool blunderbuss_on_use(Game *game, Thing *gun, Player *player) {
    Mover *mover = &player->mover;
    const bool downward = player->input & MOVE_UP;
    for (int i = -1; i <= 1; i++) {
        const Fixed spread = i * FIXED(1);
        shot_fire(game, gun, THING_PELLET, downward ? spread : mover->facing * PELLET_SPEED,
                  downward ? PELLET_SPEED : spread, PELLET_TICKS);
    }
    if (downward) {
        mover_knock(mover, mover->body.vx,
                    worn_spend_tool_lift(player) ? -RECOIL_SPEED * 4 / 3 : -FIXED(1));
    } else if (mover->mode != MOVER_HANGING && mover->mode != MOVER_CLIMBING) {
        mover_knock(mover, -mover->facing * RECOIL_SPEED / 2, -FIXED(1));
    }
    player->tool_ticks = RELOAD_TICKS;
    ai_event(game, gun, EVENT_GUNSHOT);
    return true;
}

static bool lid_on_use(Game *game, Thing *lid, Player *player) {
    swing(game, lid, player, LID_STUN_TICKS, false);
    return true;
}

bool lid_parries(Game *game, Player *player, Blow blow) {
    const Thing *held = things_find(&game->things, player->held);
    Mover *mover = &player->mover;
    if (!held || held->kind != THING_POT_LID || blow.pierces || blow.damage == 0 ||
        blow.damage > PARRY_MOST_DAMAGE || (blow.from_x - mover->body.x) * mover->facing <= 0) {
        return false;
    }
    mover->body.vx = (int16_t)(-mover->facing * PARRY_SPEED);
    ai_event(game, held, EVENT_CLANK);
    return true;
}

static bool brand_on_use(Game *game, Thing *brand, Player *player) {
    swing(game, brand, player, BRAND_STUN_TICKS, true);
    return true;
}

static void brand_think(Game *game, Thing *brand) {
    if (!brand->holder && !brand->for_sale && game->floor_ticks % SCORCH_PERIOD_TICKS == 0) {
        harm_area(game, body_box(&brand->body), (Blow){.cause = CAUSE_FIRE, .ignites = true}, brand,
                  ALL_PLAYERS);
    }
}

// `phase` counts the tiles that it has dug.
DEFINE_KIND(PICK) = {
    .text = {.name = "PICK",
             .epitaph = "MISTAKEN FOR ORE",
             .entry = "DIGS AHEAD, OR ABOVE WITH {UP}. GOOD FOR TWELVE TILES."},
    .rules = {.size_px = {10, 10},
              .worth = 7000,
              .damage = 2,
              .traits = TRAIT_CARRIED,
              .on_use = pick_on_use},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 7},
    .look = {.sprite = SPRITE_TOOLS},
};

DEFINE_KIND(BLUNDERBUSS) = {
    .text = {.name = "BLUNDERBUSS",
             .entry = "KICKS LIKE A MULE. WITH {UP} IT FIRES DOWN, AND YOU GO UP."},
    .rules = {.size_px = {10, 10},
              .worth = 12000,
              .traits = TRAIT_CARRIED,
              .on_use = blunderbuss_on_use},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 3},
    .look = {.sprite = SPRITE_TOOLS, .frame = 1},
};

DEFINE_KIND(POT_LID) = {
    .text = {.name = "CAULDRON LID",
             .entry = "TURNS BITES AND SHOTS FROM THE FRONT. SHOVE WITH IT TO STUN."},
    .rules = {.size_px = {10, 10}, .worth = 4500, .traits = TRAIT_CARRIED, .on_use = lid_on_use},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 6},
    .look = {.sprite = SPRITE_TOOLS, .frame = 7},
};

DEFINE_KIND(BRAND) = {
    .text = {.name = "PITCH BRAND",
             .epitaph = "BRANDED",
             .entry = "BURNS WHAT IT STRIKES, AND ANY CREATURE THAT TREADS ON IT."},
    .rules = {.size_px = {10, 10},
              .worth = 2000,
              .damage = 1,
              .traits = TRAIT_CARRIED | TRAIT_FIREPROOF,
              .think = brand_think,
              .on_use = brand_on_use},
    .spawns = {.where = SPAWN_IN_SHOP | SPAWN_IN_CRATE, .weight = 6},
    .look = {.sprite = SPRITE_TOOLS, .frame = 9, .poses = {2}, .light_px = 96},
};

DEFINE_KIND(PELLET) = {
    .text = {.name = "PELLET", .epitaph = "PEPPERED BY A BLUNDERBUSS"},
    .rules = {.size_px = {4, 4}, .damage = 3, .traits = SHOT | TRAIT_FLIES},
    .look = {.sprite = SPRITE_PELLET},
};
