// What players are told during play, and whether doing it does what was said.
#include "tests/present/studio.h"

#include "content.h"
#include "content/npcs/shop.h"
#include "game/app/menus/phrases.h"
#include "game/sim/player/ghost.h"
#include "game/sim/things/harm.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];

// Steps the game and the effects together, and draws the last tick.
static void play(Input first, Input second, int ticks) {
    for (int i = 0; i < ticks; i++) {
        scene.events.count = 0;
        game_step(&scene, (const Input[MAX_PLAYERS]){first, second});
        studio.app.game = scene;
        fx_step(&studio.fx, &studio.app);
    }
    screen_draw(&studio.app, &studio.fx);
}

static void tap(Input input) {
    play(input, 0, 1);
    play(0, 0, 1);
}

static void stand_at(int index, const Thing *thing) {
    scene.players[index].mover = mover_standing(thing->body.x, thing->body.y);
}

// Puts the party at a ware in the first shop that a seed has, and makes that ware of this kind.
static Thing *visit_shop(int floor, int players, ThingKind kind) {
    for (;; floor++) {
        assert_true(floor <= floor_count(RUN_CAMPAIGN, USUAL_BRANCH));
        studio_start(RUN_CAMPAIGN, floor, players);
        for (int i = 0; i < scene.plan.room_count; i++) {
            const int x = scene.plan.rooms[i].x * CELL_WIDTH + CELL_WIDTH / 2;
            const int y = scene.plan.rooms[i].y * CELL_HEIGHT + CELL_HEIGHT / 2;
            if (!shop_has_tile(&scene.plan, x, y)) {
                continue;
            }
            for (int j = 0; j < players; j++) {
                scene_warp(j, x, y);
            }
            scene_hold(0, 30);
            Thing *ware = scene.things.list;
            while (!ware->for_sale) {
                assert_true(++ware < scene.things.list + scene.things.end);
            }
            ware->kind = (uint8_t)kind;
            for (int j = 0; j < players; j++) {
                stand_at(j, ware);
            }
            scene.floor_ticks = UINT16_MAX;
            return ware;
        }
    }
}

TEST(a_ware_offers_buy_or_says_how_much_gold_is_missing) {
    visit_shop(1, 1, THING_PICK);
    player->gold = 4500;
    play(0, 0, 1);
    assert_true(screen_says("YOU NEED 2500 MORE GOLD") && screen_says("PICK: 7000 GOLD"));
    assert_false(screen_says("BUY"));
    player->gold = 7000;
    play(0, 0, 1);
    assert_true(screen_says("{UP} BUY FOR 7000"));
    tap(MOVE_UP);
    assert_true(screen_says("PICK: NOW YOURS"));
    assert_false(screen_says("BUY"));
    play(0, 0, RECENT_PURCHASE_TICKS);
    assert_false(screen_says("NOW YOURS"));
}

TEST(no_lesson_in_a_shop_asks_for_a_press_that_could_be_a_crime) {
    const Thing *ware = visit_shop(1, 1, THING_PICK);
    const Fixed x = ware->body.x;
    const unsigned learnt[] = {LESSON_JUMP, LESSON_JUMP | LESSON_WHIP,
                               LESSON_JUMP | LESSON_WHIP | LESSON_PICK_UP};
    for (int i = 0; i < COUNT_OF(learnt); i++) {
        studio.app.lessons[0] = (uint8_t)learnt[i];
        for (int dx = -24; dx <= 24; dx++) {
            player->mover.body.x = x + FIXED(dx);
            studio_show(1);
            assert_false(screen_says("PICK UP") || screen_says("{WHIP} WHIP") ||
                         screen_says("{BOMB} BOMB"));
        }
    }
    stand_at(0, ware);
    tap(MOVE_DOWN | INPUT_WHIP);
    assert_int_equal(ware->holder, 1);
    assert_false(screen_says("{WHIP} THROW") || screen_says("{WHIP} USE"));
}

TEST(lifting_a_ware_warns_and_says_how_to_buy_it_or_put_it_back) {
    const Thing *ware = visit_shop(1, 1, THING_PICK);
    player->gold = 7000;
    tap(MOVE_DOWN | INPUT_WHIP);
    assert_true(screen_says("NOT PAID FOR! TAKING IT OUT IS THEFT"));
    assert_true(screen_says("{UP} BUY FOR 7000 {DOWN}+{WHIP} PUT BACK"));
    player->gold = 0;
    screen_use_longest_keys();
    play(0, 0, 1);
    assert_true(screen_says("YOU NEED 7000 MORE GOLD {DOWN}+{WHIP} PUT BACK"));
    tap(MOVE_DOWN | INPUT_WHIP);
    assert_false(ware->holder || screen_says("THEFT") || shops_of(&scene)->outlawed);
}

TEST(prompts_cover_no_tag_number_or_other_prompt_in_any_chapters_shop) {
    for (int floor = 1; floor < 20; floor += 3) {
        for (int players = 1; players <= MAX_PLAYERS; players *= 2) {
            const Thing *ware = visit_shop(floor, players, THING_PICK);
            screen_use_longest_keys();
            for (int dx = -40; dx <= 40; dx += 5) {
                for (int i = 0; i < players; i++) {
                    scene.players[i].gold = 99999;
                    scene.players[i].mover.body.x = ware->body.x + FIXED(dx + 9 * i);
                }
                studio_show(1);
                assert_true(screen_says("BUY FOR") || screen_says("JUMP"));
                assert_false(screen_glyphs_collide());
            }
        }
    }
}

// On level ground, away from the entrance, with only these lessons left to learn.
static void start_lesson(unsigned lessons) {
    studio_start(RUN_TUTORIAL, 1, 1);
    scene.run.mode = RUN_CAMPAIGN;
    studio.app.lessons[0] = (uint8_t)~lessons;
    player->mover.body.x += 2 * TILE_SIZE;
}

TEST(pick_up_is_offered_exactly_where_it_works) {
    int offers = 0;
    for (int dx = 0; dx < 24; dx++) {
        start_lesson(LESSON_PICK_UP);
        things_add(&scene.things, THING_ROCK, player->mover.body.x + FIXED(dx),
                   player->mover.body.y);
        play(0, 0, 2);
        const bool offered = screen_says("{DOWN}+{WHIP} PICK UP");
        offers += offered;
        tap(MOVE_DOWN | INPUT_WHIP);
        assert_int_equal(player->held != 0, offered);
    }
    assert_in_range(offers, 1, 23);
}

TEST(a_held_tool_is_used_and_anything_else_is_thrown) {
    for (int tool = 0; tool < 2; tool++) {
        start_lesson(LESSON_THROW);
        things_add(&scene.things, tool ? THING_PICK : THING_ROCK, player->mover.body.x,
                   player->mover.body.y);
        play(0, 0, 2);
        tap(MOVE_DOWN | INPUT_WHIP);
        assert_int_equal(screen_says("{WHIP} THROW"), !tool);
        assert_int_equal(screen_says("{WHIP} USE {DOWN}+{WHIP} PUT DOWN"), tool);
    }
}

TEST(go_in_is_offered_exactly_where_it_works) {
    for (int dx = -20; dx <= 20; dx += 4) {
        start_lesson(0);
        scene_load_all();
        player->mover = mover_standing(tile_middle(scene.plan.exit_x) + FIXED(dx),
                                       tile_start(scene.plan.exit_y + 1));
        play(0, 0, 1);
        const bool offered = screen_says("{UP} GO IN");
        assert_true(offered || screen_says(dx < 0 ? "EXIT >" : "< EXIT"));
        tap(MOVE_UP);
        assert_int_equal(player->status == PLAYER_EXITED, offered);
    }
}

TEST(a_newcomer_is_first_told_how_to_run) {
    for (int tutorial = 0; tutorial < 2; tutorial++) {
        studio_start(tutorial ? RUN_TUTORIAL : RUN_CAMPAIGN, 1, 1);
        play(0, 0, 1);
        assert_true(screen_says("{LEFT} {RIGHT} RUN"));
        studio.app.lessons[0] = LESSON_JUMP;
        play(0, 0, 1);
        assert_int_equal(screen_says("{LEFT} {RIGHT} RUN"), tutorial);
    }
}

TEST(the_abyss_says_to_follow_the_lamps_whatever_its_floor_event) {
    for (int floor_event = 0; floor_event < 2; floor_event++) {
        studio_start(RUN_ABYSS, 1, 1);
        scene.floor_event.kind = floor_event ? FLOOR_EVENT_TREMORS : FLOOR_EVENT_NONE;
        scene.floor_ticks = floor_event ? 1 : 8 * TICKS_PER_SECOND;
        studio_show(1);
        assert_true(screen_says(phrase_strings(PHRASE_FOLLOW_LAMPS).entry));
    }
    studio_start(RUN_CAMPAIGN, 1, 1);
    studio_show(1);
    assert_false(screen_says("FOLLOW"));
}

static void impale(int index) {
    harm_player(&scene, &scene.players[index],
                (Blow){.damage = DAMAGE_DEADLY, .cause = CAUSE_SPIKES, .pierces = true});
}

TEST(a_death_that_does_not_end_the_run_is_named_for_five_seconds) {
    studio_start(RUN_TUTORIAL, 1, 1);
    impale(0);
    play(0, 0, 1);
    assert_true(screen_says("FELL ON SPIKES"));
    play(0, 0, 2 * TICKS_PER_SECOND);
    assert_int_equal(player->status, PLAYER_ALIVE);
    player->cause = CAUSE_FALL; // as a later knock would leave it
    play(0, 0, 3 * TICKS_PER_SECOND);
    assert_true(screen_says("FELL ON SPIKES"));
    play(0, 0, TICKS_PER_SECOND);
    assert_false(screen_says("FELL"));
}

TEST(a_new_run_does_not_name_the_last_ones_death) {
    studio_start(RUN_TUTORIAL, 1, 1);
    impale(0);
    play(0, 0, 1);
    game_start(&scene, scene.run);
    play(0, 0, ARRIVING_TICKS + 10);
    assert_true(screen_says("RUN"));
    assert_false(screen_says("FELL"));
}

TEST(everyone_learns_what_killed_a_friend_and_the_ghost_what_it_can_do) {
    for (int viewer = 0; viewer < 2; viewer++) {
        studio_start(RUN_CAMPAIGN, 1, 2);
        screen_local_players = 1U << viewer;
        impale(1);
        play(MOVE_DOWN, 0, 4 * TICKS_PER_SECOND);
        assert_true(screen_says("PLAYER 2: FELL ON SPIKES"));
        assert_int_equal(screen_says(phrase_strings(PHRASE_GHOST).entry), viewer);
        play(MOVE_DOWN, 0, 8 * TICKS_PER_SECOND);
        assert_false(screen_says("GHOST"));
        assert_int_equal(screen_says("{WHIP} GUST"), viewer);
    }
}

// The width of the only red fill, in pixels of the screen.
static int progress_px(void) {
    for (int i = 0; i < screen.quad_count; i++) {
        const Quad *quad = &screen.quads[i];
        if (screen_is_fill(quad) && quad->color >> 8 == TINT_DANGER >> 8) {
            return quad->box.right - quad->box.left;
        }
    }
    return 0;
}

TEST(giving_up_is_offered_to_the_dead_with_its_progress_and_the_idle_are_warned) {
    for (int viewer = 0; viewer < 2; viewer++) {
        studio_start(RUN_CAMPAIGN, 1, 2);
        screen_local_players = 1U << viewer;
        impale(1);
        play(MOVE_DOWN, 0, GHOST_RISE_TICKS + 1);
        assert_false(screen_says("GIVE UP"));
        player->idle_ticks = IDLE_TICKS;
        play(0, 0, 1);
        assert_int_equal(screen_says("HOLD {JUMP} TO GIVE UP"), viewer);
        assert_int_equal(screen_says("PLAYER 1: STILL THERE?"), !viewer);
        assert_int_equal(progress_px(), 0);
        play(0, MOVE_JUMP, GIVE_UP_TICKS / 2);
        assert_int_equal(progress_px(), 120);
        scene.run.assist = true;
        play(0, MOVE_JUMP, 1);
        assert_int_equal(screen_says("HOLD {JUMP} TO TAKE EVERYONE BACK"), viewer);
        play(MOVE_DOWN, MOVE_JUMP, 1);
        assert_false(screen_says("HOLD") || screen_says("STILL THERE") || progress_px() > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ware_offers_buy_or_says_how_much_gold_is_missing),
        cmocka_unit_test(no_lesson_in_a_shop_asks_for_a_press_that_could_be_a_crime),
        cmocka_unit_test(lifting_a_ware_warns_and_says_how_to_buy_it_or_put_it_back),
        cmocka_unit_test(prompts_cover_no_tag_number_or_other_prompt_in_any_chapters_shop),
        cmocka_unit_test(pick_up_is_offered_exactly_where_it_works),
        cmocka_unit_test(a_held_tool_is_used_and_anything_else_is_thrown),
        cmocka_unit_test(go_in_is_offered_exactly_where_it_works),
        cmocka_unit_test(a_newcomer_is_first_told_how_to_run),
        cmocka_unit_test(the_abyss_says_to_follow_the_lamps_whatever_its_floor_event),
        cmocka_unit_test(a_death_that_does_not_end_the_run_is_named_for_five_seconds),
        cmocka_unit_test(a_new_run_does_not_name_the_last_ones_death),
        cmocka_unit_test(everyone_learns_what_killed_a_friend_and_the_ghost_what_it_can_do),
        cmocka_unit_test(
            giving_up_is_offered_to_the_dead_with_its_progress_and_the_idle_are_warned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
