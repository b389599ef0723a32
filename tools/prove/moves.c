#include "tools/prove/moves.h"

Moves moves_new(const Ground *ground) {
    const size_t places = (size_t)ground->width * (size_t)ground->height * REST_KIND_COUNT;
    const Moves moves = {.list = g_array_new(false, false, sizeof(Move)),
                         .played = g_new0(MacroSet, places),
                         .first_into = g_new(int, places)};
    for (size_t i = 0; i < places; i++) {
        moves.first_into[i] = NO_MOVE;
    }
    return moves;
}

void moves_free(Moves *moves) {
    g_array_unref(moves->list);
    g_free(moves->played);
    g_free(moves->first_into);
}

static int link_to_end(Moves *moves, int index) {
    Move *move = moves_at(moves, index);
    if (move->to != NOWHERE) {
        move->next_into = moves->first_into[move->to];
        moves->first_into[move->to] = index;
    }
    return index;
}

int moves_play(Moves *moves, const Ground *ground, int from, int macro) {
    const Place start = ground_place(ground, from);
    moves->played[from] |= MACRO_BIT(macro);
    if (!macro_suits(macro, start.rest)) {
        return NO_MOVE;
    }
    Mover mover;
    place_start(start, &ground->terrain, &mover);
    Attempt attempt = attempt_begin(macro, start, mover);
    while (attempt_step(&attempt, ground)) {
    }
    const Reliance ends =
        reliance_merged(ground_reliance(ground, from), ground_reliance(ground, attempt.end));
    const Move move = {.from = from,
                       .to = attempt.end,
                       .macro = macro,
                       .touched = attempt.touched,
                       .reliance = reliance_merged(attempt.reliance, ends)};
    g_array_append_val(moves->list, move);
    return link_to_end(moves, (int)moves->list->len - 1);
}

void moves_forget(Moves *moves, Box changed) {
    const Box affected = box_grown(changed, 1, 1); // a mover looks a tile further for ledges
    const int count = (int)moves->list->len;
    for (int i = 0; i < count; i++) {
        if (moves_at(moves, i)->to != NOWHERE) {
            moves->first_into[moves_at(moves, i)->to] = NO_MOVE;
        }
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const Move move = *moves_at(moves, i);
        if (box_overlaps(move.touched, affected)) {
            moves->played[move.from] &= ~MACRO_BIT(move.macro);
        } else {
            *moves_at(moves, kept) = move;
            link_to_end(moves, kept++);
        }
    }
    g_array_set_size(moves->list, (guint)kept);
}
