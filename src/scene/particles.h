/* Small things that fly for a moment. The same events always give the same ones. */
#pragma once

#include "base/random.h"
#include "scene/stage.h"

typedef enum ParticleKind {
    PARTICLE_DUST,
    PARTICLE_SPRAY,
    PARTICLE_BUBBLE,
    PARTICLE_LEAF,
    PARTICLE_SPARKLE,
    PARTICLE_CONFETTI,
} ParticleKind;

typedef struct Particle {
    ParticleKind kind;
    int planet;
    vec3s position, velocity, up;
    vec3s color;
    float size;      /* m */
    float age, life; /* seconds */
} Particle;

enum { MAX_PARTICLES = 320 };

/* A zeroed one is empty. When it is full, the oldest gives way. */
typedef struct Particles {
    Particle items[MAX_PARTICLES];
    int next;
    Random random;
} Particles;

typedef struct Burst {
    ParticleKind kind;
    int count;
    vec3s color;   /* confetti has its own */
    float size;    /* m */
    float outward; /* m/s */
    float upward;  /* m/s */
} Burst;

void particles_burst(Particles *particles, const Course *course, vec3s position, Burst burst);

void particles_tick(Particles *particles, const Course *course, const Moment *moment);

void particles_draw(const Particles *particles, const Stage *stage, DrawList *list);
