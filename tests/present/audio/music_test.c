#include "chapters.h"
#include "tests/present/audio/speakers.h"
#include "tests/support/testing.h"

#include <math.h>

static const Channel *newest(void) {
    return &stage.speakers.channels[stage.speakers.last_started];
}

static int bar_of(Piece piece, int bar) {
    const PieceDef def = bank_piece((int)piece);
    return bank_bar(&def, bar);
}

// The piece that the console is playing, by the clips in its channels. There is never a second.
static Piece heard(void) {
    Piece found = PIECE_NONE;
    for (Piece piece = 1; piece < PIECE_COUNT; piece++) {
        for (int bar = 0; bar < bank_piece((int)piece).bar_count; bar++) {
            for (int channel = 0; channel < MUSIC_CHANNELS; channel++) {
                if (stage.speakers.channels[channel].clip == bar_of(piece, bar)) {
                    assert_true(found == PIECE_NONE || found == piece);
                    found = piece;
                }
            }
        }
    }
    return found;
}

static void run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        stage_tick();
    }
}

TEST(bars_start_on_their_tick_in_order_and_the_last_rings_on) {
    for (Piece piece = 1; piece < PIECE_COUNT; piece++) {
        const PieceDef def = bank_piece((int)piece);
        stage_reset();
        double peak = 0;
        for (int tick = 0; tick < (def.bar_count + 2) * def.bar_ticks; tick++) {
            const int bar = tick / def.bar_ticks;
            stage.app.tick++;
            music_step(&stage.audio.music, (int)piece, VOLUME_FULL, NULL);
            assert_int_equal(stage.speakers.starts, bar + 1);
            assert_int_equal(newest()->clip, bank_bar(&def, bar % def.bar_count));
            if (bar > 0) {
                const Channel *tail = &stage.speakers.channels[stage.speakers.last_started ^ 1];
                const int age = def.bar_ticks + tick % def.bar_ticks;
                assert_int_equal(tail->clip != 0, age < def.last_ticks + CLIP_LATE_TICKS);
            }
            peak = fmax(peak, speakers_mix(0));
        }
        assert_in_range((int)ceil(peak * LEVEL_FULL), 1, LEVEL_FULL - EFFECTS_BUDGET);
    }
}

TEST(the_title_fades_and_the_mines_start_from_the_top) {
    stage_reset();
    stage.app.screen = SCREEN_TITLE;
    run(40);
    assert_int_equal(newest()->clip, bar_of(PIECE_TITLE, 0));
    stage.app.screen = SCREEN_PLAY;
    for (int tick = 0; tick < MUSIC_FADE_TICKS; tick++) {
        const float volume = newest()->volume;
        stage_tick();
        assert_true(newest()->volume < volume);
    }
    stage_tick();
    assert_int_equal(newest()->clip, bar_of(PIECE_MINES, 0));
    assert_true(newest()->volume == 1);
}

TEST(music_plays_through_a_pause_and_a_new_floor_but_not_a_loss) {
    const int bar_ticks = bank_piece(PIECE_MINES).bar_ticks;
    stage_reset();
    stage.app.screen = SCREEN_PAUSE;
    run(bar_ticks);
    assert_true(newest()->volume > 0 && newest()->volume < 0.5F);

    stage.app.screen = SCREEN_PLAY;
    stage.app.game.phase = PHASE_ARRIVING;
    stage.app.game.run.floor = 2;
    run(bar_ticks);
    assert_int_equal(newest()->clip, bar_of(PIECE_MINES, 1));
    assert_true(newest()->volume == 1);

    stage.app.game.phase = PHASE_LOST;
    run(MUSIC_FADE_TICKS);
    for (int channel = 0; channel < ZX_CHANNEL_COUNT; channel++) {
        assert_int_equal(stage.speakers.channels[channel].clip, 0);
    }
}

static Piece heard_once_settled(void) {
    run(MUSIC_FADE_TICKS + 1);
    return heard();
}

TEST(each_chapter_has_its_own_piece) {
    const struct {
        RunMode mode;
        uint16_t floor;
        Piece piece;
    } places[] = {
        {RUN_CAMPAIGN, 1, PIECE_MINES},   {RUN_CAMPAIGN, 5, PIECE_GROTTOS},
        {RUN_CAMPAIGN, 9, PIECE_GLACIER}, {RUN_CAMPAIGN, 12, PIECE_CATACOMBS},
        {RUN_CAMPAIGN, 16, PIECE_TEMPLE}, {RUN_CAMPAIGN, 19, PIECE_FOUNDRY},
        {RUN_ABYSS, 301, PIECE_ABYSS},
    };
    stage_reset();
    for (int i = 0; i < (int)COUNT_OF(places); i++) {
        stage.app.game.plan.spec = floor_spec(floor_id(places[i].mode, places[i].floor));
        assert_int_equal(heard_once_settled(), places[i].piece);
    }
}

TEST(each_side_chapter_has_its_own_piece) {
    const struct {
        Chapter chapter;
        uint16_t floor;
        Piece piece;
    } places[] = {
        {CHAPTER_SINKHOLE, 9, PIECE_SINKHOLE},
        {CHAPTER_ARCHIVE, 16, PIECE_ARCHIVE},
        {CHAPTER_NEST, 23, PIECE_NEST},
    };
    stage_reset();
    for (int i = 0; i < (int)COUNT_OF(places); i++) {
        FloorId floor = floor_id(RUN_CAMPAIGN, places[i].floor);
        floor.branch = (ChapterSet)(1U << places[i].chapter);
        stage.app.game.plan.spec = floor_spec(floor);
        assert_int_equal(heard_once_settled(), places[i].piece);
    }
}

TEST(a_boss_has_the_music_while_the_exit_is_shut_and_a_win_has_the_ending) {
    Game *game = &stage.app.game;
    stage_reset();
    game->plan.spec = floor_spec(floor_id(RUN_CAMPAIGN, floor_count(RUN_CAMPAIGN, USUAL_BRANCH)));
    game->arena.exit_shut = true;
    assert_int_equal(heard_once_settled(), PIECE_BOSS);
    game->phase = PHASE_LOST;
    assert_int_equal(heard_once_settled(), PIECE_NONE);
    game->phase = PHASE_PLAYING;
    game->arena.exit_shut = false;
    assert_int_equal(heard_once_settled(), PIECE_FOUNDRY);
    game->phase = PHASE_WON;
    stage.app.screen = SCREEN_RECAP;
    assert_int_equal(heard_once_settled(), PIECE_ENDING);
    game->plan.spec.chapter = CHAPTER_NEST;
    assert_int_equal(heard_once_settled(), PIECE_HOMECOMING);
}

static void play(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        app_step(&stage.app, (Pad[MAX_PLAYERS]){0}, 0);
        audio_step(&stage.audio, &stage.app, NULL);
    }
}

// Starts a real game on the Mines' last floor.
static void play_into_the_mines(void) {
    stage_reset();
    stage.app.player_count = 1;
    game_start(&stage.app.game, (RunSetup){.seed = 1, .floor = 4, .player_count = 1, .calm = true});
    play(2 * ARRIVING_TICKS);
    assert_int_equal(heard(), PIECE_MINES);
}

#define CHANGE_TICKS (LEAVING_TICKS + ARRIVING_TICKS)

TEST(a_floor_change_that_is_rolled_back_leaves_the_old_piece_in_its_place) {
    static Stage confirmed;
    play_into_the_mines();
    confirmed = stage;
    stage.app.game.players[0].status = PLAYER_EXITED;
    play(CHANGE_TICKS);
    assert_int_equal(heard(), PIECE_GROTTOS);

    stage = confirmed;
    play(bank_piece(PIECE_MINES).bar_ticks);
    assert_int_equal(heard(), PIECE_MINES);
    assert_int_equal(stage.speakers.channels[stage.audio.music.channel].clip,
                     bar_of(PIECE_MINES, 1));
}

TEST(rollbacks_all_through_a_floor_change_start_the_new_piece_on_the_same_tick) {
    static Stage confirmed;
    Speakers straight[CHANGE_TICKS];
    play_into_the_mines();
    stage.app.game.players[0].status = PLAYER_EXITED;
    confirmed = stage;
    for (int tick = 0; tick < CHANGE_TICKS; tick++) {
        play(1);
        straight[tick] = stage.speakers;
    }
    stage = confirmed;
    for (int tick = 0; tick < CHANGE_TICKS; tick++) {
        confirmed = stage;
        play(CLIP_LATE_TICKS);
        stage = confirmed;
        play(1);
        assert_memory_equal(&stage.speakers, &straight[tick], sizeof stage.speakers);
    }
    assert_int_equal(heard(), PIECE_GROTTOS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bars_start_on_their_tick_in_order_and_the_last_rings_on),
        cmocka_unit_test(the_title_fades_and_the_mines_start_from_the_top),
        cmocka_unit_test(music_plays_through_a_pause_and_a_new_floor_but_not_a_loss),
        cmocka_unit_test(each_chapter_has_its_own_piece),
        cmocka_unit_test(each_side_chapter_has_its_own_piece),
        cmocka_unit_test(a_boss_has_the_music_while_the_exit_is_shut_and_a_win_has_the_ending),
        cmocka_unit_test(a_floor_change_that_is_rolled_back_leaves_the_old_piece_in_its_place),
        cmocka_unit_test(rollbacks_all_through_a_floor_change_start_the_new_piece_on_the_same_tick),
    };
    return cmocka_run_group_tests(tests, stage_load, NULL);
}
