// A creature that dies down a chain reaction leaves a prize, and a better one for each link.
#include "content/items/victims.h"
#include "game/sim/things/ai_senses.h"

static void leave_prize(Game *game, Player *player, const Thing *was) {
    (void)player;
    const int links = blame_links(was->blame);
    if (links < 2 || !victim_has_bounty(was)) {
        return;
    }
    const ThingKind kind = links == 2 ? THING_GEM_SMALL : links == 3 ? THING_BOMB_BAG : THING_HEART;
    Thing *prize = ai_spawn(game, was, kind, was->body.y);
    if (prize) {
        thing_launch(prize, 0, -FIXED(3));
        ai_event(game, prize, EVENT_CHIME);
    }
}

DEFINE_KIND(DOMINO) = {
    .text = {.name = "LUCKY DOMINO",
             .entry = "KILL AT SECOND HAND FOR A GEM. LONGER CHAINS LEAVE BOMBS, AND THEN HEARTS."},
    .rules = {.size_px = {10, 10}, .worth = 5000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 3, .trades = TRADE_POWDER | TRADE_CURES},
    .look = {.sprite = SPRITE_TRINKETS, .frame = 3},
};

DEFINE_WORN(DOMINO) = {.kind = THING_DOMINO, .on_kill = leave_prize};
