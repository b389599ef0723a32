// An explorer: a mover, and what they carry.
#pragma once

#include "game/sim/input.h"
#include "game/sim/things/thing.h"

typedef enum { PLAYER_ABSENT, PLAYER_ALIVE, PLAYER_DEAD, PLAYER_EXITED } PlayerStatus;

typedef enum {
    CAUSE_NONE,
    CAUSE_FALL,
    CAUSE_SPIKES,
    CAUSE_LAVA,
    CAUSE_FIRE,
    CAUSE_CRUSHED,
    CAUSE_BLAST,
    CAUSE_WHIP,
    CAUSE_STOMP,
    CAUSE_GAVE_UP,
    CAUSE_COUNT
} Cause;

// To blame a thing, add its kind to this.
#define CAUSE_THING ((int)CAUSE_COUNT)

// A player who has been idle this long may have gone, and is not waited for.
#define IDLE_TICKS (20 * TICKS_PER_SECOND)

#define WHIP_TICKS 24        // `whip_ticks` counts down from this
#define WHIP_STRIKE_TICKS 18 // the wind-up ends, and the lash begins, here
#define WHIP_SLACK_TICKS 9   // and here it ends, which leaves an opening before the next
#define LOOK_TICKS 20        // how long up or down is held before the camera follows

// Where a dead player is while they haunt the living.
typedef struct {
    Fixed x, y;
    int16_t vx, vy;
    int8_t facing;
    uint8_t gust_ticks;
    uint8_t give_up_ticks; // how long jump has been held, since a press made while they may give up
    uint8_t unused;
} Ghost;

#define MAX_WORN 64

// What a player wears: see game/sim/player/worn.h.
typedef struct {
    uint64_t gear; // a bit for each piece
    // All of this is zero again whenever they stand, hang, climb or swim.
    struct {
        uint8_t used[MAX_WORN]; // a byte for each piece's own use
        uint8_t dash_ticks;     // left of a dash, which another move in the air cuts short
        bool soaring;           // jump was pressed in mid-air, and is still held
        bool diving;            // they stomp twice as hard
        uint8_t tool_lifts;     // how often a tool has lifted them
        uint8_t unused[4];
    } air;
} Worn;

typedef struct {
    Worn worn;
    Mover mover;
    Ghost ghost;
    uint32_t gold;
    ThingId held;
    Input input;                         // this tick's
    uint16_t idle_ticks;                 // since the last input of any kind
    uint16_t status_ticks;               // since `status` changed; stops at its limit
    uint16_t warp_x, warp_y;             // the tile that they will be in on the next tick, or 0
    uint16_t cause, burn_cause;          // of the latest harm, and of the fire that they are on
    ThingKind reading;                   // the kind whose text they are being shown
    ThingKind brought, brought_contents; // the thing carried through the exit
    uint8_t status;
    uint8_t health, bombs, ropes;
    uint8_t whip_ticks;
    uint8_t throw_ticks;  // the follow-through
    uint8_t stun_ticks;   // the controls do nothing
    uint8_t shield_ticks; // after harm: blinks, and takes no more
    int8_t look_ticks;    // negative for up; stops at LOOK_TICKS
    uint8_t brought_phase;
    uint8_t burn_ticks;
    uint8_t carrier;    // the number, from 1, of the friend who is carrying them; or 0
    uint8_t tool_ticks; // until a tool can be used again
    uint8_t reading_ticks;
    bool reading_reply; // the text is its `epitaph`, and not its `entry`
    // For the chapter's own rule. Both are 0 as each floor begins.
    uint8_t gauge; // shown as a bar over their head, unless it is 0
    uint8_t rule_state;
    uint8_t unused;
} Player;
