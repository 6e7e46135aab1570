#include "game/settings.h"

enum { SETTINGS_FORMAT = 1 };

/* The file lists only the bindings that are not the usual ones, by name. */
typedef struct SavedBinding {
    const char *action;
    Device device;
    const char *control;
} SavedBinding;

typedef struct SavedSettings {
    int format;
    Settings settings;
    SavedBinding bindings[ACTION_COUNT * DEVICE_COUNT];
    int binding_count;
} SavedSettings;

static const char *const DEVICES[] = {"keyboard", "mouse", "pad", NULL};
static const char *const QUALITIES[] = {"automatic", "low", "medium", "high", NULL};
static const char *const GUIDELINES[] = {"parabola", "flight", "off", NULL};
static const char *const GHOSTS[] = {"off", "best", "author", "both", NULL};

static int find_action(const char *name) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (SDL_strcasecmp(name, action_name(action)) == 0) return (int)action;
    }
    return NONE;
}

static void check_binding(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics) {
    const SavedBinding *binding = record;
    Control control;
    if (!sound) return;
    if (find_action(binding->action) == NONE) {
        diagnostics_add(diagnostics, map->mark, "there is no action '%s'", binding->action);
    }
    if (!control_parse(binding->device, binding->control, &control)) {
        diagnostics_add(diagnostics, map->mark, "a %s has no '%s'", DEVICES[binding->device],
                        binding->control);
    }
}

static const Field BINDING_FIELDS[] = {
    {"action", VALUE_TEXT, offsetof(SavedBinding, action), 1, 40, .required = true},
    {"device", VALUE_CHOICE, offsetof(SavedBinding, device), .required = true, .choices = DEVICES},
    {"control", VALUE_TEXT, offsetof(SavedBinding, control), 1, 40, .required = true},
};
static const Schema BINDING_SCHEMA = {"binding", BINDING_FIELDS, COUNT_OF(BINDING_FIELDS),
                                      check_binding};
static const Field BINDING = {"binding", VALUE_RECORD, .schema = &BINDING_SCHEMA};

#define AT(member) offsetof(SavedSettings, settings.member)

static const Field FIELDS[] = {
    SAVE_FORMAT_FIELD(SavedSettings, SETTINGS_FORMAT),
    {"guideline", VALUE_CHOICE, AT(guideline), .choices = GUIDELINES},
    {"power_assist", VALUE_FLAG, AT(input.power_assist)},
    {"ghosts", VALUE_CHOICE, AT(ghosts), .usual = {GHOSTS_BEST}, .choices = GHOSTS},
    {"fly_over", VALUE_FLAG, AT(fly_over), .usual = {true}},
    {"show_controls", VALUE_FLAG, AT(show_controls), .usual = {true}},
    {"width", VALUE_INTEGER, AT(width), 1, 65536, {1280}},
    {"height", VALUE_INTEGER, AT(height), 1, 65536, {720}},
    {"fullscreen", VALUE_FLAG, AT(fullscreen)},
    {"vertical_sync", VALUE_FLAG, AT(vertical_sync), .usual = {true}},
    {"quality", VALUE_CHOICE, AT(quality), .choices = QUALITIES},
    {"text_size", VALUE_NUMBER, AT(text_size), 0.75, 1.25, {1}},
    {"reduced_motion", VALUE_FLAG, AT(reduced_motion)},
    {"volume", VALUE_NUMBER, AT(volumes.master), 0, 1, {1}},
    {"effects_volume", VALUE_NUMBER, AT(volumes.effects), 0, 1, {1}},
    {"music_volume", VALUE_NUMBER, AT(volumes.music), 0, 1, {1}},
    {"mouse_speed", VALUE_NUMBER, AT(input.mouse_speed), 0.25, 3, {1}},
    {"stick_speed", VALUE_NUMBER, AT(input.stick_speed), 0.25, 3, {1}},
    {"dead_zone", VALUE_NUMBER, AT(input.dead_zone), 0, 0.5, {USUAL_DEAD_ZONE}},
    {"invert_x", VALUE_FLAG, AT(input.invert_x)},
    {"invert_y", VALUE_FLAG, AT(input.invert_y)},
    {"rumble", VALUE_FLAG, AT(input.rumble), .usual = {true}},
    {"bindings", VALUE_ARRAY, offsetof(SavedSettings, bindings), 0, ACTION_COUNT *DEVICE_COUNT,
     .item = &BINDING, .item_size = sizeof(SavedBinding),
     .count_offset = offsetof(SavedSettings, binding_count)},
};
static const Schema SETTINGS = {"settings file", FIELDS, COUNT_OF(FIELDS)};

const Field *settings_field(const char *key) {
    return schema_field(&SETTINGS, key);
}

void *settings_value(Settings *settings, const Field *field) {
    return (char *)settings + (field->offset - offsetof(SavedSettings, settings));
}

static Settings unpack(const SavedSettings *saved) {
    Settings settings = saved->settings;
    Bindings *bindings = &settings.input.bindings;
    *bindings = bindings_default();
    for (int i = 0; i < saved->binding_count; i++) {
        const SavedBinding *binding = &saved->bindings[i];
        Action action = (Action)find_action(binding->action);
        Control control;
        control_parse(binding->device, binding->control, &control);
        if (control.kind != CONTROL_NONE) bindings_assign(bindings, action, control);
        bindings->controls[action][binding->device] = control;
    }
    return settings;
}

bool settings_parse(Bytes text, Settings *settings, Error *error) {
    Arena arena = {0};
    SavedSettings saved = {0};
    bool parsed = save_parse(&arena, &SETTINGS, text, &saved, error);
    *settings = unpack(&saved);
    arena_free(&arena);
    return parsed;
}

bool settings_load(SaveFile *file, Settings *settings, Error *error) {
    Arena arena = {0};
    SavedSettings saved = {0};
    bool loaded = save_file_load(file, &arena, &SETTINGS, &saved, error);
    *settings = unpack(&saved);
    arena_free(&arena);
    return loaded;
}

bool settings_store(const SaveFile *file, const Settings *settings, Error *error) {
    SavedSettings saved = {SETTINGS_FORMAT, *settings};
    ControlText names[COUNT_OF(saved.bindings)];
    Bindings usual = bindings_default();
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Device device = 0; device < DEVICE_COUNT; device++) {
            Control control = settings->input.bindings.controls[action][device];
            if (control_equals(control, usual.controls[action][device])) continue;
            int index = saved.binding_count++;
            names[index] = control_name(control);
            saved.bindings[index] = (SavedBinding){action_name(action), device, names[index].text};
        }
    }
    return save_file_store(file, &SETTINGS, &saved, error);
}
