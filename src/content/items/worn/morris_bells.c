// Each stomp that kills pays twice what the last did, until the wearer lands, and gives back the
// moves that other gear has spent in the air.
#include "content/items/victims.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/wares.h"

#define FIRST_NUGGETS 2
#define MOST_DOUBLINGS 4

// Its own byte counts the kills.
static void ring(WornMove *move, const Thing *was) {
    Player *player = move->player;
    const int kills = *move->used;
    if (victim_has_bounty(was)) {
        player->gold += FIRST_NUGGETS * treasure_value(move->game, THING_NUGGET) << kills;
    }
    ZERO(player->worn.air.used);
    *move->used = (uint8_t)int_min(kills + 1, MOST_DOUBLINGS);
    explorer_event(move->game, player, EVENT_CHIME);
}

DEFINE_KIND(MORRIS_BELLS) = {
    .text = {.name = "MORRIS BELLS",
             .entry =
                 "A KILLING STOMP PAYS, AND RENEWS YOUR MID-AIR MOVES. EACH IN A ROW PAYS DOUBLE."},
    .rules = {.size_px = {10, 10}, .worth = 4500, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 3, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_TRINKETS, .frame = 2},
};

DEFINE_WORN(MORRIS_BELLS) = {.kind = THING_MORRIS_BELLS, .on_stomp_kill = ring};
