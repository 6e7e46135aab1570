#include "audio/mixer.h"
#include "support/test.h"

#include <string.h>

enum { TICK_SAMPLES = SAMPLE_RATE / TICKS_PER_SECOND, LONGEST_TAKE = 6 * SAMPLE_RATE };

/* A mixer, with all that it has played. */
typedef struct Take {
    Mixer mixer;
    Listener listener;
    Frame frame;
    float pairs[LONGEST_TAKE][CHANNELS];
    int count;
} Take;

typedef struct Levels {
    float peak;
    float loudness[CHANNELS]; /* root mean square */
    float brightness;         /* how fast it changes, for its loudness */
    float sharpest;           /* the greatest bend from one sample to the next: a click */
} Levels;

static void listen(Take *take, float seconds) {
    int count = (int)(seconds * SAMPLE_RATE);
    assert_true(take->count + count <= LONGEST_TAKE);
    mixer_render(&take->mixer, take->pairs[take->count], count);
    take->count += count;
}

static Take *fresh_take(void) {
    static Take take;
    memset(&take.mixer, 0, sizeof take.mixer);
    take.mixer.volumes = (Volumes){1, 1, 1};
    take.listener = (Listener){.right = VEC3(1, 0, 0)};
    take.frame = (Frame){0};
    take.count = 0;
    listen(&take, 0.5F); /* the volumes come up */
    take.count = 0;
    return &take;
}

static void tick(Take *take, const Events *events) {
    take->frame.moment.tick++;
    mixer_tick(&take->mixer, &take->listener, &take->frame, events);
    listen(take, (float)TICK_SAMPLES / SAMPLE_RATE);
}

static void sound(Take *take, Event event) {
    tick(take, &(Events){{event}, 1});
}

/* Measures what was played since it was last called. */
static Levels measure(Take *take) {
    Levels levels = {0};
    float change = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        float power = 0;
        for (int i = 2; i < take->count; i++) {
            float now = take->pairs[i][channel], last = take->pairs[i - 1][channel];
            assert_true(isfinite(now));
            power += now * now;
            change += (now - last) * (now - last);
            levels.peak = fmaxf(levels.peak, fabsf(now));
            levels.sharpest =
                fmaxf(levels.sharpest, fabsf(now - 2 * last + take->pairs[i - 2][channel]));
        }
        levels.loudness[channel] = sqrtf(power / (float)take->count);
    }
    levels.brightness =
        sqrtf(change / (float)take->count) / hypotf(levels.loudness[LEFT], levels.loudness[RIGHT]);
    take->count = 0;
    return levels;
}

static Levels hear(Event event, bool under_water) {
    Take *take = fresh_take();
    take->listener.under_water = under_water;
    for (int i = 0; i < TICKS_PER_SECOND / 5; i++) tick(take, &(Events){0});
    sound(take, event);
    listen(take, 1);
    return measure(take);
}

static void fly(Take *take, float speed) {
    take->frame.disc.state = DISC_FLYING;
    for (int i = 0; i < TICKS_PER_SECOND / 2; i++) {
        take->frame.disc.position.y += speed * TICK_SECONDS;
        take->listener.position = take->frame.disc.position;
        tick(take, &(Events){0});
    }
}

static const Tune *theme_tune(Theme theme) {
    static Arena arena;
    Tune *tune = ARENA_NEW(&arena, Tune, 1);
    Error error;
    if (!tune_load(&arena, theme, tune, &error)) fail_msg("%s", error.message);
    return tune;
}

TEST(every_event_is_heard_and_then_ends) {
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        Take *take = fresh_take();
        sound(take, (Event){kind, .strength = 8});
        listen(take, 3.5F);
        assert_between(measure(take).peak, 0.03, 0.7);
        listen(take, 0.1F);
        assert_below(measure(take).peak, 0.001);
        assert_int_equal(take->mixer.effects.count, 0);
    }
}

TEST(every_cue_is_heard) {
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        Take *take = fresh_take();
        mixer_cue(&take->mixer, cue);
        listen(take, 0.5F);
        assert_between(measure(take).peak, 0.05, 0.7);
    }
}

TEST(each_surface_sounds_unlike_the_others) {
    const EventKind KINDS[] = {EVENT_STEP, EVENT_LAND, EVENT_BOUNCE};
    for (int k = 0; k < COUNT_OF(KINDS); k++) {
        float brightness[SURFACE_COUNT];
        for (int a = 0; a < SURFACE_COUNT; a++) {
            Levels levels = hear((Event){KINDS[k], .strength = 8, .index = a}, false);
            assert_above(levels.peak, 0.03);
            brightness[a] = levels.brightness;
            for (int b = 0; b < a; b++)
                assert_above(fabsf(brightness[a] / brightness[b] - 1), 0.05);
        }
    }
}

TEST(a_harder_splash_is_louder_and_deeper) {
    Levels disc = hear((Event){EVENT_SPLASH, .strength = 1}, false);
    Levels diver = hear((Event){EVENT_SPLASH, .strength = 400}, false);
    assert_above(diver.loudness[LEFT], 2 * disc.loudness[LEFT]);
    assert_below(diver.brightness, disc.brightness);
}

TEST(a_sound_comes_from_its_side) {
    Levels right = hear((Event){EVENT_TRUNK, VEC3(10, 0, 0), 8}, false);
    Levels left = hear((Event){EVENT_TRUNK, VEC3(-10, 0, 0), 8}, false);
    assert_above(right.loudness[RIGHT], 1.8F * right.loudness[LEFT]);
    assert_above(left.loudness[LEFT], 1.8F * left.loudness[RIGHT]);
}

TEST(distance_silences_a_step_but_not_the_basket) {
    const vec3s FAR = VEC3(0, 300, 0);
    assert_below(hear((Event){EVENT_STEP, FAR, 8}, false).peak,
                 0.1F * hear((Event){EVENT_STEP, .strength = 8}, false).peak);
    assert_above(hear((Event){EVENT_CHAINS, FAR, 8}, false).peak, 0.15);
    assert_above(hear((Event){EVENT_HOLED, FAR}, false).peak, 0.15);
}

TEST(under_water_is_duller) {
    Event splash = {EVENT_SPLASH, .strength = 100};
    Levels wet = hear(splash, true);
    assert_below(wet.brightness, hear(splash, false).brightness / 3);
    assert_above(wet.peak, 0.05);
}

TEST(the_whoosh_rises_with_speed) {
    Take *take = fresh_take();
    fly(take, 6);
    Levels slow = measure(take);
    fly(take, 22);
    Levels fast = measure(take);
    assert_above(slow.loudness[LEFT], 0.002);
    assert_above(fast.loudness[LEFT], 2 * slow.loudness[LEFT]);
    assert_above(fast.brightness, 1.2F * slow.brightness);
}

TEST(the_whoosh_ends_when_hushed_and_when_ticks_stop) {
    for (int hushed = 0; hushed < 2; hushed++) {
        Take *take = fresh_take();
        fly(take, 22);
        if (hushed) mixer_hush(&take->mixer);
        listen(take, 0.2F);
        assert_true(hushed ? take->mixer.whoosh.gain < 0.01F : take->mixer.whoosh.gain > 0.05F);
        listen(take, 1.5F);
        measure(take);
        listen(take, 0.1F);
        assert_below(measure(take).peak, 1e-4);
    }
}

TEST(nothing_clips_however_much_plays_at_once) {
    const float STRENGTHS[] = {0, -5, 10, 1e30F, INFINITY, NAN};
    Random random = {7};
    Take *take = fresh_take();
    take->mixer.music.wanted = theme_tune(THEME_LAGOON);
    for (int i = 0; i < 3 * TICKS_PER_SECOND; i++) {
        Events events = {0};
        EventKind kind = (EventKind)random_below(&random, EVENT_KIND_COUNT);
        for (int n = 0; n < MAX_EVENTS; n++) {
            float strength = STRENGTHS[random_below(&random, COUNT_OF(STRENGTHS))];
            events_add(&events, (Event){kind, VEC3(1, 0, 0), strength, n - 2});
        }
        tick(take, &events);
    }
    assert_between(measure(take).peak, 0.8F * LIMITER_CEILING, LIMITER_CEILING + 1e-6F);
}

/* A low, pure tone bends so little from one sample to the next that any step stands out. */
TEST(nothing_clicks_as_a_tone_starts_and_ends_or_settings_change) {
    const Sound HUM = {{{100, 2, .attack = 0.01F, .hold = 1.5F, .decay = 0.2F}}};
    Take *take = fresh_take();
    synth_play(&take->mixer.effects, &HUM, (Strike){.pitch = 1, .level = 1});
    for (int i = 0; i < 12; i++) {
        listen(take, 0.173F);
        take->mixer.under_water = i % 2;
        take->mixer.volumes.master = i % 3 ? 1 : 0;
    }
    Levels levels = measure(take);
    assert_above(levels.peak, 0.8);
    assert_below(levels.sharpest, 0.004);
}

TEST(each_volume_silences_only_its_own_part) {
    const Volumes CASES[] = {{0, 1, 1}, {1, 0, 1}, {1, 1, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int music = 0; music < 2; music++) {
            Take *take = fresh_take();
            take->mixer.volumes = CASES[i];
            listen(take, 0.5F);
            if (music) take->mixer.music.wanted = theme_tune(THEME_MEADOW);
            if (!music) mixer_cue(&take->mixer, CUE_ACCEPT);
            listen(take, 0.5F);
            bool wanted = CASES[i].master * (music ? CASES[i].music : CASES[i].effects) > 0;
            assert_int_equal(measure(take).peak > 1e-6F, wanted);
        }
    }
}

TEST(each_theme_plays_quietly_for_minutes_without_a_gap) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        Take *take = fresh_take();
        Music *music = &take->mixer.music;
        music->wanted = theme_tune(theme);
        int seconds = 0;
        for (bool begun = false; !begun || music->passage > 0; seconds += 2) {
            listen(take, 2);
            assert_between(measure(take).loudness[LEFT], 0.008, 0.07);
            assert_below(music->synth.count, MAX_VOICES / 2.0);
            begun |= music->passage > 0;
        }
        assert_above(seconds, 120);
    }
}

TEST(one_theme_fades_into_another) {
    Take *take = fresh_take();
    Music *music = &take->mixer.music;
    music->wanted = theme_tune(THEME_MEADOW);
    listen(take, 1);
    music->wanted = theme_tune(THEME_MOONS);
    listen(take, 0.4F);
    assert_ptr_not_equal(music->tune, music->wanted);
    assert_between(music->fade, 0.3, 0.7);
    listen(take, 0.6F);
    assert_ptr_equal(music->tune, music->wanted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_is_heard_and_then_ends),
        cmocka_unit_test(every_cue_is_heard),
        cmocka_unit_test(each_surface_sounds_unlike_the_others),
        cmocka_unit_test(a_harder_splash_is_louder_and_deeper),
        cmocka_unit_test(a_sound_comes_from_its_side),
        cmocka_unit_test(distance_silences_a_step_but_not_the_basket),
        cmocka_unit_test(under_water_is_duller),
        cmocka_unit_test(the_whoosh_rises_with_speed),
        cmocka_unit_test(the_whoosh_ends_when_hushed_and_when_ticks_stop),
        cmocka_unit_test(nothing_clips_however_much_plays_at_once),
        cmocka_unit_test(nothing_clicks_as_a_tone_starts_and_ends_or_settings_change),
        cmocka_unit_test(each_volume_silences_only_its_own_part),
        cmocka_unit_test(each_theme_plays_quietly_for_minutes_without_a_gap),
        cmocka_unit_test(one_theme_fades_into_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
