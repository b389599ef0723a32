// The App wraps the game: it reads the pads, runs the menus, and queues what is to be saved. It and
// all that it holds are the same on every peer.
#pragma once

#include "game/app/day.h"
#include "game/app/demo.h"
#include "game/app/saves/save_queue.h"
#include "game/app/stress.h"

// The console's button bits.
enum {
    PAD_UP = 1 << 0,
    PAD_DOWN = 1 << 1,
    PAD_LEFT = 1 << 2,
    PAD_RIGHT = 1 << 3,
    PAD_A = 1 << 4,
    PAD_B = 1 << 5,
    PAD_X = 1 << 6,
    PAD_Y = 1 << 7,
    PAD_LB = 1 << 8,
    PAD_RB = 1 << 9,
    PAD_L3 = 1 << 10,
    PAD_R3 = 1 << 11,
    PAD_START = 1 << 12,
    PAD_SELECT = 1 << 13,
    PAD_CONFIRM = PAD_A | PAD_START,
};

typedef struct {
    uint16_t buttons;
    int8_t stick_x, stick_y; // -127 to 127; game/app/pads.c says which way is up
} Pad;

typedef enum {
    SCREEN_TITLE, // a menu, over a floor that nobody is in (`game.run.player_count` is 0); or a
                  // demo
    SCREEN_SEED,  // the menu for a custom run, over the same
    SCREEN_PLAY,
    SCREEN_PAUSE, // a menu, over the stopped game
    SCREEN_RECAP, // a menu, over a game that is lost or won
} Screen;

// What a screen's menu has opened: nothing, or a PAGE of this table.
typedef enum {
    PAGE_MAIN,
#define SCREEN(...)
#define PAGE(name, ...) PAGE_##name,
#include "game/app/menus/pages.def"
    PAGE_COUNT
} Page;

// Settings that the whole party shares, until power-off.
typedef enum {
    SWITCH_CALM = 1 << 0,
    SWITCH_ASSIST = 1 << 1,
    SWITCH_FRIENDLY_FIRE = 1 << 2,
    SWITCH_OVERLAY = 1 << 3,
} Switch;

// Two people can compare these by eye. One is taken every second while they are on show.
#define RECENT_HASHES 6
typedef struct {
    uint32_t tick, hash; // as the log would give them; tick 0 is none
} TickHash;

// A line for the console's log.
typedef enum {
    REPORT_FLOOR = 1,
    REPORT_SYNC = 2,
    REPORT_DEATH = 4,
    REPORT_WIN = 8,
    REPORT_ROUND = 16,
} Report;

typedef struct App {
    uint32_t tick;    // 1 during the first update
    uint32_t entropy; // stirred every tick; fresh runs take their seed from it
    uint32_t chosen_seed;
    uint16_t screen_ticks; // since `screen` changed; stops at its limit
    ChapterSet branch;     // of the next run, if it starts below a fork

    uint16_t cursor;                   // the chosen row, digit or entry of the open page
    uint16_t buttons[MAX_PLAYERS];     // this tick's, with the stick as the d-pad
    uint16_t muted[MAX_PLAYERS];       // buttons held since a menu, which the game must not see
    uint8_t repeat_ticks[MAX_PLAYERS]; // until a direction held in a menu acts again, or 0
    uint8_t lessons[MAX_PLAYERS];      // the Lessons that each has shown since power-on
    uint8_t options_off[MAX_PLAYERS];  // since power-on, for a player whose save cannot be written
    uint8_t characters[MAX_PLAYERS];   // who each will be in the next run
    uint8_t curse_depth;               // of the next run
    VersusSetup versus;                // of the next match
    Date date;                         // as last dialled
    uint8_t player_count;
    uint8_t screen, page;
    uint8_t menu_owner;    // who paused, or opened PAGE_CONFIRM: only they can work it
    uint8_t asked;         // the row that opened PAGE_CONFIRM
    uint8_t confirm_ticks; // how long Y has been held there
    uint8_t early_taps;    // presses of A while the recap is still appearing
    uint8_t swapped;       // a bit for each player who whips with X and bombs with B
    uint8_t real_sticks;   // a bit for each whose present push is a gamepad's, and not a key's
    uint8_t stick_flipped; // a bit for each who has asked for up and down the other way round
    uint8_t switches;
    uint8_t first_floor;  // of the next run
    uint8_t reports;      // this tick's
    uint8_t phase_shown;  // the game's, as of the last tick
    bool options_changed; // on this tick
    bool tracing;         // the cart logs every tick's inputs and hashes
    bool seed_chosen;     // the next run uses `chosen_seed`
    bool continue_asked;  // Y has been pressed on the title, and a write may still be on its way
    bool continue_due;    // on this tick only, the saved run is to be given to app_continue()
    Stress stress;
    Demo demo;
    uint8_t unused[4];
    TickHash recent_hashes[RECENT_HASHES]; // the newest first
    Chronicle chronicle;
    SaveQueue saves;
    Game game;
} App;

// `app` must be all zero.
void app_start(App *app, int player_count);

// Advances one tick. `noise` is a draw from the console's own generator.
void app_step(App *app, const Pad pads[MAX_PLAYERS], uint32_t noise);

// Resumes a saved run, unless it is for another number of players.
void app_continue(App *app, const SavedRun *run);

// A hash of all that decides the future: everything but the events and the chunk cache.
uint32_t app_hash(const App *app);

// False of the title's scenery and its demos.
static inline bool app_has_run(const App *app) {
    return app->game.run.player_count > 0 && !app->demo.playing;
}

static inline bool app_shows_hashes(const App *app) {
    return app->stress.running || (app->switches & SWITCH_OVERLAY);
}

// Writes one report, without a newline or terminator, and returns its length.
#define REPORT_MAX_LENGTH 96
int app_report_text(const App *app, Report report, char text[REPORT_MAX_LENGTH]);
