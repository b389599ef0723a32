#include "game/hook_list.h"

void hook_list_load(HookList *list, const ContentRow *rows, const uint16_t *order, int count,
                    int hook_types) {
    uint8_t used = 0;
    for (int type = 0; type < hook_types; type++) {
        for (int place = 0; place < count; place++) {
            AnyHook *hook;
            content_fetch(&rows[content_at(order, place)], (size_t)type * sizeof hook,
                          (void *)&hook, sizeof hook);
            if (!hook) {
                continue;
            }
            if (used == MAX_HOOKS) {
                __builtin_trap();
            }
            list->hooks[used] = hook;
            list->owners[used++] = (uint8_t)place;
        }
        list->first[type + 1] = used;
    }
}
