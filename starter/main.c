// A whole cart: one to four players race for a coin. In netplay the console copies all of memory
// after each tick, and goes back to a copy when it has guessed a remote player's input wrongly.
// So update() may depend on nothing but the state and the inputs, and render() may only read.
#include "engine/assets.h"
#include "sounds.h"  // names each WAV in assets/
#include "sprites.h" // and each PNG
#include "zx.h"

enum { SIZE = 48, SPEED = 5, FIELD_TOP = 64, FIRST_SOUND_TICK = 8 };

typedef struct {
    int x, y, score;
} Player;

// The assets pass through the same memory before the game starts.
static union {
    struct {
        int coin_x, coin_y;
        Player players[ZX_MAX_PLAYERS];
    };
    AssetScratch scratch;
} state;

// Colours are linear, not sRGB: 0x37 shows as a middle grey.
static const uint32_t colors[ZX_MAX_PLAYERS] = {0xFF2818FF, 0x1870FFFF, 0x20C030FF, 0xC040FFFF};

// The console's generator is rolled back with the state. It starts the same at every boot.
static void move_coin(void) {
    state.coin_x = zx_random_range(0, ZX_SCREEN_WIDTH - SIZE);
    state.coin_y = zx_random_range(FIELD_TOP, ZX_SCREEN_HEIGHT - SIZE);
}

ZX_INIT {
    assets_load(&state.scratch);
    zx_set_clear_color(0x04050CFF);
    for (int i = 0; i < ZX_MAX_PLAYERS; i++) {
        state.players[i] = (Player){.x = 96 + 240 * i, .y = 280};
    }
    move_coin();
}

static int steer(uint32_t player, ZxButton less, ZxButton more) {
    return SPEED * (int)(zx_button_held(player, more) - zx_button_held(player, less));
}

ZX_UPDATE {
    for (uint32_t i = 0; i < zx_player_count(); i++) {
        Player *player = &state.players[i];
        player->x = int_clamp(player->x + steer(i, ZX_LEFT, ZX_RIGHT), 0, ZX_SCREEN_WIDTH - SIZE);
        player->y =
            int_clamp(player->y + steer(i, ZX_UP, ZX_DOWN), FIELD_TOP, ZX_SCREEN_HEIGHT - SIZE);
        if (__builtin_abs(player->x - state.coin_x) < SIZE * 3 / 4 &&
            __builtin_abs(player->y - state.coin_y) < SIZE * 3 / 4) {
            player->score++;
            move_coin();
            if (zx_tick_count() >= FIRST_SOUND_TICK) { // an earlier one fails the sync test
                zx_play_sound(bank_effect(SOUND_COIN).first_clip, 1, 0);
            }
        }
    }
}

// Going back to a colour holds for one draw only, unless another is set in between.
static void use_color(uint32_t rgba) {
    zx_set_color(rgba ^ 1);
    zx_set_color(rgba);
}

// Its first frame, SIZE pixels square. engine/draw/canvas.h does this and much more.
static void draw_sprite(Sprite sprite, int x, int y) {
    const AtlasEntry at = atlas_entry(sprite);
    const float width = at.page_width;
    const float height = at.page_height;
    zx_texture_bind(at.page + 1U); // rectangles and text leave their own bound
    zx_draw_sprite_region((float)x, (float)y, SIZE, SIZE, (float)at.x / width, (float)at.y / height,
                          (float)at.width / width, (float)at.height / height);
}

ZX_RENDER {
    use_color(0x10142CFF);
    zx_draw_rect(0, 0, ZX_SCREEN_WIDTH, FIELD_TOP);
    use_color(0xFFB010FF);
    zx_draw_rect((float)state.coin_x + 12, (float)state.coin_y + 12, SIZE - 24, SIZE - 24);

    // At one z_index the console sorts by texture, so each layer gets its own.
    for (uint32_t i = 0; i < zx_player_count(); i++) {
        const Player *player = &state.players[i];
        char label[] = "P1 Coins 00";
        label[1] += (char)i;
        label[9] += (char)(player->score / 10 % 10);
        label[10] += (char)(player->score % 10);
        use_color(colors[i]);
        zx_z_index(1 + 2 * i);
        zx_draw_text(label, sizeof label - 1, 32 + 240 * (float)i, 24, 16);
        use_color(colors[i]);
        zx_z_index(2 + 2 * i);
        draw_sprite(SPRITE_FACE, player->x, player->y);
    }
}
