// The game as a native program, for comparing its hashes with the cart's. The
// reference host feeds it on standard input, and it prints what the cart would log.
//
// The input is one byte, the number of players, and then a Tick for each tick.
#include "cart/trace.h"
#include "ffi/zx.h"
#include "game/app/app.h"

#include <stdio.h>

typedef struct {
    struct {
        uint8_t buttons_low, buttons_high;
        int8_t stick_x, stick_y;
        uint8_t unread[4];
    } pads[MAX_PLAYERS];
    uint32_t noise; // what the console's generator gave the cart
} Tick;

static App app;
static Trace trace;

void zx_log(const char *text, uint32_t length) {
    printf("%.*s\n", (int)length, text);
}

uint32_t zx_local_player_mask(void) {
    return (1U << app.player_count) - 1;
}

static void step(const Tick *tick) {
    Pad pads[MAX_PLAYERS] = {0};
    for (int i = 0; i < app.player_count; i++) {
        pads[i].buttons = (uint16_t)(tick->pads[i].buttons_low | tick->pads[i].buttons_high << 8);
        pads[i].stick_x = tick->pads[i].stick_x;
        pads[i].stick_y = tick->pads[i].stick_y;
    }
    app_step(&app, pads, tick->noise);
    for (unsigned left = app.reports; left; left &= left - 1) {
        char line[REPORT_MAX_LENGTH];
        zx_log(line, (uint32_t)app_report_text(&app, left & -left, line));
    }
    trace_step(&trace, &app, pads, &(TraceRegion){0});
}

int main(void) {
    const int players = getchar();
    if (players < 1 || players > MAX_PLAYERS) {
        fprintf(stderr, "run: the first byte must be the number of players\n");
        return 2;
    }
    app_start(&app, players);
    Tick tick;
    while (fread(&tick, sizeof tick, 1, stdin) == 1) {
        step(&tick);
    }
    return 0;
}
