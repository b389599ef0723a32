// A bailiff charges at thieves, gets his breath, and lobs the weights from his scales at where they
// are and where they are heading. If they get out of his sight, he digs his way to them. He turns
// any whip aside, unless he is winded or stunned: to beat him takes something heavier, and a plan.
#include "content/define.h"
#include "content/npcs/shop.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/touch.h"
#include "game/sim/player/worn.h"
#include "game/sim/things/ai.h"

#define GLARE_TICKS 30
#define WINDED_TICKS 36
#define CHASE_TICKS 70
#define RETRY_TICKS 10
#define AIM_TICKS 24
#define SURFACE_TICKS 50
#define RUN_SPEED FIXED_RATIO(5, 2) // a thief is a little faster
#define HOP_SPEED FIXED(5)
#define LOB_TICKS 30 // how long a weight is in the air

enum { POSE_SURFACING = LOOK_DEAD + 1 };

static void begin(Thing *bailiff, BailiffPhase phase, int ticks) {
    bailiff->phase = (uint8_t)phase;
    bailiff->timer = (uint8_t)ticks;
}

static void chase(Thing *bailiff, const Body *thief) {
    Body *body = &bailiff->body;
    if (body->grounded && int_abs(thief->x - body->x) > TILE_SIZE / 2) {
        ai_face(bailiff, thief);
    }
    if (body->grounded && (bailiff->hits & BODY_HIT_WALL)) {
        thing_launch(bailiff, 0, -HOP_SPEED);
    }
    body->vx = (int16_t)(bailiff->facing * RUN_SPEED);
}

static void lob(Game *game, Thing *bailiff, const Body *thief) {
    ai_face(bailiff, thief);
    for (int lead_ticks = 0; lead_ticks <= (thief->vx ? LOB_TICKS : 0); lead_ticks += LOB_TICKS) {
        shot_lob(game, bailiff, THING_BRASS_WEIGHT,
                 thief->x + thief->vx * lead_ticks - bailiff->body.x, thief->y - bailiff->body.y,
                 LOB_TICKS);
    }
    ai_event(game, bailiff, EVENT_WHOOSH);
}

// He is the size of a player, so he fits wherever one stands.
static void attack_from_afar(Game *game, Thing *bailiff, const Body *thief) {
    if (ai_clear_line(game, &bailiff->body, thief)) {
        begin(bailiff, BAILIFF_AIMING, AIM_TICKS);
        ai_event(game, bailiff, EVENT_RATTLE);
    } else if (thief->grounded && bailiff->body.grounded) {
        ai_event(game, bailiff, EVENT_LEAP);
        bailiff->body.x = thief->x;
        bailiff->body.y = thief->y;
        bailiff->body.vx = 0;
        begin(bailiff, BAILIFF_SURFACING, SURFACE_TICKS);
        ai_event(game, bailiff, EVENT_RUMBLE);
    } else {
        bailiff->timer = thief->grounded ? 1 : RETRY_TICKS; // he waits for one of them to land
    }
}

static uint8_t pose_of(BailiffPhase phase) {
    return phase == BAILIFF_SURFACING ? POSE_SURFACING
           : phase == BAILIFF_AIMING  ? AI_WARN
                                      : (uint8_t)phase;
}

static void bailiff_think(Game *game, Thing *bailiff) {
    if (shops_of(game)->pardoned) {
        ai_event(game, bailiff, EVENT_VANISH);
        things_remove(&game->things, bailiff);
        return;
    }
    const Player *player = ai_nearest(game, bailiff, SIGHT_X, SIGHT_Y);
    const Body *thief = player ? &player->mover.body : NULL;
    const bool due = count_down(&bailiff->timer);
    bailiff->resting = false;
    if (bailiff->body.grounded) {
        bailiff->body.vx = 0;
    }
    if (!thief) {
        begin(bailiff, BAILIFF_WAITING, 0);
    } else if (bailiff->phase == BAILIFF_WAITING) {
        ai_face(bailiff, thief);
        begin(bailiff, BAILIFF_GLARING, GLARE_TICKS);
        ai_event(game, bailiff, EVENT_GROWL);
    } else if (bailiff->phase == BAILIFF_CHASING) {
        if (due) {
            begin(bailiff, BAILIFF_WINDED, WINDED_TICKS);
        } else {
            chase(bailiff, thief);
        }
    } else if (due && bailiff->phase == BAILIFF_WINDED) {
        attack_from_afar(game, bailiff, thief);
    } else if (due) {
        if (bailiff->phase == BAILIFF_AIMING) {
            lob(game, bailiff, thief);
        }
        begin(bailiff, BAILIFF_CHASING, CHASE_TICKS);
    }
    bailiff->pose = pose_of(bailiff->phase);
}

static bool bailiff_on_blow(Game *game, Thing *bailiff, Blow *blow) {
    (void)game;
    const bool open = bailiff->phase == BAILIFF_WINDED || bailiff->stun_ticks > 0 ||
                      bailiff->phase == BAILIFF_WAITING;
    return bailiff->phase != BAILIFF_SURFACING && (open || blow->cause != CAUSE_WHIP);
}

// His cousins remember it for longer. He leaves the day's takings.
static void bailiff_on_end(Game *game, const Thing *was) {
    Shops *shops = shops_of(game);
    if (was->blame) {
        shops->floors_wanted =
            (uint8_t)int_min(shops->floors_wanted + WANTED_FLOORS, MOST_WANTED_FLOORS);
    }
    ai_spawn_here(game, was, THING_GEM_LARGE);
}

// Only a chase hurts by touch, and then it costs a piece of gear too. He drops it where he stands.
static bool bailiff_on_touch(Game *game, Thing *bailiff, Player *player) {
    if (touch_is_stomp(player, bailiff) && bailiff->phase != BAILIFF_SURFACING) {
        return false;
    }
    const bool chasing =
        bailiff->phase == BAILIFF_CHASING && !bailiff->stun_ticks && !bailiff->flash_ticks;
    const uint8_t health = player->health;
    if (chasing && harm_player(game, player, harm_blow_of(bailiff)) && player->health < health) {
        worn_shed(game, player, &bailiff->body);
    }
    return true;
}

DEFINE_KIND(BAILIFF) = {
    .text = {.name = "BAILIFF",
             .epitaph = "REPOSSESSED",
             .entry = "CHARGES, LOBS AND DIGS. A WHIP FINDS HIM ONLY WINDED OR STUNNED."},
    .rules = {.size_px = {10, 14},
              .health = 12,
              .damage = 2,
              .worth = 20000,
              .traits = CREATURE | TRAIT_SHOUTS,
              .think = bailiff_think,
              .on_blow = bailiff_on_blow,
              .on_touch = bailiff_on_touch,
              .on_end = bailiff_on_end},
    .look = {.sprite = SPRITE_BAILIFF, .poses = {2, 2, 2, 1, 2, 1, 1, 2}, .frame_ticks = 5},
    .shout = {.words = "THIEF!", .pose = BAILIFF_GLARING, .height_px = 30, .angry = true},
};

DEFINE_KIND(BRASS_WEIGHT) = {
    .text = {.name = "BRASS WEIGHT", .epitaph = "WEIGHED AND FOUND WANTING"},
    .rules = {.size_px = {6, 6}, .damage = 2, .traits = SHOT},
    .look = {.sprite = SPRITE_BRASS_WEIGHT},
};
