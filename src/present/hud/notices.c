#include "present/hud/notices.h"

#include "game/app/feats/feat.h"
#include "game/app/menus/phrases.h"
#include "present/actors/explorers.h"
#include "present/hud/deaths.h"
#include "present/hud/labels.h"
#include "present/ui/widgets.h"
#include "present/world/floor_events.h"

#define BANNER_TICKS 130
#define RULE_BANNER_TICKS (7 * TICKS_PER_SECOND)
#define ABYSS_BANNER_TICKS (10 * TICKS_PER_SECOND)
#define SIGN_REACH_TILES 1
#define NOBODY (-1)

// The first of the pane's players who stands at a sign, and its words.
static int find_reader(const Scene *scene, const Pane *pane, char words[SIGN_TEXT_SIZE]) {
    for (int i = 0; i < scene->game->run.player_count; i++) {
        const Player *player = &scene->game->players[i];
        const int column = tile_containing(player->mover.body.x);
        const int y = tile_containing(body_middle_y(&player->mover.body));
        if (player->status != PLAYER_ALIVE || !(scene_viewers(scene, pane) >> i & 1)) {
            continue;
        }
        for (int x = column - SIGN_REACH_TILES; x <= column + SIGN_REACH_TILES; x++) {
            if (tile_kind(tilemap_at(scene->map, x, y)) == TILE_SIGN &&
                plan_sign_text(&scene->game->plan, x, y, words)) {
                return i;
            }
        }
    }
    return NOBODY;
}

// Returns false if nobody is reading.
static bool post_sign(NoticeStack *notices) {
    char words[SIGN_TEXT_SIZE];
    const int reader = find_reader(notices->scene, notices->pane, words);
    if (reader == NOBODY) {
        return false;
    }
    notices->reader = reader;
    notice_stack_post(notices, words, TINT_CREAM, "", NOTICE_STAYS);
    return true;
}

// Whom the pane shows, if it is not its own player.
static void post_watched(NoticeStack *notices) {
    const int owner = notices->pane->owner;
    const uint8_t *watched = notices->scene->fx->cameras.watched;
    if (owner != SHARED_CAMERA && watched[owner] != owner) {
        Line line = LINE_ON_STACK;
        line_add_decimal(&line, "WATCHING ", watched[owner] + 1U);
        notice_stack_note(notices, line.text, explorer_tints[watched[owner]]);
    }
}

static void post_countdown(NoticeStack *notices, uint32_t ticks) {
    const uint32_t seconds = (ticks - 1) / TICKS_PER_SECOND + 1;
    Line line = LINE_ON_STACK;
    line_add_decimal(&line, "LEAVING IN ", seconds);
    notice_stack_post(notices, line.text, seconds <= 5 ? TINT_DANGER : TINT_GOLD, "", NOTICE_STAYS);
}

// The chapter's name, unless a floor event's banner replaces it. The Abyss always shows its hint,
// and a chapter its own rule.
static void post_banner(NoticeStack *notices) {
    const Game *game = notices->scene->game;
    if (game->floor_ticks >= ABYSS_BANNER_TICKS) {
        return;
    }
    const ChapterName name = chapter_name(game->plan.spec.chapter);
    const ChapterRule rule = chapter_rule(game->plan.spec.chapter);
    if (game->plan.spec.builder == BUILDER_CAVES) {
        notice_stack_post(notices, name.text, TINT_GOLD, phrase_strings(PHRASE_FOLLOW_LAMPS).entry,
                          ABYSS_BANNER_TICKS - (int)game->floor_ticks);
    } else if (rule.text[0] && game->floor_ticks < RULE_BANNER_TICKS) {
        notice_stack_post(notices, name.text, TINT_GOLD, rule.text,
                          RULE_BANNER_TICKS - (int)game->floor_ticks);
    } else if (game->floor_ticks < BANNER_TICKS && game->floor_event.kind == FLOOR_EVENT_NONE) {
        notice_stack_post(notices, name.text, TINT_GOLD, "", BANNER_TICKS - (int)game->floor_ticks);
    }
}

static void post_feats(NoticeStack *notices) {
    for (FeatSet left = notices->scene->new_feats; left; left &= left - 1) {
        const Strings words = feat_text(__builtin_ctzll(left));
        Line line = LINE_ON_STACK;
        line_add(&line, "NEW FEAT: ");
        line_add(&line, words.name);
        notice_stack_note(notices, line.text, TINT_GOLD);
    }
}

void notices_draw(Canvas *canvas, const Scene *scene) {
    const Game *game = scene->game;
    for (int i = 0; i < scene->pane_count; i++) {
        NoticeStack notices = notice_stack_open(canvas, scene, &scene->panes[i]);
        post_watched(&notices);
        if (game->countdown_ticks > 0) {
            post_countdown(&notices, game->countdown_ticks);
        }
        deaths_post(&notices);
        post_feats(&notices);
        floor_events_post(&notices);
        labels_post_caption(&notices);
        if (!post_sign(&notices)) {
            post_banner(&notices);
        }
    }
    canvas->window = canvas_screen(UI_SCALE);
}
