#include "level/links.h"

#include "level/format.h"

/* Each guess looks at every name, so a level with thousands of wrong ones gets only so many. */
enum { MOST_GUESSES = 20 };

typedef struct Linker {
    Level *level;
    Diagnostics *diagnostics;
    int guesses;
    bool has_cycle;
} Linker;

/* What a reference may name. */
typedef struct Want {
    bool (*fits)(const LevelObject *object);
    const char *words;
} Want;

static bool is_planet(const LevelObject *object) {
    return object->kind == OBJECT_PLANET;
}

bool object_has_place(const LevelObject *object) {
    if (object->kind == OBJECT_WATER) return object->water.shape != WATER_SEA;
    if (object->kind == OBJECT_SCATTER) return object->scatter.radius.given;
    return !is_planet(object);
}

static bool takes_switch(const LevelObject *object) {
    ObjectKind kind = object->kind;
    return kind == OBJECT_GATE || kind == OBJECT_WATER || kind == OBJECT_PLATFORM;
}

static const Want PLANET = {is_planet, "a planet"};
static const Want PLACED = {object_has_place, "an object that stands at one place"};
static const Want WORKED = {takes_switch, "a gate, water or a platform"};

static void index_names(Arena *arena, Linker *linker) {
    Level *level = linker->level;
    *name_index_slot(&level->names, arena, "tee") = level->tee;
    *name_index_slot(&level->names, arena, "basket") = level->basket;
    for (int i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        if (!object->name || i == level->tee || i == level->basket) continue;
        int *slot = name_index_slot(&level->names, arena, object->name);
        if (*slot != NONE) {
            const LevelObject *first = &level->objects[*slot];
            diagnostics_add(linker->diagnostics, object->mark,
                            "the name '%s' is repeated: the %s on line %d has it; choose another",
                            object->name, OBJECT_SCHEMAS[first->kind].noun, first->mark.line);
        } else if (names_match(object->name, "disc")) {
            diagnostics_add(linker->diagnostics, object->mark,
                            "scripts use the name 'disc' for the disc; choose another");
        } else {
            *slot = i;
        }
    }
}

static void refuse_unknown(Linker *linker, const Reference *reference, const Want *want) {
    const Level *level = linker->level;
    Guess guess = {reference->name};
    int searched = linker->guesses++ < MOST_GUESSES ? level->object_count : 0;
    for (const LevelObject *other = level->objects; other < level->objects + searched; other++) {
        if (other->name && want->fits(other)) guess_offer(&guess, other->name);
    }
    if (guess_is_likely(&guess)) {
        diagnostics_add(linker->diagnostics, reference->mark,
                        "nothing is called '%.40s'; did you mean '%s'?", reference->name,
                        guess.nearest);
    } else {
        diagnostics_add(linker->diagnostics, reference->mark,
                        "nothing is called '%.40s'; expected the name of %s", reference->name,
                        want->words);
    }
}

static void drop(LevelObject *object, Reference *reference) {
    *reference = (Reference){.object = NONE};
    object->faulty = true;
}

static void resolve(Linker *linker, LevelObject *object, Reference *reference, const Want *want) {
    reference->object = reference->name ? level_find(linker->level, reference->name) : NONE;
    if (!reference->name) return;
    if (reference->object == NONE) {
        refuse_unknown(linker, reference, want);
        drop(object, reference);
        return;
    }
    const LevelObject *other = &linker->level->objects[reference->object];
    if (other == object && !is_planet(object)) {
        diagnostics_add(linker->diagnostics, reference->mark,
                        "'%s' refers to itself, which is a cycle; name another object",
                        reference->name);
        drop(object, reference);
    } else if (!want->fits(other)) {
        diagnostics_add(linker->diagnostics, reference->mark,
                        "'%s' is the %s on line %d; expected %s", reference->name,
                        OBJECT_SCHEMAS[other->kind].noun, other->mark.line, want->words);
        drop(object, reference);
    }
}

static void resolve_targets(Linker *linker, LevelObject *object) {
    SwitchSpec *spec = &object->switch_;
    int kept = 0;
    for (int i = 0; i < spec->target_count; i++) {
        resolve(linker, object, &spec->targets[i], &WORKED);
        if (spec->targets[i].name) spec->targets[kept++] = spec->targets[i];
    }
    spec->target_count = kept;
}

static void resolve_object(Linker *linker, LevelObject *object) {
    resolve(linker, object, &object->place.planet, &PLANET);
    resolve(linker, object, &object->place.from, &PLACED);
    resolve(linker, object, &object->place.on, &PLACED);
    if (object->place.on.name && object->place.from.name) drop(object, &object->place.from);
    if (object->kind == OBJECT_SWITCH) resolve_targets(linker, object);
    if (object->kind == OBJECT_HINT) resolve(linker, object, &object->hint.target, &PLACED);
    if (object->kind == OBJECT_PAD) {
        resolve(linker, object, &object->pad.target, &PLACED);
        object->pad.kind = object->pad.target.name ? PAD_LAUNCH : PAD_BOUNCE;
    }
}

int object_anchor(const LevelObject *object) {
    return object->place.on.name ? object->place.on.object : object->place.from.object;
}

/* The one object that must be placed before this one, or NONE. */
static int support_of(const LevelObject *object) {
    if (is_planet(object) && !object->planet.above) return NONE;
    int anchor = object_anchor(object);
    return anchor != NONE ? anchor : int_max(object->place.planet.object, 0);
}

static void break_cycle(Linker *linker, LevelObject *object) {
    diagnostics_add(linker->diagnostics, object->mark,
                    "the place of this %s depends on itself, in a cycle; %s",
                    OBJECT_SCHEMAS[object->kind].noun,
                    is_planet(object) ? "put it above another planet, or give it a center"
                                      : "give one of the objects lat and lon");
    drop(object, &object->place.from);
    drop(object, &object->place.on);
    drop(object, &object->place.planet);
    if (is_planet(object)) object->planet.above = false;
}

/* Takes over the planet and the faults of what an object stands on. */
static void settle(Linker *linker, LevelObject *object) {
    const LevelObject *objects = linker->level->objects;
    Reference *planet = &object->place.planet;
    int anchor = object_anchor(object), support = support_of(object);
    if (support != NONE) object->faulty |= objects[support].faulty;
    int home = anchor == NONE ? int_max(planet->object, 0) : objects[anchor].place.planet.object;
    if (planet->name && planet->object != home && !object->faulty) {
        diagnostics_add(linker->diagnostics, planet->mark,
                        "'%s' is on another planet than '%s'; remove 'planet'",
                        objects[anchor].name, planet->name);
        object->faulty = true;
    }
    planet->object = home;
}

typedef enum Progress { UNSEEN, WAITING, PLACED_ALREADY } Progress;

static void order_objects(Arena *arena, Linker *linker) {
    Level *level = linker->level;
    Progress *progress = ARENA_NEW(arena, Progress, level->object_count);
    int *waiting = ARENA_NEW(arena, int, level->object_count), placed = 0;
    level->order = ARENA_NEW(arena, int, level->object_count);
    for (int first = 0; first < level->object_count; first++) {
        int count = 0, next = first;
        for (; next != NONE && progress[next] == UNSEEN; next = support_of(&level->objects[next])) {
            progress[next] = WAITING;
            waiting[count++] = next;
        }
        if (next != NONE && progress[next] == WAITING) {
            break_cycle(linker, &level->objects[waiting[count - 1]]);
            linker->has_cycle = true;
        }
        while (count > 0) {
            int object = waiting[--count];
            settle(linker, &level->objects[object]);
            progress[object] = PLACED_ALREADY;
            level->order[placed++] = object;
        }
    }
}

bool level_link(Arena *arena, Level *level, Diagnostics *diagnostics) {
    Linker linker = {level, diagnostics};
    index_names(arena, &linker);
    for (int i = 0; i < level->object_count; i++) resolve_object(&linker, &level->objects[i]);
    order_objects(arena, &linker);
    return !linker.has_cycle;
}

int level_find(const Level *level, const char *name) {
    return name_index_find(&level->names, name);
}
