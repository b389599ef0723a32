// The knell tolls up a shade, one at a time, which drifts after people through
// rock. Breaking the bell lays its shade to rest.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"

#define WARN_TICKS 45
#define TOLL_TICKS 12
#define REST_TICKS 150
#define SHADE_TICKS 250
#define SHADE_SPEED FIXED_RATIO(3, 4)
#define FORMING_TICKS 20

void knell_think(Game *game, Thing *knell) {
    Thing *shade = routine_run(knell, TOLL_TICKS, REST_TICKS) == STAGE_STRIKE
                       ? routine_spawn(game, knell, THING_SHADE)
                       : NULL;
    if (shade) {
        shade->timer = SHADE_TICKS;
        shade->flash_ticks = FORMING_TICKS;
        shade->link = things_id(&game->things, knell);
        knell->link = things_id(&game->things, shade);
        senses_event(game, knell, EVENT_WHOOSH);
    }
    const Player *player = routine_roost(game, knell) ? routine_spot(game, knell, 6, 5) : NULL;
    if (player && !things_find(&game->things, knell->link)) {
        routine_warn(game, knell, player, EVENT_ALARM, WARN_TICKS);
    }
    knell->pose = knell->phase == STAGE_WARN || knell->phase == STAGE_STRIKE;
}

void shade_think(Game *game, Thing *shade) {
    const Player *player = senses_nearest(game, shade, SIGHT_X, SIGHT_Y + TILE_SIZE);
    if (!player || count_down(&shade->timer) || !things_find(&game->things, shade->link)) {
        senses_event(game, shade, EVENT_VANISH);
        things_remove(&game->things, shade);
        return;
    }
    senses_face(shade, &player->mover.body);
    routine_steer(shade, routine_dx(shade, player), routine_dy(shade, player), SHADE_SPEED);
}
