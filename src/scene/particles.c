#include "scene/particles.h"

#include "course/query.h"
#include "scene/glow.h"

typedef struct Nature {
    float life;    /* seconds */
    float gravity; /* m/s² */
    float drag;    /* 1/s */
} Nature;

static const Nature NATURES[] = {
    [PARTICLE_DUST] = {0.5F, -1, 5},      [PARTICLE_SPRAY] = {0.75F, 13, 0.4F},
    [PARTICLE_BUBBLE] = {1.8F, -4, 2.5F}, [PARTICLE_LEAF] = {2, 3.5F, 3},
    [PARTICLE_SPARKLE] = {0.7F, 1, 3.5F}, [PARTICLE_CONFETTI] = {3.4F, 3.2F, 2.2F},
};

static vec3s confetti_color(Random *random) {
    static const vec3s COLORS[] = {RGB_INIT(0xff4f6e), RGB_INIT(0xffd23f), RGB_INIT(0x3fa9ff),
                                   RGB_INIT(0xffffff), RGB_INIT(0xb86bff), RGB_INIT(0xff9a2e)};
    return COLORS[random_below(random, COUNT_OF(COLORS))];
}

void particles_burst(Particles *particles, const Course *course, vec3s position, Burst burst) {
    Random *random = &particles->random;
    int planet = course_planet_at(course, position);
    vec3s up = planet_up(&course->planets[planet], position);
    for (int i = 0; i < burst.count; i++) {
        vec3s outward = vec3_flatten(random_direction(random), up);
        float upward = burst.upward * random_between(random, 0.4F, 1);
        float vigour = random_between(random, 0.65F, 1.2F);
        particles->items[particles->next] = (Particle){
            .kind = burst.kind,
            .planet = planet,
            .position = vec3_step(position, outward, 0.2F),
            .velocity = vec3_step(glms_vec3_scale(outward, burst.outward), up, upward),
            .up = up,
            .color = burst.kind == PARTICLE_CONFETTI ? confetti_color(random) : burst.color,
            .size = burst.size * vigour,
            .life = NATURES[burst.kind].life * vigour,
        };
        particles->next = (particles->next + 1) % MAX_PARTICLES;
    }
}

void particles_tick(Particles *particles, const Course *course, const Moment *moment) {
    for (Particle *item = particles->items; item < particles->items + MAX_PARTICLES; item++) {
        if (item->age >= item->life) continue;
        const Nature *nature = &NATURES[item->kind];
        item->velocity = glms_vec3_scale(item->velocity, 1 - nature->drag * TICK_SECONDS);
        item->velocity = vec3_step(item->velocity, item->up, -nature->gravity * TICK_SECONDS);
        item->position = vec3_step(item->position, item->velocity, TICK_SECONDS);
        item->age += TICK_SECONDS;
        if (item->kind == PARTICLE_BUBBLE &&
            course_water_at(course, moment, item->position).water == NONE)
            item->age = item->life;
    }
}

static void draw_particle(const Particle *item, DrawList *list, vec3s position) {
    static const GlowRing BUBBLE[] = {
        {0.45F, {20, 20, 20, 20}}, {0.85F, {200, 200, 200, 200}}, {1, {0}}};
    float spent = item->age / item->life;
    float size = item->size * glm_min(glm_min(0.4F + 6 * spent, 2.5F * (1 - spent)), 1);
    size *= glm_smoothstep(1, 3, glms_vec3_distance(position, list->view->viewpoint.eye));
    if (size == 0) return;
    Pose pose = pose_scaled(pose_upright(position, item->up), size);
    switch (item->kind) {
    case PARTICLE_DUST:
    case PARTICLE_SPRAY:
        pose =
            pose_stretched(pose, 1, 1, 1 + 0.12F * fabsf(glms_vec3_dot(item->velocity, item->up)));
        draw_model(list, MODEL_PUFF, item->planet, pose, item->color)->shine = share_byte(0.7F);
        break;
    case PARTICLE_BUBBLE:
        glow_rings(&list->over_water, glow_facing(list->view, position, size), BUBBLE,
                   COUNT_OF(BUBBLE), 10);
        break;
    case PARTICLE_SPARKLE:
        glow_sparkle(&list->over_water, glow_facing(list->view, position, size),
                     glow_paint(item->color, 1));
        break;
    default:
        pose = pose_pitched(pose_yawed(pose, 300 * item->life + 3 * item->age),
                            90 * item->life + 8 * item->age);
        draw_model(list, MODEL_FLAKE, item->planet, pose, item->color);
    }
}

void particles_draw(const Particles *particles, const Stage *stage, DrawList *list) {
    float since_tick = stage->frame.moment.fraction * TICK_SECONDS;
    for (const Particle *item = particles->items; item < particles->items + MAX_PARTICLES; item++)
        if (item->age < item->life &&
            view_sees(list->view, item->planet, item->position, item->size))
            draw_particle(item, list, vec3_step(item->position, item->velocity, since_tick));
}
