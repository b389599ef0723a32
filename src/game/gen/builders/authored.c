// A floor that is one template, with its own entrance and exit.
#include "game/gen/builder.h"
#include "game/gen/layout.h"

_Static_assert(BUILDER_HIDDEN - BUILDER_TUTORIAL == ROLE_HIDDEN - ROLE_TUTORIAL,
               "authored builders and their roles are listed in the same order");

void authored_lay_out(FloorPlan *plan) {
    const TemplateQuery query = {.role =
                                     (Role)(ROLE_TUTORIAL + plan->spec.builder - BUILDER_TUTORIAL)};
    TemplateEntry entry = {0};
    catalog_pick(plan, &query, &entry);
    CHECK(entry.offset != 0);
    plan->spec.columns = entry.columns;
    plan->spec.rows = entry.rows;
    layout_add_template(plan, 0, 0, query.role, &entry);
}
