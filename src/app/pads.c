#include "app/pads.h"

// Out of 127.
#define STICK_WALK 36
#define STICK_RUN 84
#define STICK_VERTICAL 72 // more than sideways needs, so that running does not crouch

#define FACE_BUTTONS (PAD_A | PAD_B | PAD_X | PAD_Y)

_Static_assert((int)PAD_UP == MOVE_UP && (int)PAD_DOWN == MOVE_DOWN && (int)PAD_LEFT == MOVE_LEFT &&
                   (int)PAD_RIGHT == MOVE_RIGHT && (int)PAD_A == MOVE_JUMP,
               "the d-pad and A are passed straight through");

static unsigned stick_buttons(Pad pad, bool flipped) {
    const int up = flipped ? -pad.stick_y : pad.stick_y;
    return (pad.stick_x <= -STICK_WALK ? PAD_LEFT : 0U) |
           (pad.stick_x >= STICK_WALK ? PAD_RIGHT : 0U) | (up >= STICK_VERTICAL ? PAD_UP : 0U) |
           (up <= -STICK_VERTICAL ? PAD_DOWN : 0U);
}

static Input input_of(unsigned buttons, Pad pad, bool swapped) {
    const bool leaning = int_abs(pad.stick_x) >= STICK_WALK && int_abs(pad.stick_x) < STICK_RUN &&
                         !(pad.buttons & (PAD_LEFT | PAD_RIGHT));
    return (Input)((buttons & (PAD_UP | PAD_DOWN | PAD_LEFT | PAD_RIGHT | PAD_A)) |
                   (leaning || (buttons & (PAD_LB | PAD_RB)) ? MOVE_WALK : 0U) |
                   (buttons & (swapped ? PAD_X : PAD_B) ? INPUT_WHIP : 0U) |
                   (buttons & (swapped ? PAD_B : PAD_X) ? INPUT_BOMB : 0U) |
                   (buttons & PAD_Y ? INPUT_ROPE : 0U));
}

void pads_read(App *app, const Pad pads[MAX_PLAYERS], unsigned pressed[MAX_PLAYERS],
               Input inputs[MAX_PLAYERS]) {
    for (int i = 0; i < app->player_count; i++) {
        const unsigned buttons =
            pads[i].buttons | stick_buttons(pads[i], app->stick_flipped >> i & 1);
        pressed[i] = buttons & ~(unsigned)app->buttons[i];
        app->buttons[i] = (uint16_t)buttons;
        // A press that worked a menu must not also throw a bomb, so it stays muted until it is let
        // go.
        const bool in_play = app->screen == SCREEN_PLAY && app->game.phase == PHASE_PLAYING;
        app->muted[i] = app->buttons[i] & (in_play ? app->muted[i] : FACE_BUTTONS);
        inputs[i] = input_of(buttons & ~(unsigned)app->muted[i], pads[i], app->swapped >> i & 1);
    }
}
