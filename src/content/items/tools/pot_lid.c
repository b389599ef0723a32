#include "content/define.h"
#include "content/items/tools/tool.h"
#include "game/sim/things/ai_senses.h"

#define LID_STUN_TICKS 50
#define PARRY_SPEED FIXED(3)
#define PARRY_MOST_DAMAGE 3 // no lid stops a boulder

static bool lid_on_use(Game *game, Thing *lid, Player *player) {
    tool_swing(game, lid, player, LID_STUN_TICKS, false);
    return true;
}

// It turns a blow from the front, which pushes its holder back instead.
static bool parry(Game *game, const Thing *lid, Player *player, const Blow *blow) {
    Mover *mover = &player->mover;
    if (blow->pierces || blow->damage == 0 || blow->damage > PARRY_MOST_DAMAGE ||
        (blow->from_x - mover->body.x) * mover->facing <= 0) {
        return false;
    }
    mover->body.vx = (int16_t)(-mover->facing * PARRY_SPEED);
    ai_event(game, lid, EVENT_CLANK);
    return true;
}

DEFINE_KIND(POT_LID) = {
    .text = {.name = "CAULDRON LID",
             .entry = "TURNS BITES AND SHOTS FROM THE FRONT. SHOVE WITH IT TO STUN."},
    .rules = {.size_px = {10, 10},
              .worth = 4500,
              .traits = TRAIT_CARRIED,
              .on_use = lid_on_use,
              .on_holder_blow = parry},
    .spawns = {.where = GEAR, .weight = 6, .trades = TRADE_ARMS},
    .look = {.sprite = SPRITE_TOOLS, .frame = 7},
};
