#include "game/app/pads.h"

#define STICK_FULL 127
#define STICK_REST 16 // a worn stick may not go back to 0
#define STICK_WALK 36
#define STICK_RUN 84
#define STICK_VERTICAL 72 // more than sideways needs, so that running does not crouch

#define FACE_BUTTONS (PAD_A | PAD_B | PAD_X | PAD_Y)
#define DIRECTIONS (PAD_UP | PAD_DOWN | PAD_LEFT | PAD_RIGHT)

_Static_assert((int)PAD_UP == MOVE_UP && (int)PAD_DOWN == MOVE_DOWN && (int)PAD_LEFT == MOVE_LEFT &&
                   (int)PAD_RIGHT == MOVE_RIGHT && (int)PAD_A == MOVE_JUMP,
               "the d-pad and A are passed straight through");

// The console gives up as positive for keys, and as negative for a gamepad's stick. Both may be in
// one seat. Keys go straight to the full value, so a push that is ever part way is a real stick's.
static bool is_upside_down(App *app, int player, Pad pad) {
    const uint8_t bit = (uint8_t)(1 << player);
    if (int_abs(pad.stick_y) < STICK_REST) {
        app->real_sticks &= (uint8_t)~bit;
    } else if (int_abs(pad.stick_y) < STICK_FULL) {
        app->real_sticks |= bit;
    }
    return (app->real_sticks ^ app->stick_flipped) & bit;
}

static unsigned stick_buttons(Pad pad, bool upside_down) {
    const int up = upside_down ? -pad.stick_y : pad.stick_y;
    return (pad.stick_x <= -STICK_WALK ? PAD_LEFT : 0U) |
           (pad.stick_x >= STICK_WALK ? PAD_RIGHT : 0U) | (up >= STICK_VERTICAL ? PAD_UP : 0U) |
           (up <= -STICK_VERTICAL ? PAD_DOWN : 0U);
}

static Input input_of(unsigned buttons, Pad pad, bool swapped) {
    const bool leaning = int_abs(pad.stick_x) >= STICK_WALK && int_abs(pad.stick_x) < STICK_RUN &&
                         !(pad.buttons & (PAD_LEFT | PAD_RIGHT));
    return (Input)((buttons & (DIRECTIONS | PAD_A)) |
                   (leaning || (buttons & (PAD_LB | PAD_RB)) ? MOVE_WALK : 0U) |
                   (buttons & (swapped ? PAD_X : PAD_B) ? INPUT_WHIP : 0U) |
                   (buttons & (swapped ? PAD_B : PAD_X) ? INPUT_BOMB : 0U) |
                   (buttons & PAD_Y ? INPUT_ROPE : 0U));
}

// Only a direction that was pressed in a menu repeats, and not one still held from play.
static unsigned repeats(App *app, int player, unsigned pressed) {
    uint8_t *ticks = &app->repeat_ticks[player];
    const unsigned held = app->buttons[player] & DIRECTIONS;
    if (app->screen == SCREEN_PLAY || __builtin_popcount(held) != 1) {
        *ticks = 0;
    } else if (pressed & DIRECTIONS) {
        *ticks = REPEAT_DELAY_TICKS;
    } else if (count_down(ticks)) {
        *ticks = REPEAT_TICKS;
        return held;
    }
    return 0;
}

void pads_read(App *app, const Pad pads[MAX_PLAYERS], unsigned pressed[MAX_PLAYERS],
               Input inputs[MAX_PLAYERS]) {
    const bool in_play = app->screen == SCREEN_PLAY && app->game.phase == PHASE_PLAYING;
    for (int i = 0; i < app->player_count; i++) {
        const unsigned buttons =
            pads[i].buttons | stick_buttons(pads[i], is_upside_down(app, i, pads[i]));
        pressed[i] = buttons & ~(unsigned)app->buttons[i];
        app->buttons[i] = (uint16_t)buttons;
        pressed[i] |= repeats(app, i, pressed[i]);
        // A press that worked a menu must not also throw a bomb, so it is muted until it is let go.
        app->muted[i] = app->buttons[i] & (in_play ? app->muted[i] : FACE_BUTTONS);
        inputs[i] = input_of(buttons & ~(unsigned)app->muted[i], pads[i], app->swapped >> i & 1);
    }
}
