/* The keys at the top of a level. */
#include "level/format.h"

#define AT(member) offsetof(LevelFile, member)

// clang-format off

#define OBJECTS(key, kind, least, most, text) {key, VALUE_LIST, AT(lists[kind].objects), least, most, \
    .help = (text), .required = (least) > 0, \
    .item = &(const Field){.type = VALUE_RECORD, .schema = &OBJECT_SCHEMAS[kind]}, \
    .item_size = sizeof(LevelObject), .count_offset = AT(lists[kind].count)}

static const Field MEDAL_FIELDS[] = {
    {"strokes", VALUE_INTEGER, offsetof(MedalSpec, strokes), 1, 99, {0}, NULL, "The most strokes."},
    {"seconds", VALUE_NUMBER, offsetof(MedalSpec, seconds), 1, 7200, {0}, "s", "The longest time."},
};

static const Field WIND_FIELDS[] = {
    {"bearing", VALUE_NUMBER, offsetof(Flow, bearing), -720, 720, {0}, "°", "The way that it blows, at the tee."},
    {"speed", VALUE_NUMBER, offsetof(Flow, speed), 0, 40, {0}, "m/s", "At the height of a throw."},
};

static const Field GUIDELINE_FIELDS[] = {
    {"faces", VALUE_INTEGER, offsetof(GuidelineSpec, faces), 20, 256, {64}, NULL, "Quads along the ribbon."},
    {"thickness", VALUE_NUMBER, offsetof(GuidelineSpec, thickness), 0.02, 5, {0.3F}, "m", "Its width."},
    {"texture", VALUE_CHOICE, offsetof(GuidelineSpec, texture), .help = "Its pattern.",
     .choices = (const char *const[]){"chevrons", "dashes", "dots", NULL}},
    {"tiling", VALUE_NUMBER, offsetof(GuidelineSpec, tiling), 0.01, 20, {0.5F}, NULL,
     "Repeats of the pattern in a length of one width."},
    {"flow_speed", VALUE_NUMBER, offsetof(GuidelineSpec, flow_speed), -50, 50, {3}, "m/s",
     "How fast the pattern flows to the target. Below 0 it flows back."},
    {"cull", VALUE_CHOICE, offsetof(GuidelineSpec, cull), .help = "The sides that are not drawn.",
     .choices = (const char *const[]){"off", "front", "back", "both", NULL}},
    {"height_by_distance", VALUE_NUMBER, offsetof(GuidelineSpec, height_by_distance), 0, 2, {0.15F}, NULL,
     "The height of a pad's or a hint's arc, as a share of its length, where it gives none."},
};

static const Field LEVEL_FIELDS[] = {
    {"format", VALUE_INTEGER, AT(level.format), 1, LEVEL_FORMAT, {LEVEL_FORMAT}, NULL,
     "The version of this format.", .required = true},
    {"name", VALUE_TEXT, AT(level.name), 1, MAX_NAME_LENGTH, .help = "The hole's title.", .required = true},
    {"about", VALUE_TEXT, AT(level.about), 0, MAX_LINE_LENGTH, .help = "A line on its idea, shown before play."},
    {"par", VALUE_INTEGER, AT(level.par), 1, 99, {3}, NULL, "The strokes that a good player needs.",
     .required = true},
    {"theme", VALUE_CHOICE, AT(level.theme), .help = "The palette, sky, props and music.",
     .choices = (const char *const[]){"meadow", "lagoon", "moons", NULL}},
    {"medal", VALUE_RECORD, AT(level.medal), .help = "What earns gold: both of these. Without them, one under par.",
     .schema = SCHEMA("medal", MEDAL_FIELDS)},
    {"wind", VALUE_RECORD, AT(level.wind), .help = "A steady wind that circles every planet.",
     .schema = SCHEMA("wind", WIND_FIELDS)},
    {"guideline", VALUE_RECORD, AT(level.guideline), .help = "The look of the aiming ribbon and of arcs.",
     .schema = SCHEMA("guideline", GUIDELINE_FIELDS)},
    {"bag", VALUE_ARRAY, AT(bag), 1, MAX_BAG,
     .help = "The discs that may be thrown, by name. Without it, the game's and the level's own.",
     .item = &(const Field){.type = VALUE_REFERENCE}, .item_size = sizeof(Reference),
     .count_offset = AT(bag_count)},
    {"discs", VALUE_LIST, AT(discs.discs), 0, MAX_DISCS,
     .help = "The level's own discs. One with the name of a game's disc takes its place.",
     .item = &DISC_ITEM, .item_size = sizeof(DiscSpec), .count_offset = AT(discs.count)},

    OBJECTS("planets", OBJECT_PLANET, 1, MAX_PLANETS, "The worlds. Each but the first needs center or above."),
    {"tee", VALUE_RECORD, AT(tee), .help = "Where the player starts, and which way they face.",
     .required = true, .schema = &OBJECT_SCHEMAS[OBJECT_TEE]},
    {"basket", VALUE_RECORD, AT(basket), .help = "Where the disc must end.", .required = true,
     .schema = &OBJECT_SCHEMAS[OBJECT_BASKET]},
    OBJECTS("terrain", OBJECT_LANDFORM, 0, MAX_OBJECTS, "Mounds, craters and plateaus that shape the ground."),
    OBJECTS("patches", OBJECT_PATCH, 0, MAX_OBJECTS, "Round patches of another surface."),
    OBJECTS("trees", OBJECT_TREE, 0, MAX_OBJECTS, "A trunk blocks, and foliage drops a disc."),
    OBJECTS("rocks", OBJECT_ROCK, 0, MAX_OBJECTS, "Boulders to stand on and bounce off."),
    OBJECTS("scatter", OBJECT_SCATTER, 0, MAX_OBJECTS, "Many trees or rocks at once, laid out by a seed."),
    OBJECTS("water", OBJECT_WATER, 0, MAX_OBJECTS, "Ponds, seas and boxes to swim in and skip across."),
    OBJECTS("platforms", OBJECT_PLATFORM, 0, MAX_OBJECTS, "Solid boxes, ramps and cylinders, still or moving."),
    OBJECTS("gates", OBJECT_GATE, 0, MAX_OBJECTS, "Walls that a switch opens."),
    OBJECTS("pads", OBJECT_PAD, 0, MAX_OBJECTS, "They bounce the player up, or launch them to a target."),
    OBJECTS("wind_zones", OBJECT_WIND_ZONE, 0, MAX_OBJECTS, "Boxes of air with a wind of their own."),
    OBJECTS("stars", OBJECT_STAR, 0, MAX_STARS, "To collect, off the easy line. A hole usually has three."),
    OBJECTS("switches", OBJECT_SWITCH, 0, MAX_SWITCHES, "Stepped on or hit, they open gates and move water and platforms."),
    OBJECTS("hints", OBJECT_HINT, 0, MAX_OBJECTS, "Advice that shows when the player is near."),
    OBJECTS("markers", OBJECT_MARKER, 0, MAX_OBJECTS, "Unseen named places, for from, target and scripts."),
};

// clang-format on

const Schema LEVEL_SCHEMA = {"level", LEVEL_FIELDS, COUNT_OF(LEVEL_FIELDS)};

int format_kind_of(const Field *field) {
    for (int kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        if ((field->item ? field->item : field)->schema == &OBJECT_SCHEMAS[kind]) return kind;
    }
    return NONE;
}

const Field *format_field_of(ObjectKind kind) {
    assert(kind < OBJECT_KIND_COUNT);
    const Field *field = LEVEL_FIELDS;
    while (format_kind_of(field) != (int)kind) field++;
    return field;
}
