/* The keys of each kind of object. */
#include "level/format.h"
#include "level/object_rules.h"

#define AT(member) offsetof(LevelObject, member)
#define ONLY(choice) (1U << (choice))

#define LENGTHS 0.05, 500
#define HEIGHTS -500, 1000
#define ANGLES -720, 720
#define SEEDS -INT32_MAX, INT32_MAX

// clang-format off

#define NAME {"name", VALUE_TEXT, AT(name), 1, MAX_NAME_LENGTH, \
    .help = "What other objects and scripts call it."}
#define PLACE {"place", VALUE_GROUP, AT(place), .schema = &PLACE_SCHEMA}
#define SIZE(member, ...) {"size", VALUE_TUPLE, AT(member), .unit = "m", \
    .help = "Its extent. It stands on its place, and along is the way that it faces.", \
    .schema = &SIZE_SCHEMA, __VA_ARGS__}

static const char *const SURFACES[] = {"grass", "sand", "rock", "ice", NULL};

static const Field PLACE_FIELDS[] = {
    {"planet", VALUE_REFERENCE, offsetof(Place, planet),
     .help = "The planet that it is on: the first, unless another is named here."},
    {"lat", VALUE_NUMBER, offsetof(Place, lat), -90, 90, {0}, "°", "Latitude: 90 is the north pole.",
     .undefaulted = true},
    {"lon", VALUE_NUMBER, offsetof(Place, lon), ANGLES, {0}, "°", "Longitude, rising to the east.",
     .undefaulted = true},
    {"from", VALUE_REFERENCE, offsetof(Place, from),
     .help = "In place of lat and lon: an object to start from."},
    {"on", VALUE_REFERENCE, offsetof(Place, on),
     .help = "Like from, but at the height of that object's top."},
    {"bearing", VALUE_NUMBER, offsetof(Place, bearing), ANGLES, {0}, "°",
     "The way from that object: 0 is north and 90 east."},
    {"distance", VALUE_NUMBER, offsetof(Place, distance), 0, 5000, {0}, "m",
     "How far from that object, over the planet."},
    {"altitude", VALUE_OPTIONAL, offsetof(Place, altitude), HEIGHTS, {0}, "m",
     "Height above the planet's radius. Without it, the object is on the ground."},
    {"lift", VALUE_NUMBER, offsetof(Place, lift), HEIGHTS, {0}, "m",
     "Raises it from where it would otherwise be."},
    {"facing", VALUE_NUMBER, offsetof(Place, facing), ANGLES, {0}, "°",
     "The way that it faces: 0 is north and 90 east."},
};
const Schema PLACE_SCHEMA = {"place", PLACE_FIELDS, COUNT_OF(PLACE_FIELDS)};

static const Field SIZE_FIELDS[] = {
    {"across", VALUE_NUMBER, offsetof(vec3s, x), LENGTHS, {4}, "m"},
    {"along", VALUE_NUMBER, offsetof(vec3s, y), LENGTHS, {4}, "m"},
    {"tall", VALUE_NUMBER, offsetof(vec3s, z), LENGTHS, {2}, "m"},
};
static const Schema SIZE_SCHEMA = {"size", SIZE_FIELDS, COUNT_OF(SIZE_FIELDS)};

static const Field CENTER_FIELDS[] = {
    {"x", VALUE_NUMBER, offsetof(vec3s, x), -10000, 10000, {0}, "m"},
    {"y", VALUE_NUMBER, offsetof(vec3s, y), -10000, 10000, {0}, "m"},
    {"z", VALUE_NUMBER, offsetof(vec3s, z), -10000, 10000, {0}, "m"},
};

static const Field FLOW_FIELDS[] = {
    {"bearing", VALUE_NUMBER, offsetof(Flow, bearing), ANGLES, {0}, "°", "The way that it goes."},
    {"speed", VALUE_NUMBER, offsetof(Flow, speed), 0, 40, {0}, "m/s", "Its speed that way."},
    {"rise", VALUE_NUMBER, offsetof(Flow, rise), -40, 40, {0}, "m/s", "Its speed upwards."},
};
static const Schema FLOW_SCHEMA = {"flow", FLOW_FIELDS, COUNT_OF(FLOW_FIELDS)};

static const Field HILLS_FIELDS[] = {
    {"height", VALUE_NUMBER, offsetof(Hills, height), 0, 100, {0}, "m",
     "How far the ground rises and falls."},
    {"size", VALUE_NUMBER, offsetof(Hills, size), 0.5, 1000, {30}, "m", "From one top to the next."},
    {"seed", VALUE_INTEGER, offsetof(Hills, seed), SEEDS, {1}, NULL, "Each gives other hills."},
};

static const Field PLANET_FIELDS[] = {
    NAME,
    {"radius", VALUE_NUMBER, AT(planet.radius), 10, 500, {60}, "m",
     "60 suits one or two drives, 120 a long hole, and 15 to 30 trick shots.", .required = true},
    {"gravity", VALUE_NUMBER, AT(planet.gravity), 0.1, 50, {9.81F}, "m/s²", "Its pull at the surface."},
    {"resolution", VALUE_INTEGER, AT(planet.resolution), 2, MAX_RESOLUTION, {0}, NULL,
     "Vertices along the edge of a cube face. Without it, cells are about 1.5 m wide."},
    {"roundness", VALUE_NUMBER, AT(planet.roundness), 0, 1, {1}, NULL, "0 is a cube and 1 a sphere."},
    {"surface", VALUE_CHOICE, AT(planet.surface), .help = "Its ground, where no patch lies.",
     .choices = SURFACES},
    {"hills", VALUE_RECORD, AT(planet.hills), .help = "Rolling ground. Without it, the planet is smooth.",
     .schema = SCHEMA("set of hills", HILLS_FIELDS)},
    {"center", VALUE_TUPLE, AT(planet.center), .unit = "m",
     .help = "Where it is in space. North is +z, and lat 0, lon 0 is +x.",
     .schema = SCHEMA("centre", CENTER_FIELDS)},
    {"above", VALUE_RECORD, AT(place), .help = "In place of center: a place on another planet that it hangs over.",
     .schema = &PLACE_SCHEMA},
    {"gap", VALUE_NUMBER, AT(planet.gap), 0, 2000, {30}, "m", "The clear space between it and that place."},
};

static const Field PLACE_ONLY_FIELDS[] = {PLACE};
static const Field NAMED_PLACE_FIELDS[] = {NAME, PLACE};

static const Field LANDFORM_FIELDS[] = {
    NAME,
    {"shape", VALUE_CHOICE, AT(landform.shape), .help = "A hill, a bowl, or a flat top.", .selects = true,
     .choices = (const char *const[]){"mound", "crater", "plateau", NULL}},
    PLACE,
    {"radius", VALUE_NUMBER, AT(landform.radius), LENGTHS, {10}, "m", "How far it reaches."},
    {"height", VALUE_NUMBER, AT(landform.height), -100, 100, {3}, "m",
     "A mound's height, a crater's depth, or a plateau's height over the ground at its centre."},
    {"edge", VALUE_NUMBER, AT(landform.edge), LENGTHS, {4}, "m",
     "The width of its slope, outside the radius.", .only = ONLY(LANDFORM_PLATEAU)},
};

static const Field PATCH_FIELDS[] = {
    NAME, PLACE,
    {"surface", VALUE_CHOICE, AT(patch.surface), .usual = {SURFACE_SAND},
     .help = "Sand stops a disc, rock makes it skip, and ice lets it slide.", .choices = SURFACES},
    {"radius", VALUE_NUMBER, AT(patch.radius), LENGTHS, {6}, "m", "How far it reaches."},
};

static const Field TREE_FIELDS[] = {
    NAME, PLACE,
    {"height", VALUE_NUMBER, AT(prop.height), 0.05, 100, {5}, "m", "To the top of its crown."},
};

static const Field ROCK_FIELDS[] = {
    NAME, PLACE,
    {"height", VALUE_NUMBER, AT(prop.height), 0.05, 100, {1.2F}, "m", "Above the ground."},
};

static const Field SCATTER_FIELDS[] = {
    NAME,
    {"what", VALUE_CHOICE, AT(scatter.what), .help = "What is scattered.",
     .choices = (const char *const[]){"tree", "rock", NULL}},
    PLACE,
    {"count", VALUE_INTEGER, AT(scatter.count), 1, MAX_OBJECTS, {20}, NULL,
     "How many. Each counts towards the limit of objects."},
    {"seed", VALUE_INTEGER, AT(scatter.seed), SEEDS, {1}, NULL, "Each gives another layout."},
    {"radius", VALUE_OPTIONAL, AT(scatter.radius), LENGTHS, {15}, "m",
     "How far round its place. With no radius and no place, it covers the planet."},
    {"height", VALUE_NUMBER, AT(scatter.height), 0.05, 100, {0}, "m",
     "Their average height. Without it, the usual one for a tree or a rock."},
};

static const Field RIPPLE_FIELDS[] = {
    {"stiffness", VALUE_NUMBER, offsetof(RippleSpec, stiffness), 2, 40, {4}, "1/s²",
     "The pull back to the calm level."},
    {"damping", VALUE_NUMBER, offsetof(RippleSpec, damping), 0.6, 5, {1.1F}, "1/s", "How fast rings die away."},
    {"spread", VALUE_NUMBER, offsetof(RippleSpec, spread), 0.5, 6, {2.6F}, "m/s", "The speed of a ring."},
};

static const Field WATER_FIELDS[] = {
    NAME,
    {"shape", VALUE_CHOICE, AT(water.shape), .selects = true,
     .help = "A pond digs its own basin. A sea covers its planet up to its altitude, and needs no lat or lon. "
             "A box stands on its place.",
     .choices = (const char *const[]){"pond", "sea", "box", NULL}},
    PLACE,
    {"radius", VALUE_NUMBER, AT(water.radius), LENGTHS, {8}, "m", "To its shore.", .only = ONLY(WATER_POND)},
    {"depth", VALUE_NUMBER, AT(water.depth), LENGTHS, {2}, "m", "In its middle.", .only = ONLY(WATER_POND)},
    SIZE(water.size, .only = ONLY(WATER_BOX)),
    {"density", VALUE_NUMBER, AT(water.density), 1, 10, {1.65F}, NULL, "A swimmer's speed is divided by this."},
    {"surface", VALUE_FLAG, AT(water.surface), .usual = {true},
     .help = "False for a box that another stands on, or a flooded tunnel.", .only = ONLY(WATER_BOX)},
    {"hazard", VALUE_FLAG, AT(water.hazard),
     .help = "A disc in it costs a stroke, and a player returns to safe ground."},
    {"current", VALUE_RECORD, AT(water.current), .help = "Carries swimmers and floating discs.",
     .schema = &FLOW_SCHEMA},
    {"rise", VALUE_NUMBER, AT(water.rise), -500, 500, {0}, "m",
     "How far a switch raises its level. Below 0 it drains."},
    {"ripples", VALUE_RECORD, AT(water.ripples), .help = "How its surface moves. This changes no result.",
     .schema = SCHEMA("set of ripples", RIPPLE_FIELDS)},
};

static const Field MOVE_FIELDS[] = {
    {"bearing", VALUE_NUMBER, offsetof(MoveSpec, bearing), ANGLES, {0}, "°", "The way that it goes."},
    {"distance", VALUE_NUMBER, offsetof(MoveSpec, distance), 0, 500, {0}, "m", "How far, over the planet."},
    {"rise", VALUE_NUMBER, offsetof(MoveSpec, rise), -500, 500, {0}, "m", "How far up."},
    {"seconds", VALUE_NUMBER, offsetof(MoveSpec, seconds), 0.1, 600, {3}, "s", "The time for one way."},
    {"pause", VALUE_NUMBER, offsetof(MoveSpec, pause), 0, 600, {0.5F}, "s", "The wait at each end."},
    {"phase", VALUE_NUMBER, offsetof(MoveSpec, phase), 0, 1, {0}, NULL, "How far into the round trip it starts."},
    {"spin", VALUE_NUMBER, offsetof(MoveSpec, spin), -360, 360, {0}, "°/s", "Turns it clockwise, seen from above."},
};

static const Field PLATFORM_FIELDS[] = {
    NAME,
    {"shape", VALUE_CHOICE, AT(platform.shape), .help = "A ramp rises the way that it faces.", .selects = true,
     .choices = (const char *const[]){"box", "ramp", "cylinder", NULL}},
    PLACE,
    SIZE(platform.size, .only = ONLY(PLATFORM_BOX) | ONLY(PLATFORM_RAMP)),
    {"radius", VALUE_NUMBER, AT(platform.radius), LENGTHS, {2}, "m", "Half its width.",
     .only = ONLY(PLATFORM_CYLINDER)},
    {"height", VALUE_NUMBER, AT(platform.height), LENGTHS, {1}, "m", "From its foot to its top.",
     .only = ONLY(PLATFORM_CYLINDER)},
    {"surface", VALUE_CHOICE, AT(platform.surface), .usual = {SURFACE_ROCK}, .help = "What it is made of.",
     .choices = SURFACES},
    {"move", VALUE_RECORD, AT(platform.move),
     .help = "There and back for ever or, for the target of a switch, there when that is pressed.",
     .schema = SCHEMA("move", MOVE_FIELDS)},
};

static const Field GATE_FIELDS[] = {
    NAME, PLACE,
    SIZE(platform.size, .required = true),
    {"surface", VALUE_CHOICE, AT(platform.surface), .usual = {SURFACE_ROCK}, .help = "What it is made of.",
     .choices = SURFACES},
};

static const Field PAD_FIELDS[] = {
    NAME,
    {"kind", VALUE_CHOICE, AT(pad.kind), .help = "A pad with a target is a launch pad without saying so.",
     .choices = (const char *const[]){"bounce", "launch", NULL}},
    PLACE,
    {"radius", VALUE_NUMBER, AT(pad.radius), 0.05, 50, {1.2F}, "m", "Half its width."},
    {"height", VALUE_OPTIONAL, AT(pad.height), LENGTHS, {6}, "m",
     "Of the bounce, or of the arc to the target. Without it, the game chooses."},
    {"target", VALUE_REFERENCE, AT(pad.target), .help = "The object that the player lands at, on any planet."},
};

static const Field WIND_ZONE_FIELDS[] = {
    NAME, PLACE,
    SIZE(wind_zone.size, .required = true),
    {"wind", VALUE_RECORD, AT(wind_zone.wind), .help = "The wind inside it.", .required = true,
     .schema = &FLOW_SCHEMA},
};

static const Field SWITCH_FIELDS[] = {
    NAME, PLACE,
    {"target", VALUE_ARRAY, AT(switch_.targets), 1, MAX_TARGETS,
     .help = "What it works, as one name or a list: gates, water with a rise, and platforms with a move.",
     .required = true, .item = &(const Field){.type = VALUE_REFERENCE}, .item_size = sizeof(Reference),
     .count_offset = AT(switch_.target_count)},
    {"trigger", VALUE_CHOICE, AT(switch_.trigger),
     .help = "What presses it. One for the disc alone is a target on a post.",
     .choices = (const char *const[]){"any", "step", "disc", NULL}},
    {"seconds", VALUE_NUMBER, AT(switch_.seconds), 0.05, 600, {1.5F}, "s", "The time that its targets take to move."},
    {"hold", VALUE_NUMBER, AT(switch_.hold), 0, 3600, {0}, "s", "The time until they move back; 0 for never."},
};

static const Field HINT_FIELDS[] = {
    NAME, PLACE,
    {"text", VALUE_TEXT, AT(hint.text), 1, MAX_LINE_LENGTH,
     .help = "Shown while the player is near. One that starts with an action, as \"{jump} Hop across\", "
             "shows that key."},
    {"radius", VALUE_NUMBER, AT(hint.radius), LENGTHS, {5}, "m", "How near."},
    {"target", VALUE_REFERENCE, AT(hint.target), .help = "An object to draw an arc to."},
    {"height", VALUE_OPTIONAL, AT(hint.height), LENGTHS, {4}, "m",
     "Of that arc. Without it, the guideline's height_by_distance decides."},
};

// clang-format on

#define OBJECT(noun, fields, finish) \
    { noun, fields, COUNT_OF(fields), finish }

const Schema OBJECT_SCHEMAS[OBJECT_KIND_COUNT] = {
    [OBJECT_PLANET] = OBJECT("planet", PLANET_FIELDS, finish_planet),
    [OBJECT_TEE] = OBJECT("tee", PLACE_ONLY_FIELDS, finish_placed),
    [OBJECT_BASKET] = OBJECT("basket", PLACE_ONLY_FIELDS, finish_placed),
    [OBJECT_LANDFORM] = OBJECT("landform", LANDFORM_FIELDS, finish_placed),
    [OBJECT_PATCH] = OBJECT("patch", PATCH_FIELDS, finish_placed),
    [OBJECT_TREE] = OBJECT("tree", TREE_FIELDS, finish_placed),
    [OBJECT_ROCK] = OBJECT("rock", ROCK_FIELDS, finish_placed),
    [OBJECT_SCATTER] = OBJECT("scatter", SCATTER_FIELDS, finish_scatter),
    [OBJECT_WATER] = OBJECT("water", WATER_FIELDS, finish_water),
    [OBJECT_PLATFORM] = OBJECT("platform", PLATFORM_FIELDS, finish_placed),
    [OBJECT_GATE] = OBJECT("gate", GATE_FIELDS, finish_placed),
    [OBJECT_PAD] = OBJECT("pad", PAD_FIELDS, finish_pad),
    [OBJECT_WIND_ZONE] = OBJECT("wind zone", WIND_ZONE_FIELDS, finish_placed),
    [OBJECT_STAR] = OBJECT("star", NAMED_PLACE_FIELDS, finish_placed),
    [OBJECT_SWITCH] = OBJECT("switch", SWITCH_FIELDS, finish_placed),
    [OBJECT_HINT] = OBJECT("hint", HINT_FIELDS, finish_hint),
    [OBJECT_MARKER] = OBJECT("marker", NAMED_PLACE_FIELDS, finish_placed),
};
