// Plummet starts here. The console calls init() once, update() for every tick
// and render() for every frame. In netplay it also copies all of linear memory
// after each tick, and goes back to a copy whenever it has guessed a remote
// player's input wrongly. Three rules follow, and this file keeps them.
//
// 1. Memory is small, because its size is the cost of rollback. Art, sound and
//    rooms stay outside it (engine/rom.h), and only the part of a floor that is
//    near a player is in it (engine/world/chunk_stream.h).
// 2. All state is in one root, and update() changes it by the inputs alone.
//    render() only reads, so it does not matter how often it runs, or for whom.
// 3. Dead stack is copied and compared too, so each export wipes it before returning.
#include "cart/saves.h"
#include "cart/trace.h"
#include "cart/watches.h"
#include "ffi/rom.h"
#include "ffi/zx.h"
#include "game/app/app.h"
#include "game/sim/content_cache.h"
#include "present/audio/audio.h"
#include "present/fx/fx.h"
#include "present/view.h"

typedef struct {
    App app;     // menus and the game: all that the hash covers
    Fx fx;       // particles and cameras, stepped from the game's events
    Audio audio; // what is playing on each channel, likewise
    Trace trace; // the inputs that the desync trace has yet to log
} State;

// init() unpacks each texture and sound into `scratch`, and then the state takes the same bytes.
static union {
    State state;
    uint8_t scratch[SCRATCH_BYTES];
} root;

// The stack is the lowest memory, so that an overflow traps. The exports keep
// nothing on it: their work is in functions that cannot be inlined.
static void wipe_stack(void) {
#ifndef KEEP_STACK
    // In C, address 0 is a null pointer, so this has to be the instruction itself.
    __asm__ volatile("i32.const 0\ni32.const 0\ni32.const %0\nmemory.fill 0" ::"i"(STACK_BYTES)
                     : "memory");
#endif
}

static bool channel_is_heard(int channel) {
    return saves_allow_channel(&root.state.app, channel);
}

static int8_t stick_steps(float axis) {
    return (int8_t)(axis * 127.0F + (axis < 0 ? -0.5F : 0.5F)); // exactly what the pad sent
}

NO_INLINE static void load(void) {
    view_load(root.scratch);
    audio_load(root.scratch);
    content_cache_load();
    ZERO(root);
    app_start(&root.state.app, (int)zx_player_count());
    watches_register(&root.state.app);
}

NO_INLINE static void step(State *state) {
    App *app = &state->app;
    Pad pads[MAX_PLAYERS] = {0};
    for (uint32_t i = 0; i < app->player_count; i++) {
        pads[i].buttons = (uint16_t)zx_buttons_held(i);
        pads[i].stick_x = stick_steps(zx_left_stick_x(i));
        pads[i].stick_y = stick_steps(zx_left_stick_y(i));
    }
    app_step(app, pads, (uint32_t)zx_console_random_range(0, INT32_MAX));
    saves_continue(app);
    fx_step(&state->fx, app);
    audio_step(&state->audio, app, channel_is_heard);
    saves_step(app);

    for (unsigned left = app->reports; left; left &= left - 1) {
        char line[REPORT_MAX_LENGTH];
        zx_log(line, (uint32_t)app_report_text(app, left & -left, line));
    }
    const TraceRegion others[] = {
        {"fx", &state->fx, sizeof state->fx}, {"audio", &state->audio, sizeof state->audio}, {0}};
    trace_step(&state->trace, app, pads, others);
}

NO_INLINE static void draw(const State *state) {
    view_draw(&state->app, &state->fx);
    trace_frame(&state->trace, &state->app);
}

ZX_EXPORT(init) void cart_init(void) {
    load();
    wipe_stack();
}

ZX_EXPORT(update) void cart_update(void) {
    step(&root.state);
    wipe_stack();
}

ZX_EXPORT(render) void cart_render(void) {
    draw(&root.state);
    wipe_stack();
}
