// The pawnbroker is a mole, and minds his shop until it is robbed. As a bailiff
// he runs at thieves and lobs the weights from his scales; and if they get out
// of his reach, he digs his way to where they stand.
#include "content/define.h"
#include "content/npcs/shop.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/touch.h"
#include "game/sim/player/worn.h"
#include "game/sim/things/shot.h"

#define GLARE_TICKS 45
#define CHASE_TICKS 70
#define RETRY_TICKS 10
#define AIM_TICKS 24
#define SURFACE_TICKS 50
#define RUN_SPEED FIXED_RATIO(7, 4) // a thief is faster
#define HOP_SPEED FIXED(5)
#define LOB_TICKS 30 // how long a weight is in the air

static void broker_think(Game *game, Thing *broker) {
    if (shops_of(game)->outlawed) {
        broker->kind = THING_BAILIFF;
        broker->untouched = false;
        return;
    }
    if (broker->body.grounded) {
        broker->body.vx = 0;
    }
    broker->resting = broker->body.grounded && ai_on_firm_ground(game, broker);
    const Player *customer = ai_nearest(game, broker, SIGHT_X, SIGHT_Y);
    if (customer) {
        ai_face(broker, &customer->mover.body);
    }
}

// He blames nobody for what a creature or a trap does, and takes no harm from it.
static bool broker_on_blow(Game *game, Thing *broker, Blow *blow) {
    if (blow->damage > 0 && blow->player) {
        shop_wronged(game, broker);
    }
    return shops_of(game)->outlawed;
}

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
    shot_lob(game, bailiff, THING_BRASS_WEIGHT, thief->x - bailiff->body.x,
             thief->y - bailiff->body.y, LOB_TICKS);
    ai_event(game, bailiff, EVENT_WHOOSH);
}

// He is the size of a player, so he fits wherever one stands.
static void end_chase(Game *game, Thing *bailiff, const Body *thief) {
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
        bailiff->timer = thief->grounded ? 1 : RETRY_TICKS; // he lands, or runs on a little
    }
}

static void bailiff_think(Game *game, Thing *bailiff) {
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
            end_chase(game, bailiff, thief);
        } else {
            chase(bailiff, thief);
        }
    } else if (due) {
        if (bailiff->phase == BAILIFF_AIMING) {
            lob(game, bailiff, thief);
        }
        begin(bailiff, BAILIFF_CHASING, CHASE_TICKS);
    }
    bailiff->pose = bailiff->phase;
}

static bool bailiff_on_blow(Game *game, Thing *bailiff, Blow *blow) {
    (void)game, (void)blow;
    return bailiff->phase != BAILIFF_SURFACING;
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

DEFINE_KIND(BROKER) = {
    .text = {.name = "PAWNBROKER",
             .entry = "PRESS {UP} AT A WARE TO BUY IT. HE HAS COUSINS ON EVERY FLOOR."},
    .rules = {.size_px = {10, 14},
              .health = 12,
              .worth = 20000,
              .traits = TRAIT_LIVING | TRAIT_SELLS,
              .think = broker_think,
              .on_blow = broker_on_blow},
    .look = {.sprite = SPRITE_BROKER, .poses = {2}, .frame_ticks = 40, .light_px = 56},
};

DEFINE_KIND(BAILIFF) = {
    .text = {.name = "BAILIFF",
             .epitaph = "REPOSSESSED",
             .entry = "LOBS HIS WEIGHTS, DIGS AFTER YOU, AND SEIZES GEAR BY TOUCH."},
    .rules = {.size_px = {10, 14},
              .health = 12,
              .damage = 1,
              .worth = 20000,
              .traits = CREATURE | TRAIT_SHOUTS,
              .think = bailiff_think,
              .on_blow = bailiff_on_blow,
              .on_touch = bailiff_on_touch},
    .look = {.sprite = SPRITE_BROKER, .frame = 2, .poses = {1, 1, 2, 1, 2}, .frame_ticks = 5},
    .shout = {.words = "THIEF!", .pose = BAILIFF_GLARING, .height_px = 30, .angry = true},
};

DEFINE_KIND(BRASS_WEIGHT) = {
    .text = {.name = "BRASS WEIGHT", .epitaph = "WEIGHED AND FOUND WANTING"},
    .rules = {.size_px = {6, 6}, .damage = 2, .traits = SHOT},
    .look = {.sprite = SPRITE_BRASS_WEIGHT},
};
