#include "game/sim/things/kind.h"

KindCache kind_cache[MAX_KINDS];
ThingKind kind_jobs[JOB_COUNT];

#define FETCH_PART(Type, part, kind)                                                               \
    Type part;                                                                                     \
    CHECK((kind) < kind_count);                                                                    \
    content_fetch(&kind_rows[kind], offsetof(KindDef, part), &(part), sizeof(part));               \
    return part

KindRules kind_rules(ThingKind kind) {
    FETCH_PART(KindRules, rules, kind);
}

KindSpawns kind_spawns(ThingKind kind) {
    FETCH_PART(KindSpawns, spawns, kind);
}

ThingLook kind_look(ThingKind kind) {
    FETCH_PART(ThingLook, look, kind);
}

Shout kind_shout(ThingKind kind) {
    FETCH_PART(Shout, shout, kind);
}

KindSounds kind_sounds(ThingKind kind) {
    FETCH_PART(KindSounds, sounds, kind);
}

Strings kind_text(ThingKind kind) {
    FETCH_PART(Strings, text, kind);
}

void kinds_load(void) {
    for (int kind = 0; kind < kind_count; kind++) {
        const KindRules rules = kind_rules((ThingKind)kind);
        kind_cache[kind] = (KindCache){.think = rules.think, .traits = rules.traits};
        const Job job = kind_spawns((ThingKind)kind).job;
        if (job != JOB_NONE) {
            CHECK(kind_jobs[job] == THING_NONE);
            kind_jobs[job] = (ThingKind)kind;
        }
    }
}
