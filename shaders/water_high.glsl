// What water gains on high, where the picture behind it and its depths are at hand.

in vec3 world;
in vec3 facing;
uniform sampler2D behind;
uniform sampler2D behind_depths;

// The picture's own axes.
#define RIGHTWARD view_axis(0)
#define UPWARD view_axis(1)
#define AHEAD view_axis(3)

vec3 view_axis(int row) {
    return normalize(transpose(view_projection)[row].xyz);
}

struct Bed {
    vec3 color;  // of what is behind, bent by the waves and lit by their caustics
    float share; // how far that replaces what has been drawn here, which may be other water
    float depth; // m of water over it
    float gap;   // about how many metres it is from whatever breaks the surface, for foam
};

// Metres along the line of sight, from the water to what is behind it at a place in the picture.
float way_behind(vec2 place) {
    float own = depth_metres(gl_FragCoord.z);
    return (depth_metres(textureLod(behind_depths, place, 0.0).r) - own) * distance(world, eye) / own;
}

float caustics(vec3 point) {
    vec3 place = (point - globe.xyz) * 0.55;
    vec3 slow = WAVE * wave(place.yzx * 0.41 + seconds * vec3(0.09, -0.07, 0.08));
    vec3 quick = WAVE * wave(place + slow * 0.3 + seconds * vec3(-0.13, 0.11, 0.12));
    float thread = min(abs(quick.x + quick.y + quick.z), abs(quick.x - quick.y + slow.z));
    return pow(ramp(0.5, -2.0, thread), 3.0);
}

Bed look_through(vec3 chop, vec3 slope, float depth) {
    vec3 ray = normalize(world - eye);
    float steep = abs(dot(ray, normalize(facing)));
    vec2 place = gl_FragCoord.xy / picture_size;
    float straight = way_behind(place);
    // At the edge of something in front, this sample is water but the depth that was kept is not.
    if (straight <= 0.0) return Bed(vec3(0.0), 0.0, depth, SHORE);

    vec3 lean = (chop * 0.035 + slope * 0.16) * min(straight, 1.5) / distance(world, eye);
    vec2 bent = place + vec2(dot(lean, RIGHTWARD), dot(lean, UPWARD));
    float way = way_behind(bent);
    if (way <= 0.0) { // something in front of the water is not seen through it
        bent = place;
        way = straight;
    }

    bool from_above = WALL == 0.0 && dot(ray, facing) < 0.0;
    float below = way * steep;
    Bed bed = Bed(textureLod(behind, bent, 0.0).rgb, 1.0, depth, SHORE);
    if (from_above) {
        bed.depth = mix(min(below, depth * 1.5 + 0.3), depth, 0.25);
        bed.gap = straight * steep * 3.0 + 0.15;
        float focus = ramp(0.1, 2.0, below) * ramp(6.0, -0.25, below) * NEARNESS;
        bed.color *= 1.0 + caustics(world + ray * way) * focus * 0.45;
        bed.share = mix(0.5, 1.0, sun.w); // the far walls of a box are to show through its top
    } else {
        // Other water has been drawn since the picture was kept, so only what is near is bent.
        bed.share = max(ramp(8.0, -0.5, way), SUBMERGED);
    }
    return bed;
}

vec3 sun_glitter(vec3 chop, vec3 slope) {
    vec3 fine = WAVE * wave(drift.zxy * 4.0 + chop * 0.3 + seconds * vec3(0.4, -0.33, 0.37));
    vec3 normal = normalize(facing + chop * 0.04 + fine * 0.12 - slope * 0.3);
    // The light stands high, where no camera would see it mirrored, so its glitter is laid ahead.
    vec3 level = normalize(AHEAD - zenith * dot(AHEAD, zenith) + 1e-4);
    vec3 low_sun = normalize(sun.xyz * 0.6 + level * 0.9);
    float aligned = dot(reflect(normalize(world - eye), normal), low_sun);
    float strength = (0.2 + 0.6 * NEARNESS) * (1.0 - max(HAZARD, SUBMERGED));
    return sunlight * smoothstep(0.9955, 0.9992, aligned) * strength;
}
