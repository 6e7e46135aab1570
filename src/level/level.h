/* A level as its author wrote it, checked and with defaults filled in. Lengths are metres and
 * angles degrees. It holds no geometry: course_build works that out. */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/vector.h"
#include "level/diagnostics.h"
#include "level/disc_spec.h"
#include "level/names.h"
#include "level/value.h"

enum {
    LEVEL_FORMAT = 1,
    MAX_LEVEL_BYTES = 1024 * 1024,
    MAX_PLANETS = 16,
    MAX_OBJECTS = 10000, /* with aliases and scatter expanded; planets, tee and basket are extra */
    MAX_TERRAIN_VERTICES = 2000000,
    MAX_SHAPED_VERTICES = 100000000, /* under landforms, patches and ponds, counted for each */
    MAX_RESOLUTION = 256,
    MAX_STARS = 32,
    MAX_SWITCHES = 32,
    MAX_TARGETS = 8, /* of one switch */
    MAX_BAG = 8,
};

typedef enum Surface {
    SURFACE_GRASS,
    SURFACE_SAND,
    SURFACE_ROCK,
    SURFACE_ICE,
    SURFACE_COUNT
} Surface;

/* A course's palette, sky, props and music. */
typedef enum Theme { THEME_MEADOW, THEME_LAGOON, THEME_MOONS, THEME_COUNT } Theme;

/* Where something is: at lat and lon on a planet, or a distance from another object. */
typedef struct Place {
    Reference planet; /* always resolved: the named one, that of `from` or `on`, or the first */
    float lat, lon;
    Reference from;
    Reference on; /* like `from`, but at the height of that object's top */
    float bearing, distance;
    Optional altitude; /* above the planet's radius; otherwise on the ground */
    float lift;        /* added to either */
    float facing;      /* a compass bearing */
} Place;

typedef struct Hills {
    float height; /* 0 for a smooth planet */
    float size;   /* from one top to the next */
    int seed;
} Hills;

typedef struct PlanetSpec {
    float radius;
    float gravity;  /* m/s² at the surface */
    int resolution; /* vertices along a face's edge; the default is filled in */
    float roundness;
    Surface surface;
    Hills hills;
    vec3s center;
    bool above; /* it stands above the object's place, `gap` clear of it, and not at `center` */
    float gap;
} PlanetSpec;

typedef enum LandformShape { LANDFORM_MOUND, LANDFORM_CRATER, LANDFORM_PLATEAU } LandformShape;

typedef struct LandformSpec {
    LandformShape shape;
    float radius;
    float height; /* a mound's above the ground, a crater's depth, a plateau's above its centre */
    float edge;   /* the width of a plateau's slope, outside its radius */
} LandformSpec;

typedef struct PatchSpec {
    Surface surface;
    float radius;
} PatchSpec;

typedef enum PropKind { PROP_TREE, PROP_ROCK } PropKind;

/* A tree or a rock. */
typedef struct PropSpec {
    float height;
} PropSpec;

typedef struct ScatterSpec {
    PropKind what;
    int count, seed;
    Optional radius; /* round its place; otherwise over the whole planet */
    float height;    /* the average; 0 for the usual one of its kind */
} ScatterSpec;

/* A steady flow of air or water. */
typedef struct Flow {
    float bearing; /* the way that it goes */
    float speed;   /* m/s */
    float rise;    /* m/s upwards */
} Flow;

typedef struct RippleSpec {
    float stiffness; /* 1/s², the pull to the calm level */
    float damping;   /* 1/s */
    float spread;    /* m/s, the speed of a ring */
} RippleSpec;

typedef enum WaterShape { WATER_POND, WATER_SEA, WATER_BOX } WaterShape;

typedef struct WaterSpec {
    WaterShape shape;
    float radius, depth; /* of a pond */
    vec3s size;          /* of a box: across, along, tall */
    float density;
    bool surface; /* false for a box that another sits on, or a flooded tunnel */
    bool hazard;
    Flow current;
    float rise; /* how far a switch raises its level; negative drains it */
    RippleSpec ripples;
} WaterSpec;

/* There and back for ever or, for the target of a switch, there when that is on. */
typedef struct MoveSpec {
    float bearing, distance; /* over the planet */
    float rise;
    float seconds; /* one way */
    float pause;   /* seconds at each end */
    float phase;   /* 0 to 1: how far into the round trip it starts */
    float spin;    /* degrees a second, clockwise from above */
} MoveSpec;

typedef enum PlatformShape { PLATFORM_BOX, PLATFORM_RAMP, PLATFORM_CYLINDER } PlatformShape;

/* A platform, or a gate: a box that a switch opens. A ramp rises the way that it faces. */
typedef struct PlatformSpec {
    PlatformShape shape;
    vec3s size;           /* across, along, tall */
    float radius, height; /* of a cylinder */
    Surface surface;
    MoveSpec move;
} PlatformSpec;

typedef enum PadKind { PAD_BOUNCE, PAD_LAUNCH } PadKind;

typedef struct PadSpec {
    PadKind kind;
    float radius;
    Optional height;  /* of a bounce, or of the arc to the target */
    Reference target; /* of a launch pad */
} PadSpec;

typedef struct WindZoneSpec {
    vec3s size; /* across, along, tall */
    Flow wind;
} WindZoneSpec;

/* What presses a switch. One that only the disc presses is a target on a post. */
typedef enum Trigger { TRIGGER_ANY, TRIGGER_STEP, TRIGGER_DISC } Trigger;

typedef struct SwitchSpec {
    Trigger trigger;
    Reference targets[MAX_TARGETS]; /* gates, water and platforms */
    int target_count;
    float seconds; /* that its targets take to move */
    float hold;    /* seconds until they move back; 0 for never */
} SwitchSpec;

/* Advice that shows when the player is near: a text, an arc to a target, or both. */
typedef struct HintSpec {
    const char *text; /* or NULL */
    float radius;
    Reference target;
    Optional height; /* of the arc */
} HintSpec;

typedef enum ObjectKind {
    OBJECT_PLANET,
    OBJECT_TEE,
    OBJECT_BASKET,
    OBJECT_LANDFORM,
    OBJECT_PATCH,
    OBJECT_TREE,
    OBJECT_ROCK,
    OBJECT_SCATTER,
    OBJECT_WATER,
    OBJECT_PLATFORM,
    OBJECT_GATE,
    OBJECT_PAD,
    OBJECT_WIND_ZONE,
    OBJECT_STAR,
    OBJECT_SWITCH,
    OBJECT_HINT,
    OBJECT_MARKER, /* only a named place */
    OBJECT_KIND_COUNT,
} ObjectKind;

typedef struct LevelObject {
    ObjectKind kind;
    const char *name; /* or NULL; the tee and the basket are "tee" and "basket" */
    bool faulty;      /* only ever in a salvaged level */
    Mark mark;
    Place place;
    union {
        PlanetSpec planet;
        LandformSpec landform;
        PatchSpec patch;
        PropSpec prop;
        ScatterSpec scatter;
        WaterSpec water;
        PlatformSpec platform;
        PadSpec pad;
        WindZoneSpec wind_zone;
        SwitchSpec switch_;
        HintSpec hint;
    };
} LevelObject;

typedef enum GuidelineTexture { TEXTURE_CHEVRONS, TEXTURE_DASHES, TEXTURE_DOTS } GuidelineTexture;
typedef enum Cull { CULL_OFF, CULL_FRONT, CULL_BACK, CULL_BOTH } Cull;

typedef struct GuidelineSpec {
    int faces;
    float thickness;
    GuidelineTexture texture;
    float tiling;
    float flow_speed; /* m/s towards the target */
    Cull cull;
    float height_by_distance; /* for the arcs of pads and hints that give no height */
} GuidelineSpec;

/* What earns the best medal. */
typedef struct MedalSpec {
    int strokes;   /* 0 if the level names none */
    float seconds; /* likewise */
} MedalSpec;

/* All that a level's results depend on, as it was on the disk. A replay stores the two texts. */
typedef struct LevelSource {
    const char *path; /* for messages */
    Bytes text;
    Bytes discs; /* the game's own discs: assets/discs.yaml */
} LevelSource;

typedef struct Level {
    LevelSource source;
    int format;
    const char *name;
    const char *about; /* a line on the hole's idea, or NULL */
    int par;
    Theme theme;
    MedalSpec medal;
    Flow wind; /* at the tee */
    GuidelineSpec guideline;

    DiscSpec bag[MAX_BAG]; /* at least one */
    int bag_count;

    LevelObject *objects; /* planets first, and each kind in the order of the file */
    int object_count;
    int planet_count;
    int tee, basket;
    int *order; /* every object, each after those that its place refers to */
    NameIndex names;
} Level;

/* Reads a level's file and the game's discs. */
bool level_read(Arena *arena, const char *path, LevelSource *source, Error *error);

/* The level, or NULL after adding every fault to the diagnostics. It lives in the arena, and refers
 * to the source's texts. */
const Level *level_parse(Arena *arena, LevelSource source, Diagnostics *diagnostics);

/* Like level_parse, but where it can it returns a level in spite of faults, so that the rest of it
 * can still be checked. What was misread, or stands on something that was, is marked faulty. */
const Level *level_salvage(Arena *arena, LevelSource source, Diagnostics *diagnostics);

/* The object with a name, in any letter case, or NONE. */
int level_find(const Level *level, const char *name);

/* False for planets, and for seas and scatters that cover a whole one. */
bool object_has_place(const LevelObject *object);

/* The object that its place is `from` or `on`, or NONE. */
int object_anchor(const LevelObject *object);
