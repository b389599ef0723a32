#include "view/gear.h"

#include "sim/folk/shop.h"
#include "sim/items/worn.h"
#include "sim/kinds/folk.h"
#include "sim/words.h"
#include "view/things.h"
#include "view/widgets.h"

#define NEEDLE_ORBIT_PX 22
#define JAR_REACH (5 * TILE_SIZE)
#define CORD_STEP_PX 3

enum { ARROW_LEFT, ARROW_RIGHT, ARROW_UP, ARROW_DOWN };

static void paint_needle(Canvas *canvas, const FloorPlan *plan, int x, int y) {
    const int dx = plan->exit_x * TILE_PX + TILE_PX / 2 - x;
    const int dy = plan->exit_y * TILE_PX + TILE_PX / 2 - y;
    const int distance = int_max(int_abs(dx), int_abs(dy)) + int_min(int_abs(dx), int_abs(dy)) / 2;
    const uint32_t across = dx < 0 ? ARROW_LEFT : ARROW_RIGHT;
    const uint32_t along = dy < 0 ? ARROW_UP : ARROW_DOWN;
    if (distance > 3 * TILE_PX) {
        canvas_centre(canvas, SPRITE_ARROW, int_abs(dx) > int_abs(dy) ? across : along,
                      x + dx * NEEDLE_ORBIT_PX / distance, y + dy * NEEDLE_ORBIT_PX / distance);
    }
}

static void paint_contents(Canvas *canvas, const Things *things, const Body *viewer) {
    for (int i = 0; i < things->end; i++) {
        const Thing *thing = &things->list[i];
        if (thing_has(thing, TRAIT_CONTAINER) && thing->phase != THING_NONE &&
            int_abs(thing->body.x - viewer->x) + int_abs(thing->body.y - viewer->y) < JAR_REACH) {
            const ThingLook *look = &thing_looks[thing->phase];
            canvas_stand(canvas, look->sprite, look->frame, fixed_floor(thing->body.x),
                         fixed_floor(body_box(&thing->body).top) - 2, false);
        }
    }
}

static void paint_cord(Canvas *canvas, const Thing *grapnel, int x, int y) {
    const int dx = grapnel->memo[0] - x;
    const int dy = grapnel->memo[1] - y;
    const int count = int_max(int_abs(dx), int_abs(dy)) / CORD_STEP_PX + 1;
    for (int i = 1; i <= count; i++) {
        canvas_centre(canvas, SPRITE_CORD, 0, x + dx * i / count, y + dy * i / count);
    }
}

static void paint_wearer(Canvas *canvas, const Scene *scene, const Player *player, bool own) {
    const Things *things = &scene->game->things;
    const Body *body = &player->mover.body;
    const int x = fixed_floor(body->x);
    const int y = fixed_floor(body_middle_y(body));
    const Thing *held = &things->list[player->held & 0xFF];
    if (player->held && held->kind == THING_GRAPNEL && held->timer > 0) {
        paint_cord(canvas, held, x, y);
    }
    if (player->worn.soaring && worn_has(player, THING_MOTH_CLOAK) && body->vy > 0) {
        canvas_centre(canvas, SPRITE_WINGS, scene->fx->tick / 8, x, y - 13);
    }
    if (own && worn_has(player, THING_NEEDLE)) {
        paint_needle(canvas, &scene->game->plan, x, y);
    }
    if (worn_has(player, THING_GLOW_JAR)) {
        paint_contents(canvas, things, body);
    }
}

void gear_paint_world(Canvas *canvas, const Scene *scene, const Pane *pane) {
    for (int i = 0; i < scene->game->run.player_count; i++) {
        if (scene->game->players[i].status == PLAYER_ALIVE) {
            paint_wearer(canvas, scene, &scene->game->players[i],
                         scene_viewers(scene, pane) >> i & 1);
        }
    }
}

// A price such as 12K or 4.5K, rounded up, since a tag has little room.
static void paint_price(Canvas *canvas, uint32_t price, int x, int y) {
    const uint32_t tenths = price < 10000 ? (price + 99) / 100 : (price + 999) / 1000 * 10;
    Text text = {0};
    text_add_number(&text, tenths / 10);
    if (tenths % 10 != 0) {
        text_add_char(&text, '.');
        text_add_number(&text, tenths % 10);
    }
    text_add_char(&text, 'K');
    text_draw(canvas, text.chars, x, y, ALIGN_CENTRE, TINT_GOLD);
}

// A tag is two tiles wide, so wares that are closer take turns to have theirs raised.
static bool tag_is_raised(const Things *things, const Thing *ware) {
    for (int i = 0; i < things->end && tile_containing(ware->body.x) % 2; i++) {
        const Thing *other = &things->list[i];
        if (other != ware && other->for_sale &&
            box_overlaps(box_grown(body_box(&ware->body), TILE_SIZE, 0), body_box(&other->body))) {
            return true;
        }
    }
    return false;
}

void gear_paint_tags(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Things *things = &scene->game->things;
    for (int i = 0; i < things->end; i++) {
        const Thing *thing = &things->list[i];
        const int x = fixed_floor(thing->body.x);
        const int y = fixed_floor(thing->body.y);
        if (thing->for_sale && !thing->holder && box_contains(pane->window.box, x, y)) {
            paint_price(canvas, shop_price(scene->game, thing->kind), x,
                        y - 25 - (tag_is_raised(things, thing) ? GLYPH_HEIGHT_PX : 0));
        } else if (thing->kind == THING_STRAY && thing->pose == STRAY_CALLING) {
            text_draw(canvas, "HELP!", x, y - 27, ALIGN_CENTRE, TINT_WHITE);
        } else if (thing->kind == THING_BAILIFF && thing->pose == BAILIFF_GLARING) {
            text_draw(canvas, "THIEF!", x, y - 30, ALIGN_CENTRE, TINT_DANGER);
        }
    }
}

static bool is_at_ware(const Things *things, const Player *player) {
    for (int i = 0; i < things->end; i++) {
        const Thing *thing = &things->list[i];
        if (thing->for_sale && thing->kind == player->reading &&
            box_overlaps(body_box(&thing->body), body_box(&player->mover.body))) {
            return true;
        }
    }
    return false;
}

static void post_caption(Board *board, const Game *game, const Player *player) {
    const ThingKind kind = player->reading;
    const bool replies =
        kind >= THING_OWL_OF_CLAY && kind <= THING_OWL_OF_GOLD && owl_is_content(game, kind);
    Words words;
    words_of_thing(kind, &words);
    Text title = {0};
    Tint tint = TINT_GOLD;
    text_add(&title, words.name);
    if (is_at_ware(&game->things, player)) {
        const uint32_t price = shop_price(game, kind);
        text_add(&title, player->gold >= price ? "   ^ BUY FOR " : "   YOU NEED ");
        text_add_number(&title, price);
        tint = player->gold >= price ? TINT_GOLD : TINT_DANGER;
    }
    board_post(board, title.chars, tint, replies ? words.epitaph : words.entry, BOARD_STAYS);
}

void gear_post_caption(Board *board) {
    const Game *game = board->scene->game;
    const Player *reader = NULL;
    for (unsigned left = scene_viewers(board->scene, board->pane); left; left &= left - 1) {
        const Player *player = &game->players[__builtin_ctz(left)];
        // There is room for one caption, and a glance at a ware comes before a long read.
        if (player->status == PLAYER_ALIVE && player->reading_ticks > 0 &&
            (!reader || player->reading_ticks < reader->reading_ticks)) {
            reader = player;
        }
    }
    if (reader) {
        post_caption(board, game, reader);
    }
}
