#include "sim/event.h"

const char *event_name(EventKind kind) {
    static const char *const NAMES[] = {
        [EVENT_STEP] = "step",       [EVENT_JUMP] = "jump",     [EVENT_LAND] = "land",
        [EVENT_SPLASH] = "splash",   [EVENT_EMERGE] = "emerge", [EVENT_WAKE] = "wake",
        [EVENT_PAD] = "pad",         [EVENT_STAR] = "star",     [EVENT_SWITCH] = "switch",
        [EVENT_RESCUE] = "rescue",   [EVENT_THROW] = "throw",   [EVENT_SKIP] = "skip",
        [EVENT_BOUNCE] = "bounce",   [EVENT_TRUNK] = "trunk",   [EVENT_FOLIAGE] = "foliage",
        [EVENT_CHAINS] = "chains",   [EVENT_CAGE] = "cage",     [EVENT_REST] = "rest",
        [EVENT_PICK_UP] = "pick_up", [EVENT_CATCH] = "catch",   [EVENT_PENALTY] = "penalty",
        [EVENT_HOLED] = "holed",
    };
    static_assert(COUNT_OF(NAMES) == EVENT_KIND_COUNT, "every event has a name");
    assert(kind < EVENT_KIND_COUNT);
    return NAMES[kind];
}
