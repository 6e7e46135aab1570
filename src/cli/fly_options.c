#include "cli/fly_options.h"

#include "base/file.h"
#include "base/number.h"
#include "cli/fly_table.h"
#include "level/format.h"
#include "level/names.h"

#include <string.h>

static const char USUAL_DISC[] = "driver";
static const float RELEASE_HEIGHT = 1.5F; /* m */
static const float GRAVITY = 9.81F;       /* m/s² */
static const float FLAT_CORE = 0x1p20F;   /* m; with the next, a sum that a float holds exactly */
static const float FLAT_CRUST = 16;       /* m */
static const double MAX_SPEED = 60;       /* m/s */
static const double MAX_SPIN = 500;       /* rad/s */

static bool given(const Arguments *arguments, const char *name) {
    return option_value(arguments, name) != NULL;
}

/* Cuts the first item off a list that commas part. The list is NULL after its last. */
static const char *next_item(Arena *arena, const char **list) {
    const char *item = *list + strspn(*list, " ");
    size_t size = strcspn(item, ",");
    *list = item[size] ? item + size + 1 : NULL;
    while (size > 0 && item[size - 1] == ' ') size--;
    return arena_copy(arena, item, size);
}

/* Reads an option's list of numbers into a record, or leaves that alone if it was not given. */
static bool read_tuple(const Arguments *arguments, const char *name, const Schema *schema,
                       void *record, Error *error) {
    const char *list = option_value(arguments, name);
    for (int i = 0; list; i++) {
        const Field *field = &schema->fields[i];
        const char *item = next_item(arguments->arena, &list);
        if (!list != (i == schema->count - 1)) {
            return FAIL(error, "--%s: expected %d numbers with commas between them", name,
                        schema->count);
        }
        double value;
        if (!number_parse_between(item, field->least, field->most, &value, error)) {
            return FAIL(error, "--%s: %s: %s", name, field->key, error->message);
        }
        memcpy((char *)record + field->offset, &(float){(float)value}, sizeof(float));
    }
    return true;
}

static bool read_vector(const Arguments *arguments, const char *name, vec3s *vector, Error *error) {
    const Field fields[] = {
        {"x", VALUE_NUMBER, offsetof(vec3s, x), -MAX_SPEED, MAX_SPEED},
        {"y", VALUE_NUMBER, offsetof(vec3s, y), -MAX_SPEED, MAX_SPEED},
        {"z", VALUE_NUMBER, offsetof(vec3s, z), -MAX_SPEED, MAX_SPEED},
    };
    return read_tuple(arguments, name, SCHEMA("vector", fields), vector, error);
}

static bool read_float(const Arguments *arguments, const char *name, double least, double most,
                       float *value, Error *error) {
    double number = (double)*value;
    bool sound = option_number(arguments, name, least, most, &number, error);
    *value = (float)number;
    return sound;
}

/* Reads an option that has the range of a level's key. */
static bool read_as_key(const Arguments *arguments, const char *name, const Field *key,
                        float *value, Error *error) {
    return read_float(arguments, name, key->least, key->most, value, error);
}

static bool check_combination(const Arguments *arguments, Error *error) {
    static const char *const CLASHES[][2] = {
        {"disc", "numbers"},   {"disc", "table"},     {"numbers", "table"}, {"velocity", "speed"},
        {"velocity", "pitch"}, {"velocity", "hyzer"}, {"velocity", "nose"},
    };
    static const char *const NEEDS[][2] = {
        {"table", "inertia"}, {"velocity", "normal"}, {"normal", "velocity"}};
    for (int i = 0; i < COUNT_OF(CLASHES); i++) {
        if (!given(arguments, CLASHES[i][0]) || !given(arguments, CLASHES[i][1])) continue;
        return FAIL(error, "give --%s or --%s, not both", CLASHES[i][0], CLASHES[i][1]);
    }
    for (int i = 0; i < COUNT_OF(NEEDS); i++) {
        if (!given(arguments, NEEDS[i][0]) || given(arguments, NEEDS[i][1])) continue;
        return FAIL(error, "--%s needs --%s", NEEDS[i][0], NEEDS[i][1]);
    }
    return true;
}

static Status find_disc(const Arguments *arguments, const char *name, DiscSpec *spec) {
    Arena *arena = arguments->arena;
    Diagnostics diagnostics = {.arena = arena, .path = path_of_data(arena, "assets/discs.yaml")};
    DiscCatalogue catalogue;
    Error error;
    if (!file_read(arena, diagnostics.path, MAX_LEVEL_BYTES, &diagnostics.text, &error)) {
        return report_failure(&error);
    }
    if (!disc_catalogue_parse(arena, &catalogue, &diagnostics)) {
        diagnostics_print(&diagnostics, stderr);
        return STATUS_FAILED;
    }
    int index = disc_catalogue_find(&catalogue, name);
    if (index != NONE) {
        *spec = catalogue.discs[index];
        return STATUS_DONE;
    }
    const char *known = "";
    for (int i = 0; i < catalogue.count; i++) {
        known = arena_format(arena, "%s %s", known, catalogue.discs[i].name);
    }
    return report_wrong_usage(arguments, "--disc: '%s' is not one of:%s", name, known);
}

static Status choose_disc(const Arguments *arguments, DiscSpec *spec) {
    const char *name = option_value(arguments, "disc"), *table = option_value(arguments, "table");
    const char *numbers = option_value(arguments, "numbers");
    if (!table && !numbers) return find_disc(arguments, name ? name : USUAL_DISC, spec);
    schema_defaults(DISC_ITEM.schema, spec);
    spec->title = table ? "Disc from a table" : arena_format(arguments->arena, "Disc %s", numbers);
    Error error;
    if (table && !fly_table_read(arguments->arena, table, spec, &error)) {
        return report_failure(&error);
    }
    return STATUS_DONE;
}

static bool read_disc(const Arguments *arguments, Experiment *experiment, Error *error) {
    DiscSpec *spec = &experiment->spec;
    const Schema *keys = DISC_ITEM.schema;
    if (!read_tuple(arguments, "numbers", schema_field(keys, "numbers")->schema, &spec->numbers,
                    error) ||
        !read_as_key(arguments, "inertia", schema_field(keys, "inertia"), &spec->inertia, error)) {
        return false;
    }
    disc_build(&experiment->disc, spec);
    return true;
}

static bool read_sky(const Arguments *arguments, Experiment *experiment, Error *error) {
    const Field *radius = schema_field(&OBJECT_SCHEMAS[OBJECT_PLANET], "radius");
    Planet *ground = &experiment->ground;
    vec3s wind = VEC3_ZERO;
    if (!read_as_key(arguments, "planet", radius, &ground->radius, error) ||
        !read_vector(arguments, "wind", &wind, error)) {
        return false;
    }
    experiment->flat = !given(arguments, "planet");
    if (experiment->flat) {
        *ground = (Planet){.radius = FLAT_CORE + FLAT_CRUST, .core = FLAT_CORE};
        ground->center.z = -ground->radius;
    }
    ground->gravity = GRAVITY;
    experiment->sky = (Sky){
        .planets = ground,
        .planet_count = 1,
        .wind_axis = glms_vec3_cross(GLMS_ZUP, wind),
        .wind_rise = wind.z,
        .shear = given(arguments, "shear") ? 1 : 0,
        .patience = given(arguments, "tire") ? SKY_PATIENCE : FLT_MAX,
    };
    return true;
}

static bool read_launch(const Arguments *arguments, Experiment *experiment, Error *error) {
    const DiscSpec *spec = &experiment->spec;
    float speed = spec->top_speed, pitch = spec->pitch, hyzer = spec->hyzer, nose = 0;
    vec3s velocity = VEC3_ZERO, normal = GLMS_ZUP;
    if (!read_float(arguments, "speed", 0, MAX_SPEED, &speed, error) ||
        !read_float(arguments, "pitch", -90, 90, &pitch, error) ||
        !read_float(arguments, "hyzer", -180, 180, &hyzer, error) ||
        !read_float(arguments, "nose", -90, 90, &nose, error) ||
        !read_vector(arguments, "velocity", &velocity, error) ||
        !read_vector(arguments, "normal", &normal, error)) {
        return false;
    }
    bool by_vectors = given(arguments, "velocity");
    float spin = -SPIN_PER_SPEED * (by_vectors ? glms_vec3_norm(velocity) : speed);
    if (!read_float(arguments, "spin", -MAX_SPIN, MAX_SPIN, &spin, error)) return false;
    if (glms_vec3_norm(normal) < 1e-6F) {
        return FAIL(error, "--normal: it has no length, so no direction");
    }

    const Planet *ground = &experiment->ground;
    vec3s start = VEC3(0, 0, ground->center.z + ground->radius + RELEASE_HEIGHT);
    Launch launch = {speed, spin, pitch * DEGREE, hyzer * DEGREE, nose * DEGREE};
    experiment->launch = by_vectors ? (Flight){start, velocity, glms_vec3_normalize(normal), spin}
                                    : flight_launch(start, GLMS_ZUP, GLMS_XUP, launch);
    return true;
}

static bool read_forces(const Arguments *arguments, Experiment *experiment, Error *error) {
    const char *list = option_value(arguments, "forces");
    Disc *disc = &experiment->disc;
    struct {
        const char *name;
        float *scale;
        bool on;
    } forces[] = {
        {"gravity", &experiment->ground.gravity},
        {"lift", &disc->scale.lift},
        {"drag", &disc->scale.drag},
        {"torque", &disc->scale.torque},
        {"magnus", &disc->scale.magnus},
        {"spin-decay", &disc->scale.spin_decay},
        {"roll", &disc->scale.roll},
    };
    if (!list) return true;
    while (list) {
        const char *name = next_item(arguments->arena, &list);
        int i = 0;
        while (i < COUNT_OF(forces) && !names_match(forces[i].name, name)) i++;
        if (i == COUNT_OF(forces)) {
            return FAIL(error, "--forces: '%s' is not one of " FORCE_NAMES, name);
        }
        forces[i].on = true;
    }
    for (int i = 0; i < COUNT_OF(forces); i++) {
        if (!forces[i].on) *forces[i].scale = 0;
    }
    return true;
}

Status fly_options_read(const Arguments *arguments, Experiment *experiment) {
    Error error;
    if (!check_combination(arguments, &error)) {
        return report_wrong_usage(arguments, "%s", error.message);
    }
    Status status = choose_disc(arguments, &experiment->spec);
    if (status != STATUS_DONE) return status;
    bool sound =
        read_disc(arguments, experiment, &error) && read_sky(arguments, experiment, &error) &&
        read_launch(arguments, experiment, &error) && read_forces(arguments, experiment, &error);
    return sound ? STATUS_DONE : report_wrong_usage(arguments, "%s", error.message);
}
