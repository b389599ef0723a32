// What happened during a tick. The simulation only lists events; particles,
// shake and sound are made from them, and nothing in the game reads them back.
#pragma once

#include "engine/fixed.h"

typedef enum {
    // `value` is the player.
    EVENT_JUMP,
    EVENT_LAND,
    EVENT_HARD_LANDING,
    EVENT_STEP,
    EVENT_GRAB, // a ledge, ladder or rope
    EVENT_CLIMB,
    EVENT_SWIM_STROKE,
    EVENT_WHIP,
    EVENT_STOMP,
    EVENT_HURT,
    EVENT_DEATH,
    EVENT_REVIVE,
    EVENT_PICK_UP,
    EVENT_THROW,
    EVENT_EMPTY_HANDED, // no bomb or rope left
    EVENT_ROPE_THROW,
    EVENT_DOOR,
    EVENT_CHECKPOINT,
    EVENT_PURCHASE, // their `reading` is the ware
    // `value` is a ThingKind.
    EVENT_HIT,
    EVENT_KILL,
    EVENT_BOUNCE,
    EVENT_BREAK,   // a pot, crate or dart
    EVENT_COLLECT, // treasure, a supply, a key, or an idol brought to the exit
    // `value` is the TileKind that went.
    EVENT_DIG,
    EVENT_GATE_OPENS,
    // `value` is the seconds left.
    EVENT_COUNTDOWN,
    // `value` is the links so far.
    EVENT_CHAIN,
    // No value.
    EVENT_SPLASH,
    EVENT_FUSE, // each time a lit bomb flashes
    EVENT_BLAST,
    EVENT_ROPE_CATCH,
    EVENT_DART,
    EVENT_IDOL_TAKEN,
    EVENT_RUMBLE,  // a boulder is coming, or rolling
    EVENT_CRASH,   // a boulder or a crusher strikes rock
    EVENT_CRUMBLE, // a crumbling tile starts to give
    EVENT_IGNITE,
    EVENT_SIZZLE,
    // Noises for any behaviour, the first few warnings. `value`, a ThingKind, sets the pitch.
    EVENT_FLUTTER,
    EVENT_CHIRP,
    EVENT_HISS,
    EVENT_GROWL,
    EVENT_RATTLE,
    EVENT_CHARGE_UP,
    EVENT_ALARM,
    EVENT_ROAR,
    EVENT_LEAP,
    EVENT_SPIT,
    EVENT_ZAP,
    EVENT_GUNSHOT,
    EVENT_WHOOSH,
    EVENT_SNAP,
    EVENT_THUD,
    EVENT_CLANK, // a blow that did nothing
    EVENT_SHATTER,
    EVENT_SPRING,
    EVENT_VANISH,
    EVENT_CHIME,
    EVENT_CRY,  // for help
    EVENT_TOLL, // the floor's time is running out
    // No value and no place.
    EVENT_FLOOR_START,
    EVENT_RUN_OVER,
    EVENT_MENU_MOVE,
    EVENT_MENU_CONFIRM,
    EVENT_KIND_COUNT
} EventKind;

static inline bool event_is_noise(EventKind kind) {
    return kind >= EVENT_FLUTTER && kind <= EVENT_TOLL;
}

// Only these may announce an attack, since the mixer lets nothing drown them.
static inline bool event_is_warning(EventKind kind) {
    return kind == EVENT_CRUMBLE || (kind >= EVENT_FLUTTER && kind <= EVENT_ROAR);
}

typedef struct {
    uint16_t kind, value;
    int16_t x_px, y_px;
} Event;

#define MAX_EVENTS 42

typedef struct {
    Event list[MAX_EVENTS];
    int32_t count;
    uint8_t unused[4];
} Events;

// Past half full, EVENT_DIG and EVENT_CHAIN are dropped; when full, everything is.
static inline void events_add(Events *events, EventKind kind, int value, Fixed x, Fixed y) {
    if (events->count < (kind == EVENT_DIG || kind == EVENT_CHAIN ? MAX_EVENTS / 2 : MAX_EVENTS)) {
        events->list[events->count++] = (Event){.kind = (uint16_t)kind,
                                                .value = (uint16_t)value,
                                                .x_px = (int16_t)fixed_floor(x),
                                                .y_px = (int16_t)fixed_floor(y)};
    }
}
