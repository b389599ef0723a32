#include "game/app/feats/feat.h"

uint8_t feat_triggers[MAX_FEATS];

FeatRules feat_rules(int feat) {
    FeatRules rules;
    content_fetch(feat_row(feat), offsetof(FeatDef, rules), &rules, sizeof rules);
    return rules;
}

Strings feat_text(int feat) {
    Strings text;
    content_fetch(feat_row(feat), offsetof(FeatDef, text), &text, sizeof text);
    return text;
}

bool feat_is_done(int feat, const FeatMoment *at) {
    const FeatRules rules = feat_rules(feat);
    return (rules.about == THING_NONE || at->event->value == rules.about) &&
           (!rules.is_done || rules.is_done(at));
}

void feats_load(void) {
    for (int feat = 0; feat < feat_count; feat++) {
        feat_triggers[feat] = (uint8_t)feat_rules(feat).on;
    }
}
