#include "game/sim/things/kind.h"

ROM_DATA static const Strings causes[CAUSE_COUNT] = {
    [CAUSE_FALL] = {.epitaph = "FELL TOO FAR"},
    [CAUSE_SPIKES] = {.epitaph = "FELL ON SPIKES"},
    [CAUSE_LAVA] = {.epitaph = "SANK IN LAVA"},
    [CAUSE_FIRE] = {.epitaph = "BURNED TO A CINDER"},
    [CAUSE_CRUSHED] = {.epitaph = "CAUGHT IN A CRUSHER"},
    [CAUSE_BLAST] = {.epitaph = "BLOWN UP"},
    [CAUSE_WHIP] = {.epitaph = "WHIPPED BY A FRIEND"},
    [CAUSE_STOMP] = {.epitaph = "LANDED ON BY A FRIEND"},
    [CAUSE_GAVE_UP] = {.epitaph = "GAVE UP"},
};

Strings strings_of_cause(int cause) {
    if (cause >= CAUSE_THING) {
        return kind_text((ThingKind)(cause - CAUSE_THING));
    }
    Strings strings;
    ROM_FETCH(strings, causes[cause]);
    return strings;
}
