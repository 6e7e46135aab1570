#include "cli/trace.h"

#include "cli/run_report.h"
#include "replay/observation.h"
#include "scene/ripple_statistics.h"

static json_t *vector_json(vec3s vector) {
    return json_pack("[fff]", (double)vector.x, (double)vector.y, (double)vector.z);
}

static json_t *events_json(const Events *events) {
    json_t *names = json_array();
    for (int i = 0; i < events->count; i++) {
        json_array_append_new(names, json_string(event_name(events->items[i].kind)));
    }
    return names;
}

static json_t *reading_json(const Reading *reading, const Observation *seen, const Events *events) {
    switch (reading->type) {
    case READING_NUMBER: return json_real(reading->value(seen));
    case READING_COUNT: return json_integer((json_int_t)reading->value(seen));
    case READING_FLAG: return json_boolean(reading->value(seen) != 0);
    case READING_HASH: return hash_json((uint32_t)reading->value(seen));
    case READING_EVENTS: return events_json(events);
    case READING_VECTOR: return vector_json(reading->vector(seen));
    default: return json_string(reading_word(reading->type, (int)reading->value(seen)));
    }
}

/* "player.speed" goes into an object called "player". */
static void set_nested(json_t *object, const char *name, json_t *value) {
    const char *dot = strchr(name, '.');
    if (dot) {
        size_t length = (size_t)(dot - name);
        if (!json_object_getn(object, name, length)) {
            json_object_setn_new(object, name, length, json_object());
        }
        object = json_object_getn(object, name, length);
    }
    json_object_set_new(object, dot ? dot + 1 : name, value);
}

static json_t *tick_json(const World *world, const Course *course, const Events *events) {
    Observation seen = {world, course};
    json_t *object = json_object();
    for (const Reading *reading = READINGS; reading->name; reading++) {
        set_nested(object, reading->name, reading_json(reading, &seen, events));
    }
    return object;
}

static json_t *field_json(const World *world, const StateTable *table, const StateField *field) {
    json_t *values = json_array();
    for (int i = 0; i < state_value_count(field); i++) {
        double value = state_value(world, table, field, i);
        json_t *number =
            field->type == STATE_FLOAT ? json_real(value) : json_integer((json_int_t)value);
        json_array_append_new(values, number);
    }
    return values;
}

static json_t *state_json(const World *world) {
    json_t *state = json_object();
    for (const StateTable *table = WORLD_TABLES; table->name; table++) {
        json_t *fields = json_object();
        for (const StateField *field = table->fields; field->name; field++) {
            json_object_set_new(fields, field->name, field_json(world, table, field));
        }
        json_object_set_new(state, table->name, fields);
    }
    return state;
}

static json_t *ripples_json(const Ripples *ripples, int segments) {
    RippleStatistics statistics = ripples_statistics(ripples);
    return json_pack("{si si sf so}", "segments", segments, "awake", statistics.awake, "peak",
                     (double)statistics.peak, "hash", hash_json(statistics.hash));
}

bool trace_wanted(const Arguments *arguments) {
    return option_value(arguments, "trace") || option_value(arguments, "ripples") ||
           option_value(arguments, "state");
}

void trace_print(const Arguments *arguments, const LoadedRun *run) {
    if (!trace_wanted(arguments)) return;
    Arena arena = {0};
    Ripples *ripples =
        option_value(arguments, "ripples") ? ripples_create(&arena, run->course) : NULL;
    int segments = ripples ? ripples_count_segments(ripples) : 0;
    bool with_state = option_value(arguments, "state");
    World world = world_start(run->course);
    for (int i = 0; i < run->replay.outcome.ticks; i++) {
        Events events;
        world_step(&world, run->course, run->replay.commands[i], &events);
        json_t *line = tick_json(&world, run->course, &events);
        if (ripples) {
            Frame frame = world_frame(&world);
            ripples_tick(ripples, &frame, &events);
            json_object_set_new(line, "ripples", ripples_json(ripples, segments));
        }
        if (with_state) json_object_set_new(line, "state", state_json(&world));
        print_json_line(line);
    }
    arena_free(&arena);
}
