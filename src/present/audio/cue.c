// To give an event a sound: write a recipe in assets/sounds/ and name it in a row here.
#include "present/audio/cue.h"

#include "game/sim/things/kind.h"

// Never hard to one side, which is tiring in headphones.
#define WIDEST_PAN (PAN_FULL * 3 / 4)
#define PX_PER_PAN_STEP (2 * TILE_PX)

typedef enum { CARRIES_NEAR, CARRIES_FAR, CARRIES_EVERYWHERE } Carries;

typedef struct {
    uint8_t sound, priority, carries;
} CueDef;

#define CUE(name, rank, range)                                                                     \
    {.sound = SOUND_##name, .priority = PRIORITY_##rank, .carries = CARRIES_##range}

static const CueDef cue_defs[] = {
    [EVENT_JUMP] = CUE(JUMP, ACTION, NEAR),
    [EVENT_LAND] = CUE(LAND, TEXTURE, NEAR),
    [EVENT_HARD_LANDING] = CUE(HARD_LANDING, OUTCOME, NEAR),
    [EVENT_STEP] = CUE(STEP, TEXTURE, NEAR),
    [EVENT_GRAB] = CUE(LEDGE_GRAB, ACTION, NEAR),
    [EVENT_CLIMB] = CUE(CLIMB, TEXTURE, NEAR),
    [EVENT_SWIM_STROKE] = CUE(SWIM_STROKE, TEXTURE, NEAR),
    [EVENT_WHIP] = CUE(WHIP, ACTION, NEAR),
    [EVENT_STOMP] = CUE(STOMP, OUTCOME, NEAR),
    [EVENT_HURT] = CUE(HURT, DANGER, NEAR),
    [EVENT_DEATH] = CUE(DEATH, STORY, NEAR),
    [EVENT_REVIVE] = CUE(REVIVE, OUTCOME, NEAR),
    [EVENT_PICK_UP] = CUE(PICK_UP, ACTION, NEAR),
    [EVENT_THROW] = CUE(THROW, ACTION, NEAR),
    [EVENT_EMPTY_HANDED] = CUE(EMPTY_HANDED, ACTION, NEAR),
    [EVENT_ROPE_THROW] = CUE(ROPE_THROW, ACTION, NEAR),
    [EVENT_DOOR] = CUE(DOOR, OUTCOME, NEAR),
    [EVENT_CHECKPOINT] = CUE(CHECKPOINT, OUTCOME, NEAR),
    [EVENT_HIT] = CUE(HIT, OUTCOME, NEAR),
    [EVENT_KILL] = CUE(CREATURE_KILLED, OUTCOME, NEAR),
    [EVENT_BOUNCE] = CUE(BOUNCE, TEXTURE, NEAR),
    [EVENT_BREAK] = CUE(POT_BREAKS, OUTCOME, NEAR),
    [EVENT_COLLECT] = CUE(GOLD, OUTCOME, NEAR),
    [EVENT_DIG] = CUE(RUBBLE, TEXTURE, NEAR),
    [EVENT_GATE_OPENS] = CUE(GATE_OPENS, OUTCOME, FAR),
    [EVENT_COUNTDOWN] = CUE(COUNTDOWN_TICK, DANGER, EVERYWHERE),
    [EVENT_CHAIN] = CUE(CHIME, TEXTURE, NEAR),
    [EVENT_SPLASH] = CUE(SPLASH, ACTION, NEAR),
    [EVENT_FUSE] = CUE(FUSE, WARNING, NEAR),
    [EVENT_BLAST] = CUE(BLAST, DANGER, FAR),
    [EVENT_ROPE_CATCH] = CUE(ROPE_CATCHES, ACTION, NEAR),
    [EVENT_DART] = CUE(DART_FIRES, WARNING, NEAR),
    [EVENT_IDOL_TAKEN] = CUE(IDOL, DANGER, FAR),
    [EVENT_RUMBLE] = CUE(BOULDER_RUMBLE, WARNING, FAR),
    [EVENT_CRASH] = CUE(BOULDER_CRASH, DANGER, FAR),
    [EVENT_CRUMBLE] = CUE(CRUMBLE, WARNING, NEAR),
    [EVENT_IGNITE] = CUE(IGNITE, DANGER, NEAR),
    [EVENT_SIZZLE] = CUE(SIZZLE, OUTCOME, NEAR),
    [EVENT_FLUTTER] = CUE(FLUTTER, WARNING, NEAR),
    [EVENT_CHIRP] = CUE(CHIRP, WARNING, NEAR),
    [EVENT_HISS] = CUE(HISS, WARNING, NEAR),
    [EVENT_GROWL] = CUE(GROWL, WARNING, NEAR),
    [EVENT_RATTLE] = CUE(RATTLE, WARNING, NEAR),
    [EVENT_CHARGE_UP] = CUE(CHARGE_UP, WARNING, NEAR),
    [EVENT_ALARM] = CUE(ALARM, WARNING, FAR),
    [EVENT_ROAR] = CUE(ROAR, WARNING, FAR),
    [EVENT_LEAP] = CUE(LEAP, OUTCOME, NEAR),
    [EVENT_SPIT] = CUE(SPIT, DANGER, NEAR),
    [EVENT_ZAP] = CUE(ZAP, DANGER, NEAR),
    [EVENT_GUNSHOT] = CUE(GUNSHOT, DANGER, FAR),
    [EVENT_WHOOSH] = CUE(WHOOSH, DANGER, NEAR),
    [EVENT_SNAP] = CUE(SNAP, DANGER, NEAR),
    [EVENT_THUD] = CUE(THUD, OUTCOME, NEAR),
    [EVENT_CLANK] = CUE(CLANK, OUTCOME, NEAR),
    [EVENT_SHATTER] = CUE(SHATTER, OUTCOME, NEAR),
    [EVENT_SPRING] = CUE(SPRING, ACTION, NEAR),
    [EVENT_VANISH] = CUE(VANISH, OUTCOME, NEAR),
    [EVENT_CHIME] = CUE(CHIME, OUTCOME, NEAR),
    [EVENT_PURCHASE] = CUE(PURCHASE, OUTCOME, NEAR),
    [EVENT_CRY] = CUE(CRY, OUTCOME, FAR),
    [EVENT_TOLL] = CUE(TOLL, STORY, EVERYWHERE),
    [EVENT_FLOOR_START] = CUE(FLOOR_START, STORY, EVERYWHERE),
    [EVENT_RUN_OVER] = CUE(GAME_OVER, STORY, EVERYWHERE),
    [EVENT_MENU_MOVE] = CUE(MENU_MOVE, STORY, EVERYWHERE),
    [EVENT_MENU_CONFIRM] = CUE(MENU_CONFIRM, STORY, EVERYWHERE),
};
_Static_assert(COUNT_OF(cue_defs) == EVENT_KIND_COUNT, "an event lacks its row");

static uint8_t sound_for(const Game *game, const Event *event) {
    if (event->kind == EVENT_BREAK && kind_sounds(event->value).broken) {
        return (uint8_t)kind_sounds(event->value).broken;
    }
    if (event->kind == EVENT_COLLECT && kind_sounds(event->value).collected) {
        return (uint8_t)kind_sounds(event->value).collected;
    }
    if (event->kind == EVENT_RUN_OVER && game->phase == PHASE_WON) {
        return SOUND_VICTORY;
    }
    return cue_defs[event->kind].sound;
}

// Within 7% of the true distance, without a square root.
static int distance_px(int dx, int dy) {
    return int_max(int_abs(dx), int_abs(dy)) + int_min(int_abs(dx), int_abs(dy)) * 3 / 8;
}

Cue cue_for_event(const Game *game, const Event *event) {
    const CueDef *def = &cue_defs[event->kind];
    Cue cue = {.sound = sound_for(game, event), .priority = def->priority, .volume = VOLUME_FULL};
    if (event_is_noise(event->kind)) {
        cue.speaker = (uint16_t)content_place(&kind_rows[event->value]);
    }
    if (def->carries == CARRIES_EVERYWHERE) {
        return cue;
    }
    const int reach_px = def->carries == CARRIES_FAR ? 2 * CUE_REACH_PX : CUE_REACH_PX;
    int nearest_px = reach_px;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Body *body = &game->players[i].mover.body;
        const int dx = event->x_px - fixed_floor(body->x);
        const int apart_px = distance_px(dx, event->y_px - fixed_floor(body->y));
        if (game->players[i].status != PLAYER_ABSENT && apart_px < nearest_px) {
            nearest_px = apart_px;
            cue.pan = (int8_t)int_clamp(dx / PX_PER_PAN_STEP, -WIDEST_PAN, WIDEST_PAN);
        }
    }
    const int volume = VOLUME_FULL * (reach_px - nearest_px) / (reach_px - CUE_CLOSE_PX);
    cue.volume = (uint8_t)int_min(volume, VOLUME_FULL);
    return cue;
}
