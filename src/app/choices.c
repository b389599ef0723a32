#include "app/choices.h"

#include "app/menu.h"
#include "core/hash.h"

unsigned choices_option(Phrase row) {
    switch (row) {
    case ITEM_SHAKE:
        return OPTION_SHAKE;
    case ITEM_FLASHES:
        return OPTION_FLASHES;
    case ITEM_MUSIC:
        return OPTION_MUSIC;
    case ITEM_SOUND:
        return OPTION_SOUND;
    default:
        return 0;
    }
}

unsigned choices_switch(Phrase row) {
    switch (row) {
    case ITEM_CALM:
        return SWITCH_CALM;
    case ITEM_ASSIST:
        return SWITCH_ASSIST;
    case ITEM_FRIENDLY_FIRE:
        return SWITCH_FRIENDLY_FIRE;
    case ITEM_OVERLAY:
        return SWITCH_OVERLAY;
    default:
        return 0;
    }
}

static bool switched(bool on, Way way) {
    return way == WAY_OTHER ? !on : way == WAY_RIGHT;
}

static void switch_bit(uint8_t *bits, unsigned bit, Way way) {
    *bits = (uint8_t)(switched(*bits & bit, way) ? *bits | bit : *bits & ~bit);
}

static void switch_option(App *app, int player, Option option, Way way) {
    OptionChanges *changes = &app->saves.gathering.options[player];
    switch_bit(&changes->flipped, option, way == WAY_OTHER ? WAY_OTHER : WAY_LEFT);
    if (way != WAY_OTHER) {
        switch_bit(&changes->on, option, way);
        switch_bit(&changes->off, option, -way);
    }
    switch_bit(&app->options_off[player], option, -way);
    app->options_changed = true;
    save_queue_hurry(&app->saves);
}

void choices_adjust(App *app, int player, Phrase row, Way way) {
    if (choices_option(row)) {
        switch_option(app, player, choices_option(row), way);
    } else if (choices_switch(row)) {
        switch_bit(&app->switches, choices_switch(row), way);
    } else if (row == ITEM_FLIP_STICK) {
        switch_bit(&app->stick_flipped, 1U << player, way);
    } else if (row == ITEM_SWAP) {
        switch_bit(&app->swapped, 1U << player, way);
    } else if (row == ITEM_TRACE) {
        app->tracing = switched(app->tracing, way);
    } else if (row == ITEM_FLOOR) {
        const int floors = floor_count(RUN_CAMPAIGN);
        const int by = way == WAY_LEFT ? floors - 1 : 1;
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
    app->first_floor = (uint8_t)int_min(app->first_floor, floor_count(setup.mode));
    setup.seed = take_seed(app);
    setup.floor = app->first_floor;
    setup.practice = app->first_floor > 1;
    menu_show(app, SCREEN_PLAY);
    game_start(&app->game, setup);
    save_queue_begin_run(&app->saves, &(SavedRun){0});
}

// With the settings of the custom run's screen.
static RunSetup setup_for(const App *app, RunMode mode) {
    return (RunSetup){.mode = (uint8_t)mode,
                      .player_count = app->player_count,
                      .calm = app->switches & SWITCH_CALM,
                      .friendly_fire = app->switches & SWITCH_FRIENDLY_FIRE,
                      .assist = app->switches & SWITCH_ASSIST};
}

static Page page_opened_by(Phrase row) {
    static const uint8_t pages[] = {
        [ITEM_JOURNAL] = PAGE_JOURNAL, [ITEM_RECORDS] = PAGE_RECORDS, [ITEM_OPTIONS] = PAGE_OPTIONS,
        [ITEM_SEED] = PAGE_DIGITS,     [ITEM_RESET] = PAGE_CONFIRM,   [ITEM_LAB] = PAGE_LAB};
    return (int)row < COUNT_OF(pages) ? pages[row] : PAGE_MAIN;
}

static bool leaves_run(Phrase row) {
    return row == ITEM_CAMPAIGN || row == ITEM_NEW_RUN || row == ITEM_RETRY || row == ITEM_QUIT ||
           row == ITEM_GIVE_UP;
}

void choices_confirm(App *app, int player, Phrase row) {
    const bool loses_run = app->screen == SCREEN_PAUSE && leaves_run(row);
    const Page page = loses_run ? PAGE_CONFIRM : page_opened_by(row);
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
    case ITEM_CAMPAIGN:
        start_run(app, setup_for(app, RUN_CAMPAIGN));
        break;
    case ITEM_ABYSS:
        start_run(app, setup_for(app, RUN_ABYSS));
        break;
    case ITEM_TUTORIAL:
        start_run(app, setup_for(app, RUN_TUTORIAL));
        break;
    case ITEM_NEW_RUN:
    case ITEM_RETRY:
        app->seed_chosen = row == ITEM_RETRY;
        start_run(app, app->game.run);
        break;
    case ITEM_NETPLAY_TEST:
        menu_show(app, SCREEN_PLAY);
        stress_start(&app->stress, &app->game, take_seed(app));
        break;
    case ITEM_CUSTOM:
        menu_show(app, SCREEN_SEED);
        break;
    case ITEM_RESUME:
        menu_show(app, SCREEN_PLAY);
        break;
    case ITEM_GIVE_UP:
        game_give_up(&app->game);
        break;
    case ITEM_RESET:
        save_queue_reset(app, player);
        break;
    case ITEM_QUIT:
    case ITEM_TITLE:
        save_queue_save_run(&app->saves); // another console may have replaced it since
        menu_show_title(app);
        break;
    default:
        choices_adjust(app, player, row, WAY_OTHER);
        break;
    }
}
