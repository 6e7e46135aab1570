#include "cli/run_report.h"

#include "replay/observation.h"

#include <string.h>

json_t *text_json(const char *text) {
    return json_string(text);
}

static json_t *hash_json(uint32_t hash) {
    return json_sprintf("%08x", hash);
}

json_t *outcome_json(const char *path, Outcome outcome) {
    return json_pack("{so si si sb sf si so}", "file", text_json(path), "ticks", outcome.ticks,
                     "strokes", outcome.strokes, "holed", outcome.holed, "seconds",
                     (double)outcome.clock / TICKS_PER_SECOND, "stars",
                     __builtin_popcount(outcome.stars), "hash", hash_json(outcome.hash));
}

void print_json_line(json_t *object) {
    enum { FLOAT_DIGITS = 9 }; /* enough to tell any two floats apart */
    json_dumpf(object, stdout, JSON_REAL_PRECISION(FLOAT_DIGITS));
    putchar('\n');
    json_decref(object);
}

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

bool trace_wanted(const Arguments *arguments) {
    return option_value(arguments, "trace") || option_value(arguments, "ripples");
}

void print_trace(const Arguments *arguments, const Run *run) {
    if (!trace_wanted(arguments)) return;
    World world = world_start(run->course);
    for (int i = 0; i < run->replay.outcome.ticks; i++) {
        Events events;
        world_step(&world, run->course, run->replay.commands[i], &events);
        print_json_line(tick_json(&world, run->course, &events));
    }
}
