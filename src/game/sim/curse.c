#include "game/sim/curse.h"

static const ContentRow *row_at(int depth) {
    return &curse_rows[content_at(curse_order, depth - 1)];
}

CurseRules curse_rules(int depth) {
    CurseRules rules;
    content_fetch(row_at(depth), offsetof(CurseDef, rules), &rules, sizeof rules);
    return rules;
}

Strings curse_text(int depth) {
    Strings text;
    content_fetch(row_at(depth), offsetof(CurseDef, text), &text, sizeof text);
    return text;
}
