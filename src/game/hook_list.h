// A hook is a function that a piece of content offers, for the rules to call at a certain moment.
// Most definitions fill in only one or two of theirs, and they are in the ROM. So init() gathers
// those that are filled in, and a moment with no hooks costs next to nothing.
//
//     EACH_HOOK (on_tick, &list, FeatureDef) {
//         on_tick(game);
//     }
#pragma once

#include "game/content_rows.h"

#define MAX_HOOK_TYPES 15
#define MAX_HOOKS 112 // of one type of content, in all; init() traps if there are more

typedef void AnyHook(void);

typedef struct {
    AnyHook *hooks[MAX_HOOKS];
    uint8_t owners[MAX_HOOKS];         // the place of each one's definition, in its type's order
    uint8_t first[MAX_HOOK_TYPES + 1]; // where each member's hooks begin
} HookList;

// Each definition must start with `hook_types` pointers to functions.
void hook_list_load(HookList *list, const ContentRow *rows, const uint16_t *order, int count,
                    int hook_types);

#define HOOK_INDEX(Def, member) (offsetof(Def, member) / sizeof(AnyHook *))

// A loop over the hooks in one member of a `Def`, in order. In its body, the member's name is the
// function, and `hook_at` is its index in the list.
#define EACH_HOOK(member, list, Def)                                                               \
    for (int hook_at = (list)->first[HOOK_INDEX(Def, member)];                                     \
         hook_at < (list)->first[HOOK_INDEX(Def, member) + 1]; hook_at++)                          \
        for (__typeof__((Def){0}.member)(member) = (__typeof__(member))(list)->hooks[hook_at];     \
             (member); (member) = NULL)
