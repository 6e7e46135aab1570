#include "fuzz/fuzzer.h"
#include "game/settings.h"

void fuzz(Arena *arena, Bytes input) {
    (void)arena;
    Settings settings, reloaded;
    Error error;
    settings_parse(input, &settings, &error); /* a failure leaves the defaults */

    /* Whatever was read can be saved, and is then read as the same. */
    SaveFile file = {fuzz_save_path()};
    bool kept = settings_store(&file, &settings, &error) && settings_load(&file, &reloaded, &error);
    assert(kept);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Device device = 0; device < DEVICE_COUNT; device++) {
            Control control = settings.input.bindings.controls[action][device];
            assert(control.kind == CONTROL_NONE || control_device(control) == device);
            assert(control_equals(control, reloaded.input.bindings.controls[action][device]));
        }
    }
}
