// A wronged Glutton sends its teeth. They float through rock, chatter, and lunge at where a player
// is heading. One mouthful sends them home, and a body will do.
#include "content/altars/altar.h"
#include "content/creatures/hunter.h"

#define FLOAT_SPEED FIXED(2)
#define LUNGE_SPEED FIXED_RATIO(7, 2)
#define LUNGE_REACH (3 * TILE_SIZE)
#define LEAD_TICKS 10
#define MOST_LUNGES 4

typedef struct {
    uint8_t lunges;
} Teeth;
KIND_STATE(Teeth, teeth_of);

static const AiCycle cycle = {
    .warn_ticks = 36,
    .strike_ticks = 22,
    .rest_ticks = 50,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_WHOOSH,
};

void teeth_release(Game *game, Fixed x, Fixed y) {
    Thing *teeth = game->run.calm ? NULL : things_add(&game->things, THING_GLUTTON_TEETH, x, y);
    if (teeth) { // a full pool lets the party off
        ai_event(game, teeth, EVENT_GROWL);
    }
}

static void go_home(Game *game, Thing *teeth) {
    ai_event(game, teeth, EVENT_VANISH);
    things_remove(&game->things, teeth);
}

static void think(Game *game, Thing *teeth) {
    ai_run(game, teeth, &cycle);
    const Player *player = ai_nearest_of_all(game, teeth);
    const bool tired = teeth->phase == AI_IDLE && teeth_of(teeth)->lunges == MOST_LUNGES;
    if (!player || tired || (teeth->phase == AI_STRIKE && hunter_feed(game, teeth))) {
        go_home(game, teeth);
    } else if (ai_just_began(teeth, AI_STRIKE)) {
        Body ahead = player->mover.body;
        ahead.x += ahead.vx * LEAD_TICKS;
        ai_head_for(teeth, &ahead, LUNGE_SPEED);
        teeth_of(teeth)->lunges++;
    } else if (teeth->phase == AI_IDLE && ai_nearest(game, teeth, LUNGE_REACH, LUNGE_REACH)) {
        ai_warn(game, teeth, &cycle, player);
    } else if (teeth->phase == AI_IDLE) {
        ai_head_for(teeth, &player->mover.body, FLOAT_SPEED);
    } else if (teeth->phase != AI_STRIKE) {
        body_launch(&teeth->body, 0, 0);
    }
}

static bool bite(Game *game, Thing *teeth, Player *player) {
    if (teeth->phase == AI_STRIKE && harm_player(game, player, harm_blow_of(teeth))) {
        go_home(game, teeth);
    }
    return true;
}

DEFINE_KIND(GLUTTON_TEETH) = {
    .text = {.name = "THE GLUTTON'S TEETH",
             .epitaph = "BITTEN BY A WRONGED GLUTTON",
             .entry = "THEY CHATTER, THEN LUNGE. ONE MOUTHFUL WILL DO, AND IT NEED NOT BE OF YOU."},
    .rules = {.size_px = {8, 8},
              .health = 2,
              .damage = 1,
              .traits = TRAIT_HOSTILE | TRAIT_PHASES | TRAIT_HEAVY | TRAIT_FLEETING,
              .think = think,
              .on_touch = bite},
    .look = {.sprite = SPRITE_GLUTTON_TEETH,
             .poses = {2, 2, 1, 1},
             .frame_ticks = 4,
             .light_px = 20},
};
