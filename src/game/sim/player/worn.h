// Gear that is worn. A piece is a kind of thing, for while it lies about, and beside that
// definition a second one for what it does to its wearer:
//
//     DEFINE_WORN(CLOUD_FLASK) = {.kind = THING_CLOUD_FLASK, .on_air_jump = jump_again};
//
// Gear acts before and after `mover_step`, never inside it, so the movement that floors are proven
// with is the same code for everyone.
#pragma once

#include "game/hook_list.h"
#include "game/sim/game.h"
#include "game/sim/things/harm.h"

// What a piece can give with no code of its own.
typedef enum {
    PERK_FIREPROOF,     // cannot catch fire
    PERK_LIGHT_FOOTED,  // floors do not feel them
    PERK_STOMPS_SPIKES, // can stomp what has TRAIT_SPIKY
    PERK_LONG_WHIP,
    PERK_FIERY_WHIP,
    PERK_HEAVY_WHIP, // it does twice the damage
    // These change only what is drawn.
    PERK_WINGS, // while soaring downward
    PERK_BRIGHT_LAMP,
    PERK_POINTS_TO_EXIT,
    PERK_SEES_INSIDE, // what is in containers nearby
    PERK_COUNT
} Perk;

#define PERK(name) (1U << PERK_##name)

// One tick of a wearer's movement, as the hooks see it.
typedef struct {
    Game *game;
    Player *player;
    uint8_t *used; // this piece's own byte, which is zero until it sets it in mid-air
    Input input;
    uint16_t happened; // after the move: MOVER_ bits, which a hook may change
    Fixed fall_from_y; // after the move: the mover's, from before it
} WornMove;

// Any of the functions may be NULL. Pieces are asked in the order of src/content/order.txt.
typedef struct {
    // Jump is pressed in mid-air, which does nothing without gear. Returning true uses up the
    // press. The first hook is asked of every piece before the second is of any.
    bool (*on_air_jump_first)(WornMove *move);
    bool (*on_air_jump)(WornMove *move);
    // Each tick in mid-air. Returning true says that it drives them, and later pieces do not.
    bool (*propel)(WornMove *move);
    void (*before_move)(WornMove *move);
    void (*after_move)(WornMove *move);
    // A stomp has killed a creature; `was` is a copy. The move has no `input`.
    void (*on_stomp_kill)(WornMove *move, const Thing *was);
    // Each tick that they are alive, after they have touched things.
    void (*on_tick)(Game *game, Player *player);
    // They have taken out a bomb or a rope.
    void (*on_take_out)(Game *game, Player *player, Thing *thing);
    // They have put down what they held, with down and the whip button. It may remove the thing.
    void (*on_put_down)(Game *game, Player *player, Thing *thing);
    // They are to blame for the death of something living; `was` is a copy.
    void (*on_kill)(Game *game, Player *player, const Thing *was);
    // They leave the floor alive, through the exit or as a straggler.
    void (*on_exit)(Game *game, Player *player);
    // A blow is about to take health from them. It may change the damage.
    void (*on_wound)(Game *game, Player *player, Blow *blow);
    // A blow has taken the last of their health. Returning true saves them; it must give some back.
    bool (*on_death)(Game *game, Player *player, const Blow *blow);
    uint32_t perks;
    uint32_t kind;
} WornDef;

#define DEFINE_WORN(name) ROM_DATA const WornDef worn_def_##name

// See game/content_rows.h. A piece's bit in `Worn.gear` is its place in the order.
extern const int worn_count;
extern const ContentRow worn_rows[];
extern const uint16_t worn_order[];

_Static_assert(HOOK_INDEX(WornDef, perks) <= MAX_HOOK_TYPES, "too many hooks for a HookList");

typedef struct {
    HookList hooks;
    uint64_t givers[PERK_COUNT]; // the pieces that give each perk
    ThingKind kinds[MAX_WORN];
} WornCache;
extern WornCache worn_cache;

// Fills that: see game/sim/content_cache.h.
void worn_load(void);

// A loop over the hooks of one name, in the pieces that a player wears.
#define EACH_WORN_HOOK(member, player)                                                             \
    EACH_HOOK (member, &worn_cache.hooks, WornDef)                                                 \
        if ((player)->worn.gear >> worn_cache.hooks.owners[hook_at] & 1)

static inline ThingKind worn_kind_at(int place) {
    return worn_cache.kinds[place];
}

// A kind's bit in `Worn.gear`, or 0 if it is not worn.
uint64_t worn_bit(ThingKind kind);

static inline bool worn_has(const Player *player, ThingKind kind) {
    return player->worn.gear & worn_bit(kind);
}

static inline bool worn_gives(const Player *player, Perk perk) {
    return player->worn.gear & worn_cache.givers[perk];
}

void worn_put_on(Player *player, ThingKind kind);

static inline void worn_take_off(Player *player, ThingKind kind) {
    player->worn.gear &= ~worn_bit(kind);
}

// Drops one piece, if the player has any, at a body at least as big as it.
void worn_shed(Game *game, Player *player, const Body *at);

// Counts a lift from a tool, or returns false if the player has had all that they may until they
// land. Without a limit, a glide would last until the tool was ready again, and so for ever.
bool worn_spend_tool_lift(Player *player);

// Calls the `on_stomp_kill` hooks.
void worn_stomp_kill(Game *game, Player *player, const Thing *was);

// `mover_step`, with whatever the player wears.
unsigned worn_move(Game *game, Player *player, Input input, const Box *rope);
