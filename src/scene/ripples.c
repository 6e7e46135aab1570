#include "scene/ripples.h"

#include "course/query.h"

enum {
    CHECK_TICKS = 12, /* between looks at how loud each segment is */
    QUIET_CHECKS = 3, /* in a row, before it sleeps */
    SPARE_SHARE = 8,  /* with under an eighth of the pool free, the quietest segments fade */
};

static const float CELLS_PER_TICK = 0.35F; /* no ring is faster, which keeps any lattice stable */
static const float FADE_KEPT = 0.8F;       /* of a fading wave, each tick until the next check */
static const float LOUDER = 2;             /* how many times, for a wave to displace another */

/* A splash's speed and its area each grow as the root of its momentum, so their product is in
 * proportion to it. These are the figures for 1 kg·m/s. */
static const float SPLASH_SPEED = 0.26F;       /* m/s */
static const float SPLASH_RADIUS = 0.62F;      /* m */
static const float LEAST_SPLASH_RADIUS = 1.1F; /* m; the lattice cannot hold a smaller one */
static const float DISC_SLAP = 9;              /* how much more a flat disc moves water */
static const float MOST_MOMENTUM = 900;        /* kg·m/s */
static const float SPLASH_REACH = 2.5F;        /* m; an event deeper than this leaves no mark */

static RippleRates rates_of(const RippleSpec *spec, const Lattice *lattice) {
    float spread = glm_min(spec->spread, CELLS_PER_TICK * lattice->cell_size / TICK_SECONDS);
    return (RippleRates){.seconds = TICK_SECONDS,
                         .pull = spec->stiffness * TICK_SECONDS,
                         .tension = spread * spread * TICK_SECONDS,
                         .speed_kept = 1 - spec->damping * TICK_SECONDS,
                         .height_kept = 1};
}

static RippleSurface *gather_surfaces(Arena *arena, const Course *course) {
    RippleSurface *surfaces = ARENA_NEW(arena, RippleSurface, course->surface_count);
    for (int i = 0; i < course->water_count; i++) {
        const Water *water = &course->waters[i];
        if (water->surface == NONE) continue;
        RippleSurface *surface = &surfaces[water->surface];
        if (surface->water_count == 0) {
            surface->lattice = lattice_of(course, water);
            surface->rates = rates_of(&water->spec->ripples, &surface->lattice);
        }
        *ARENA_PUSH(arena, surface->waters, surface->water_count) = i;
    }
    return surfaces;
}

Ripples *ripples_create_cut(Arena *arena, const Course *course, int segment_cells, int pool_size) {
    Ripples *ripples = ARENA_NEW(arena, Ripples, 1);
    *ripples = (Ripples){.course = course,
                         .surfaces = gather_surfaces(arena, course),
                         .pool_size = course->surface_count ? pool_size : 0,
                         .segment_cells = segment_cells};
    for (int i = 0; i < course->surface_count; i++)
        assert(ripples->surfaces[i].lattice.cells % (2 * segment_cells) == 0);
    ripples->pool = ARENA_NEW(arena, Segment, ripples->pool_size);
    RippleGrid *grids = ripple_grids_create(arena, segment_cells, ripples->pool_size);
    for (int i = 0; i < ripples->pool_size; i++)
        ripples->pool[i] = (Segment){NONE, .grid = grids[i]};
    return ripples;
}

Ripples *ripples_create(Arena *arena, const Course *course) {
    return ripples_create_cut(arena, course, SEGMENT_CELLS, RIPPLE_POOL);
}

int ripples_find(const Ripples *ripples, int surface, Cell origin) {
    for (int i = 0; i < ripples->used; i++) {
        const Segment *segment = &ripples->pool[i];
        if (segment->surface == surface && cell_equals(segment->origin, origin)) return i;
    }
    return NONE;
}

/* Tells a segment's neighbours where it now is in the pool. */
static void tell_neighbours(Ripples *ripples, const Segment *segment, int place) {
    for (const Seam *seam = segment->seams; seam < segment->seams + SEAMS; seam++) {
        if (seam->neighbour == NONE) continue;
        Seam *theirs = ripples->pool[seam->neighbour].seams;
        for (int i = 0; i < SEAMS; i++) {
            if (cell_equals(theirs[i].other, segment->origin)) theirs[i].neighbour = place;
        }
    }
}

static void put_to_sleep(Ripples *ripples, Segment *segment) {
    tell_neighbours(ripples, segment, NONE);
    segment->surface = NONE;
    ripples->awake--;
    while (ripples->used > 0 && ripples->pool[ripples->used - 1].surface == NONE) ripples->used--;
}

void ripples_calm(Ripples *ripples) {
    while (ripples->used > 0) put_to_sleep(ripples, &ripples->pool[ripples->used - 1]);
    ripples->ticks = 0;
}

static void wake(Ripples *ripples, const Moment *moment, int surface, Cell origin, float loudness) {
    assert(ripples->awake < ripples->pool_size);
    int place = 0;
    while (ripples->pool[place].surface != NONE) place++;
    Segment *segment = &ripples->pool[place];
    *segment = (Segment){surface, origin, segment->grid, .loudness = loudness};
    segment_lay(segment, &ripples->surfaces[surface], ripples->course, moment);
    for (Seam *seam = segment->seams; seam < segment->seams + SEAMS; seam++)
        seam->neighbour = ripples_find(ripples, surface, seam->other);
    tell_neighbours(ripples, segment, place);
    ripples->awake++;
    ripples->used = int_max(ripples->used, place + 1);
}

/* How many more segments are awake than leave the spare ones free. */
static int excess(const Ripples *ripples) {
    return ripples->awake - (ripples->pool_size - ripples->pool_size / SPARE_SHARE);
}

/* NULL if none is awake, or if all are fading and those do not count. */
static Segment *quietest(const Ripples *ripples, bool even_fading) {
    Segment *found = NULL;
    for (Segment *segment = ripples->pool; segment < ripples->pool + ripples->used; segment++) {
        if (segment->surface == NONE || (segment->fading && !even_fading)) continue;
        if (!found || segment->loudness < found->loudness) found = segment;
    }
    return found;
}

/* A new splash matters more than any old wave, so it takes a place if none is free. */
static Segment *wake_for_splash(Ripples *ripples, const Moment *moment, int surface, Cell origin) {
    if (ripples_find(ripples, surface, origin) == NONE) {
        if (ripples->awake == ripples->pool_size) put_to_sleep(ripples, quietest(ripples, true));
        wake(ripples, moment, surface, origin, 0);
    }
    return &ripples->pool[ripples_find(ripples, surface, origin)];
}

static float felt_momentum(const Frame *frame, const Event *event) {
    bool disc_moves = disc_in_motion(frame->disc.state);
    bool nearer = glms_vec3_distance2(event->position, frame->disc.position) <
                  glms_vec3_distance2(event->position, frame->player.position);
    bool by_disc =
        event->kind == EVENT_SKIP || (event->kind == EVENT_SPLASH && disc_moves && nearer);
    return glm_min(event->strength * (by_disc ? DISC_SLAP : 1), MOST_MOMENTUM);
}

static void splash(Ripples *ripples, const Frame *frame, const Event *event) {
    const Moment *moment = &frame->moment;
    const Course *course = ripples->course;
    if (event->index < 0 || event->index >= course->water_count) return;
    int surface = course->waters[event->index].surface;
    if (surface == NONE || !(event->strength > 0)) return;
    const Lattice *lattice = &ripples->surfaces[surface].lattice;
    float top = course_water_top(course, moment, event->index);
    if (!(fabsf(planet_altitude(lattice->planet, event->position) - top) < SPLASH_REACH)) return;

    float root = sqrtf(felt_momentum(frame, event));
    float natural = SPLASH_RADIUS * sqrtf(root), radius = glm_max(natural, LEAST_SPLASH_RADIUS);
    float speed = SPLASH_SPEED * root * (natural * natural) / (radius * radius);
    vec3s direction = planet_direction(lattice->planet, event->position);
    Pose center = pose_make(planet_point(lattice->planet, direction, top), direction, VEC3_ZERO);

    for (int ahead = -1; ahead <= 1; ahead++) {
        for (int right = -1; right <= 1; right++) {
            vec3s rim = pose_point(&center, VEC3((float)right * radius, (float)ahead * radius, 0));
            Cell origin =
                lattice_segment(lattice, lattice_locate(lattice, rim), ripples->segment_cells);
            Segment *segment = wake_for_splash(ripples, moment, surface, origin);
            segment->loudness = glm_max(segment->loudness, speed);
            segment->quiet_checks = 0;
            segment->fading = false;
        }
    }
    for (Segment *segment = ripples->pool; segment < ripples->pool + ripples->used; segment++) {
        if (segment->surface != surface) continue;
        segment_push(segment, center.position, radius,
                     event->kind == EVENT_EMERGE ? speed : -speed);
    }
}

static void step_segment(const Ripples *ripples, Segment *segment) {
    RippleRates rates = ripples->surfaces[segment->surface].rates;
    if (segment->fading) rates.speed_kept = rates.height_kept = FADE_KEPT;
    ripple_grid_step(&segment->grid, rates);
}

static bool has_room_for(const Ripples *ripples, float height) {
    if (excess(ripples) < 0) return true;
    const Segment *rival = quietest(ripples, false);
    return ripples->awake < ripples->pool_size && rival && height > LOUDER * rival->loudness;
}

static void wake_neighbours(Ripples *ripples, const Moment *moment, const Segment *segment) {
    for (const Seam *seam = segment->seams; seam < segment->seams + SEAMS; seam++) {
        if (seam->neighbour != NONE) continue;
        float height = segment_edge_height(segment, seam);
        if (height > RIPPLE_CALM && has_room_for(ripples, height))
            wake(ripples, moment, segment->surface, seam->other, height);
    }
}

static void copy_borders(const Ripples *ripples, Segment *segment) {
    for (const Seam *seam = segment->seams; seam < segment->seams + SEAMS; seam++) {
        segment_copy_border(segment, seam,
                            seam->neighbour == NONE ? NULL : &ripples->pool[seam->neighbour]);
    }
}

static void retire_quiet_segments(Ripples *ripples) {
    for (Segment *segment = ripples->pool; segment < ripples->pool + ripples->used; segment++) {
        if (segment->surface == NONE) continue;
        segment->loudness = ripple_grid_loudness(&segment->grid);
        segment->quiet_checks = segment->loudness < RIPPLE_CALM ? segment->quiet_checks + 1 : 0;
        if (segment->fading || segment->quiet_checks == QUIET_CHECKS)
            put_to_sleep(ripples, segment);
    }
    for (int i = 0; i < excess(ripples); i++) quietest(ripples, false)->fading = true;
}

static bool makes_waves(EventKind kind) {
    return kind == EVENT_SPLASH || kind == EVENT_EMERGE || kind == EVENT_WAKE || kind == EVENT_SKIP;
}

void ripples_tick(Ripples *ripples, const Frame *frame, const Events *events) {
    for (int i = 0; i < events->count; i++)
        if (makes_waves(events->items[i].kind)) splash(ripples, frame, &events->items[i]);
    if (ripples->awake == 0) return;

    Segment *pool = ripples->pool;
    for (int i = 0; i < ripples->used; i++)
        if (pool[i].surface != NONE) step_segment(ripples, &pool[i]);
    if (++ripples->ticks % CHECK_TICKS == 0) retire_quiet_segments(ripples);
    for (int i = 0; i < ripples->used; i++)
        if (pool[i].surface != NONE) wake_neighbours(ripples, &frame->moment, &pool[i]);
    for (int i = 0; i < ripples->used; i++)
        if (pool[i].surface != NONE) copy_borders(ripples, &pool[i]);
}

float ripples_height_at(const Ripples *ripples, int surface, LatticePoint point) {
    Cell origin =
        lattice_segment(&ripples->surfaces[surface].lattice, point, ripples->segment_cells);
    int place = ripples_find(ripples, surface, origin);
    return place == NONE ? 0 : segment_height(&ripples->pool[place], point);
}

float ripples_height(const Ripples *ripples, int water, vec3s position) {
    int surface = ripples->course->waters[water].surface;
    if (surface == NONE || ripples->awake == 0) return 0;
    return ripples_height_at(ripples, surface,
                             lattice_locate(&ripples->surfaces[surface].lattice, position));
}
