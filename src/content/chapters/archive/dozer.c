#include "content/chapters/archive/dozer.h"

#include "game/sim/player/touch.h"

Fixed dozer_dx(const Thing *dozer) {
    return FIXED(dozer_of(dozer)->x_px) - dozer->body.x;
}

Fixed dozer_dy(const Thing *dozer) {
    const Fixed y = body_middle_y(&dozer->body);
    const int own_row = tile_containing(y);
    return tile_middle(own_row + (int8_t)(dozer_of(dozer)->row - own_row)) - y;
}

bool dozer_run(Game *game, Thing *dozer, const AiCycle *cycle, int lead_ticks) {
    ai_run(game, dozer, cycle);
    const Noise noise = noise_listen(game, dozer);
    if (!noise.heard) {
        return false;
    }
    *dozer_of(dozer) = (Dozer){.x_px = (int16_t)fixed_floor(noise.x + noise.vx * lead_ticks),
                               .row = (uint8_t)tile_containing(noise.y),
                               .is_poor = true};
    dozer->untouched = false;
    if (dozer->phase == AI_IDLE) {
        CHECK(cycle->warn_ticks >= LEAST_WARNING_TICKS);
        dozer->facing = noise.x < dozer->body.x ? -1 : 1;
        ai_next_phase(game, dozer, cycle);
    }
    return true;
}

static void pick_pocket(Game *game, Thing *dozer) {
    Thing *purse = ai_spawn(game, dozer, THING_GOLD, dozer->body.y);
    if (purse) {
        thing_launch(purse, 0, -FIXED(3));
        purse->flash_ticks = STRUCK_TICKS; // so that it is seen before it is collected
        dozer_of(dozer)->is_poor = true;
        dozer->untouched = false;
    }
}

bool dozer_on_touch(Game *game, Thing *dozer, Player *player) {
    if (dozer->phase > AI_WARN || touch_is_stomp(player, dozer)) {
        return false;
    }
    if (!dozer_of(dozer)->is_poor && dozer->stun_ticks == 0) {
        pick_pocket(game, dozer);
    }
    return true;
}
