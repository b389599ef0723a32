// Robbery as a gamble, being wanted, the specialists, the die, and what gold is worth.
#include "content.h"
#include "content/npcs/die.h"
#include "content/npcs/shop.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/things/wares.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];

enum { GROUND_Y = 4 };

static Thing *open_shop(ThingKind keeper) {
    scene_draw("##############################\n"
               "#............................#\n"
               "#............................#\n"
               "#............................#\n"
               "#.1..........................#\n"
               "##############################\n");
    scene.plan.room_at[0][0] = 1;
    scene.plan.rooms[0] = (Room){.role = ROLE_SHOP, .spot = TILE_SLOT_SUPPLIES};
    return scene_add(keeper, 8, GROUND_Y);
}

static bool walker_wins(Rng *luck) {
    const ThingId id = things_id(&scene.things, open_shop(THING_BROKER));
    scene.floor_ticks = (uint32_t)rng_range(luck, 0, 64);
    player->mover.body.x += FIXED(rng_range(luck, 0, 48));
    const int period = 2 + rng_range(luck, 0, 6);
    const Input pace = rng_range(luck, 0, 2) ? MOVE_WALK : 0;
    for (int tick = 0; player->status == PLAYER_ALIVE; tick++) {
        const Thing *keeper = things_find(&scene.things, id);
        if (!keeper) {
            return true;
        }
        const Input toward = keeper->body.x < player->mover.body.x ? MOVE_LEFT : MOVE_RIGHT;
        scene_hold(toward | pace | (tick % period == 0 ? INPUT_WHIP : 0), 1);
        assert_true(tick < 120 * TICKS_PER_SECOND);
    }
    return false;
}

// FIGHT_SEED picks another set of fights.
TEST(walking_at_the_pawnbroker_while_whipping_wins_at_most_one_fight_in_ten) {
    Rng luck = {(uint64_t)testing_number("FIGHT_SEED", 1)};
    int wins = 0;
    for (int fight = 0; fight < 100; fight++) {
        wins += walker_wins(&luck);
    }
    print_message("%d of 100 fights won\n", wins);
    assert_true(wins <= 10);
}

TEST(a_keeper_turns_at_the_sight_of_a_lit_bomb) {
    open_shop(THING_GUNSMITH);
    scene_add_blamed(THING_BOMB, 6, GROUND_Y)->timer = 100;
    scene_hold(0, 10);
    assert_int_equal(scene_count(THING_BAILIFF), 1);
}

static void rob_on_floor_1(void) {
    scene_generate((RunSetup){.seed = 2, .floor = 1, .player_count = 1});
    shop_wronged(&scene, &(Thing){0});
}

TEST(being_wanted_fades_and_lasts_longer_after_a_killing) {
    for (int kills = 0; kills < 2; kills++) {
        rob_on_floor_1();
        if (kills) {
            harm_destroy(&scene, scene_add_blamed(THING_BAILIFF, scene.plan.entrance_x,
                                                  scene.plan.entrance_y));
        }
        for (int floor = 0; floor < WANTED_FLOORS * (1 + kills); floor++) {
            scene_next_floor();
            assert_true(shops_of(&scene)->outlawed);
            assert_int_equal(scene_count(THING_FINE_BOX), 1);
        }
        scene_next_floor();
        assert_false(shops_of(&scene)->outlawed);
        assert_int_equal(scene_count(THING_FINE_BOX), 0);
    }
}

TEST(the_fine_ends_it_at_once_for_those_who_can_pay) {
    for (uint32_t rich = 0; rich < 2; rich++) {
        rob_on_floor_1();
        scene_next_floor();
        player->gold = ware_price(&scene, THING_FINE_BOX) - 1 + rich;
        scene_tap(MOVE_UP);
        assert_int_equal(shops_of(&scene)->outlawed, !rich);
        assert_int_equal(player->gold == 0, rich);
        scene_warp(0, scene.plan.exit_x, scene.plan.exit_y);
        scene_hold(0, 2);
        assert_int_equal(scene_count(THING_BAILIFF), !rich);
    }
}

TEST(the_die_pays_by_its_face_and_the_house_wins_once_the_shelves_are_bare) {
    die_set_out(&scene, open_shop(THING_GAMBLER));
    const Thing *ware = scene_add(THING_PICK, 3, GROUND_Y);
    scene_find(THING_PICK)->for_sale = true;
    const uint32_t stake = ware_price(&scene, THING_DIE);
    const uint32_t purse = 1000 * stake;
    player->gold = purse;
    unsigned faces = 0;
    for (int throws = 0; throws < 200; throws++) {
        const uint32_t before = player->gold - stake;
        const bool had_prize = ware->for_sale;
        player->mover.body.x = scene_find(THING_DIE)->body.x;
        scene_tap(MOVE_UP);
        scene_hold(0, 60);
        const int face = scene_find(THING_ROLLING_DIE)->pose + 1;
        const bool prize = face == DIE_PRIZE && had_prize;
        const uint32_t stakes = prize || face < DIE_EVENS ? 0 : face == DIE_EVENS ? 1 : 2;
        assert_int_equal(player->gold, before + stakes * stake);
        assert_int_equal(ware->for_sale, had_prize && !prize);
        faces |= 1U << face;
        HOLD_UNTIL(0, scene_count(THING_DIE) == 1)
    }
    assert_int_equal(faces, 0x7E);
    assert_true(player->gold < purse);
}

typedef struct {
    uint32_t loose_gold, prices;
    int floors, wares, wares_of_trade, specialists_wares;
} Market;

static void count_slot(Market *market, Tile slot, int x, int y) {
    const ThingKind kind = spawn_kind_in_slot(&scene, slot, x, y);
    const int room = plan_room_at(&scene.plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    if (tile_kind(slot) == TILE_SLOT_CHEST && shop_has_tile(&scene.plan, x, y)) {
        const unsigned trades = kind_spawns(shop_keeper(&scene.plan)).trades;
        market->wares++;
        market->prices += ware_price(&scene, kind);
        market->specialists_wares += trades != 0;
        market->wares_of_trade += (kind_spawns(kind).trades & trades) != 0;
    } else if (tile_kind(slot) == TILE_SLOT_TREASURE && scene.plan.rooms[room].on_path) {
        market->loose_gold += treasure_value(&scene, kind);
    }
}

// Only the loose treasure in the rooms of the shortest way is counted.
TEST(in_every_chapter_a_floor_or_two_of_gold_buys_a_ware_and_specialists_keep_to_their_trade) {
    Market markets[CHAPTER_COUNT] = {0};
    for (int i = 0; i < 8 * floor_list_of_campaign().count; i++) {
        scene_generate(run_from((uint32_t)i, floor_list_pick((uint32_t)i / 8)));
        if (scene.plan.spec.builder == BUILDER_ARENA) {
            continue;
        }
        scene_load_all();
        Market *market = &markets[scene.plan.spec.chapter];
        market->floors++;
        for (int at = 0; at < scene.plan.width * scene.plan.height; at++) {
            const Tile tile =
                tilemap_at(&scene.terrain.map, at % scene.plan.width, at / scene.plan.width);
            if (tile_is_slot(tile)) {
                count_slot(market, tile, at % scene.plan.width, at / scene.plan.width);
            }
        }
    }
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        if (chapter == CHAPTER_ABYSS) {
            continue;
        }
        const Market *market = &markets[chapter];
        const uint32_t gold = market->loose_gold / (uint32_t)int_max(market->floors, 1);
        const uint32_t price = market->prices / (uint32_t)int_max(market->wares, 1);
        print_message("chapter %d: %u gold a floor, %u a ware\n", chapter, gold, price);
        assert_in_range(price, gold / 4, 2 * gold);
        assert_true(market->wares >= 2 * market->floors);
        assert_true(4 * market->wares_of_trade >= 3 * market->specialists_wares);
        assert_true(market->specialists_wares > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_at_the_pawnbroker_while_whipping_wins_at_most_one_fight_in_ten),
        cmocka_unit_test(a_keeper_turns_at_the_sight_of_a_lit_bomb),
        cmocka_unit_test(being_wanted_fades_and_lasts_longer_after_a_killing),
        cmocka_unit_test(the_fine_ends_it_at_once_for_those_who_can_pay),
        cmocka_unit_test(the_die_pays_by_its_face_and_the_house_wins_once_the_shelves_are_bare),
        cmocka_unit_test(
            in_every_chapter_a_floor_or_two_of_gold_buys_a_ware_and_specialists_keep_to_their_trade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
