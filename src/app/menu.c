#include "app/menu.h"

#include "core/hash.h"

#define TITLE_SEED 0x0CA7E5U
#define SEED_DIGITS 8
#define TAPS_THROUGH_GUARD 3

typedef enum {
    ITEM_END,
    ITEM_CAMPAIGN,
    ITEM_ABYSS,
    ITEM_TUTORIAL,
    ITEM_SEED,
    ITEM_CALM,
    ITEM_RESUME,
    ITEM_NEW_RUN,
    ITEM_RETRY,
    ITEM_FLIP_STICK,
    ITEM_GIVE_UP,
    ITEM_TITLE,
} Item;

// The first item of each is the one that A alone should give.
static const uint8_t menus[][6] = {
    [SCREEN_TITLE] = {ITEM_CAMPAIGN, ITEM_ABYSS, ITEM_TUTORIAL, ITEM_SEED, ITEM_CALM},
    [SCREEN_PAUSE] = {ITEM_RESUME, ITEM_RETRY, ITEM_NEW_RUN, ITEM_FLIP_STICK, ITEM_GIVE_UP},
    [SCREEN_RECAP] = {ITEM_NEW_RUN, ITEM_RETRY, ITEM_TITLE},
};

int app_menu_length(const App *app) {
    int length = 0;
    while (menus[app->screen][length] != ITEM_END) {
        length++;
    }
    return length;
}

const char *app_menu_label(const App *app, int row) {
    static const char *const labels[] = {
        [ITEM_CAMPAIGN] = "DESCEND",
        [ITEM_ABYSS] = "THE ABYSS",
        [ITEM_TUTORIAL] = "LEARN THE ROPES",
        [ITEM_RESUME] = "RESUME",
        [ITEM_NEW_RUN] = "NEW RUN",
        [ITEM_RETRY] = "RETRY THIS SEED",
        [ITEM_FLIP_STICK] = "FLIP MY STICK",
        [ITEM_GIVE_UP] = "GIVE UP",
        [ITEM_TITLE] = "TITLE",
    };
    const Item item = menus[app->screen][row];
    if (item == ITEM_SEED) {
        return app->seed_chosen ? "SEED: CHOSEN" : "SEED: RANDOM";
    }
    if (item == ITEM_CALM) {
        return app->calm ? "CALM: ON" : "CALM: OFF";
    }
    return labels[item];
}

void menu_show(App *app, Screen screen) {
    app->screen = (uint8_t)screen;
    app->screen_ticks = 0;
    app->cursor = 0;
    app->early_taps = 0;
}

void menu_show_title(App *app) {
    menu_show(app, SCREEN_TITLE);
    game_start(&app->game, (RunSetup){.seed = TITLE_SEED, .floor = 1});
}

// A chosen seed lasts for one run; "retry" is the way to have it again.
static void start_run(App *app, RunMode mode) {
    const uint32_t seed = app->seed_chosen ? app->chosen_seed : hash_mix(app->entropy, app->tick);
    app->chosen_seed = seed;
    app->seed_chosen = false;
    menu_show(app, SCREEN_PLAY);
    game_start(&app->game, (RunSetup){.seed = seed,
                                      .floor = 1,
                                      .mode = (uint8_t)mode,
                                      .player_count = app->player_count,
                                      .calm = app->calm});
}

static void choose(App *app, int player, Item item) {
    const RunMode mode = app->game.run.mode;
    switch (item) {
    case ITEM_CAMPAIGN:
        start_run(app, RUN_CAMPAIGN);
        break;
    case ITEM_ABYSS:
        start_run(app, RUN_ABYSS);
        break;
    case ITEM_TUTORIAL:
        start_run(app, RUN_TUTORIAL);
        break;
    case ITEM_NEW_RUN:
        start_run(app, mode == RUN_ABYSS ? RUN_ABYSS : RUN_CAMPAIGN);
        break;
    case ITEM_RETRY:
        app->seed_chosen = true;
        start_run(app, mode);
        break;
    case ITEM_SEED:
        menu_show(app, SCREEN_SEED);
        break;
    case ITEM_CALM:
        app->calm = !app->calm;
        break;
    case ITEM_FLIP_STICK:
        app->stick_flipped ^= (uint8_t)(1 << player);
        menu_show(app, SCREEN_PLAY);
        break;
    case ITEM_GIVE_UP:
        game_give_up(&app->game);
        break;
    case ITEM_TITLE:
        menu_show_title(app);
        break;
    case ITEM_RESUME:
    case ITEM_END:
        menu_show(app, SCREEN_PLAY);
        break;
    }
}

static int axis_of(unsigned pressed, unsigned negative, unsigned positive) {
    return ((pressed & positive) != 0) - ((pressed & negative) != 0);
}

// Up and down turn a digit; A or Start keeps the seed, and B goes back to random ones.
static void edit_seed(App *app, unsigned pressed) {
    const int shift = 4 * (SEED_DIGITS - 1 - app->cursor);
    const uint32_t digit =
        (app->chosen_seed >> shift) + (uint32_t)axis_of(pressed, PAD_DOWN, PAD_UP);
    app->chosen_seed = (app->chosen_seed & ~(0xFU << shift)) | (digit & 0xF) << shift;
    app->cursor = (uint8_t)((app->cursor + SEED_DIGITS + axis_of(pressed, PAD_LEFT, PAD_RIGHT)) %
                            SEED_DIGITS);
    if (pressed & (PAD_A | PAD_START | PAD_B)) {
        app->seed_chosen = !(pressed & PAD_B);
        menu_show(app, SCREEN_TITLE);
    }
}

void menu_press(App *app, int player, unsigned pressed) {
    const bool confirms = pressed & (PAD_A | PAD_START);
    if (app->screen == SCREEN_RECAP && app->screen_ticks < RECAP_GUARD_TICKS &&
        !(confirms && ++app->early_taps == TAPS_THROUGH_GUARD)) {
        return;
    }
    if (confirms || (pressed & (PAD_UP | PAD_DOWN | PAD_SELECT)) ||
        (app->screen == SCREEN_SEED && pressed)) {
        events_add(&app->game.events, confirms ? EVENT_MENU_CONFIRM : EVENT_MENU_MOVE, 0, 0, 0);
    }
    if (app->screen == SCREEN_SEED) {
        edit_seed(app, pressed);
    } else if (app->screen == SCREEN_PAUSE && (pressed & (PAD_START | PAD_B))) {
        menu_show(app, SCREEN_PLAY);
    } else if (confirms) {
        choose(app, player, menus[app->screen][app->cursor]);
    } else {
        const int length = int_max(app_menu_length(app), 1);
        app->cursor =
            (uint8_t)((app->cursor + length + axis_of(pressed, PAD_UP, PAD_DOWN)) % length);
    }
}
