#include "game/app/menus/choices.h"

#include "engine/hash.h"
#include "game/app/menus/menu.h"
#include "game/app/menus/versus_settings.h"
#include "game/chapter.h"
#include "game/sim/player/character.h"
#include "game/sim/versus/versus.h"

unsigned choices_option(Phrase row) {
    switch (row) {
    case MENU_SHAKE:
        return OPTION_SHAKE;
    case MENU_FLASHES:
        return OPTION_FLASHES;
    case MENU_MUSIC:
        return OPTION_MUSIC;
    case MENU_SOUND:
        return OPTION_SOUND;
    default:
        return 0;
    }
}

unsigned choices_switch(Phrase row) {
    switch (row) {
    case MENU_CALM:
        return SWITCH_CALM;
    case MENU_ASSIST:
        return SWITCH_ASSIST;
    case MENU_FRIENDLY_FIRE:
        return SWITCH_FRIENDLY_FIRE;
    case MENU_OVERLAY:
        return SWITCH_OVERLAY;
    default:
        return 0;
    }
}

static bool switched(bool on, Adjustment adjustment) {
    return adjustment == ADJUST_FLIP ? !on : adjustment == ADJUST_RIGHT;
}

static void switch_bit(uint8_t *bits, unsigned bit, Adjustment adjustment) {
    *bits = (uint8_t)(switched(*bits & bit, adjustment) ? *bits | bit : *bits & ~bit);
}

static void switch_option(App *app, int player, Option option, Adjustment adjustment) {
    OptionChanges *changes = &app->saves.gathering.options[player];
    switch_bit(&changes->flipped, option, adjustment == ADJUST_FLIP ? ADJUST_FLIP : ADJUST_LEFT);
    if (adjustment != ADJUST_FLIP) {
        switch_bit(&changes->on, option, adjustment);
        switch_bit(&changes->off, option, -adjustment);
    }
    switch_bit(&app->options_off[player], option, -adjustment);
    app->options_changed = true;
    save_queue_hurry(&app->saves);
}

// Counts in binary, with a digit for each side chapter.
static void step_branch(App *app, Adjustment adjustment) {
    bool carry = true;
    for (int place = 0; place < chapter_count && carry; place++) {
        const Chapter chapter = (Chapter)content_at(chapter_order, place);
        if (chapter_is_side(chapter)) {
            app->branch ^= (ChapterSet)(1U << chapter);
            carry = (app->branch >> chapter & 1) == (adjustment == ADJUST_LEFT);
        }
    }
    app->first_floor = (uint8_t)int_min(app->first_floor, floor_count(RUN_CAMPAIGN, app->branch));
}

void choices_adjust(App *app, int player, Phrase row, Adjustment adjustment) {
    if (app->screen == SCREEN_TITLE && app->page == PAGE_MAIN) {
        const int next = app->characters[player] + character_count + adjustment;
        app->characters[player] = (uint8_t)(next % character_count);
    } else if (choices_option(row)) {
        switch_option(app, player, choices_option(row), adjustment);
    } else if (choices_switch(row)) {
        switch_bit(&app->switches, choices_switch(row), adjustment);
    } else if (row == MENU_FLIP_STICK) {
        switch_bit(&app->stick_flipped, 1U << player, adjustment);
    } else if (row == MENU_SWAP) {
        switch_bit(&app->swapped, 1U << player, adjustment);
    } else if (row == MENU_TRACE) {
        app->tracing = switched(app->tracing, adjustment);
    } else if (versus_settings_has(row)) {
        versus_settings_step(app, row, adjustment == ADJUST_LEFT ? -1 : 1);
    } else if (row == MENU_BRANCH) {
        step_branch(app, adjustment);
    } else if (row == MENU_FLOOR) {
        const int floors = floor_count(RUN_CAMPAIGN, app->branch);
        const int by = adjustment == ADJUST_LEFT ? floors - 1 : 1;
        app->first_floor = (uint8_t)((app->first_floor - 1 + by) % floors + 1);
    }
}

// A chosen seed lasts for one run; "retry" is the way to have it again.
static uint32_t take_seed(App *app) {
    app->chosen_seed = app->seed_chosen ? app->chosen_seed : hash_mix(app->entropy, app->tick);
    app->seed_chosen = false;
    return app->chosen_seed;
}

static void start_run(App *app, RunSetup setup) {
    setup.branch = setup.mode == RUN_CAMPAIGN ? app->branch : USUAL_BRANCH;
    app->first_floor = (uint8_t)int_min(app->first_floor, run_floor_count(&setup));
    setup.seed = take_seed(app);
    setup.floor = app->first_floor;
    setup.practice = app->first_floor > 1;
    menu_show(app, SCREEN_PLAY);
    game_start(&app->game, setup);
    save_queue_begin_run(app, &(SavedRun){0});
}

static void start_match(App *app) {
    menu_show(app, SCREEN_PLAY);
    versus_start(&app->game, take_seed(app), app->versus, app->player_count, app->characters);
    save_queue_begin_run(app, &(SavedRun){0});
}

// With the settings of the title and of the custom run's screen.
static RunSetup setup_for(const App *app, RunMode mode) {
    RunSetup setup = {.mode = (uint8_t)mode,
                      .player_count = app->player_count,
                      .calm = app->switches & SWITCH_CALM,
                      .friendly_fire = app->switches & SWITCH_FRIENDLY_FIRE,
                      .assist = app->switches & SWITCH_ASSIST,
                      .curse_depth = mode == RUN_TUTORIAL ? 0 : app->curse_depth};
    bytes_copy(setup.characters, app->characters, app->player_count);
    return setup;
}

static bool leaves_run(Phrase row) {
    return row == MENU_CAMPAIGN || row == MENU_NEW_RUN || row == MENU_RETRY || row == MENU_QUIT ||
           row == MENU_GIVE_UP;
}

void choices_confirm(App *app, int player, Phrase row) {
    const bool loses_run = app->screen == SCREEN_PAUSE && leaves_run(row);
    const Page page = loses_run || row == MENU_RESET ? PAGE_CONFIRM : pages_opened_by(row);
    if (page == PAGE_MAIN) {
        choices_carry_out(app, player, row);
        return;
    }
    app->page = (uint8_t)page;
    app->cursor = 0;
    app->asked = (uint8_t)row;
    app->confirm_ticks = 0;
    app->menu_owner = (uint8_t)player;
}

void choices_carry_out(App *app, int player, Phrase row) {
    switch (row) {
    case MENU_CAMPAIGN:
        start_run(app, setup_for(app, RUN_CAMPAIGN));
        break;
    case MENU_ABYSS:
        start_run(app, setup_for(app, RUN_ABYSS));
        break;
    case MENU_TUTORIAL:
        start_run(app, setup_for(app, RUN_TUTORIAL));
        break;
    case MENU_NEW_RUN:
    case MENU_RETRY:
        app->seed_chosen = row == MENU_RETRY;
        start_run(app, app->game.run);
        break;
    case MENU_FIGHT:
    case MENU_REMATCH:
        start_match(app);
        break;
    case MENU_NETPLAY_TEST:
        menu_show(app, SCREEN_PLAY);
        stress_start(&app->stress, &app->game, take_seed(app));
        break;
    case MENU_CUSTOM:
        menu_show(app, SCREEN_SEED);
        break;
    case MENU_RESUME:
        menu_show(app, SCREEN_PLAY);
        break;
    case MENU_GIVE_UP:
        game_give_up(&app->game);
        break;
    case MENU_RESET:
        save_queue_reset(app, player);
        break;
    case MENU_QUIT:
    case MENU_TITLE:
        save_queue_save_run(&app->saves); // another console may have replaced it since
        menu_show_title(app);
        break;
    default:
        choices_adjust(app, player, row, ADJUST_FLIP);
        break;
    }
}
