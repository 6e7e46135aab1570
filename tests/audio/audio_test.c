#include "audio/audio.h"
#include "base/file.h"
#include "support/scratch.h"
#include "support/test.h"

#include <SDL.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_BYTES = 64 * 1024 * 1024 };

static Arena arena;

static Bytes contents_of(const char *path) {
    Bytes contents;
    Error error;
    assert_true(file_read(&arena, path, MOST_BYTES, &contents, &error));
    return contents;
}

static void use_everything(Audio *audio) {
    audio_set_volumes(audio, (Volumes){1, 1, 1});
    audio_play_music(audio, THEME_MEADOW);
    audio_cue(audio, CUE_ACCEPT);
    audio_tick(audio, &(Listener){0}, &(Frame){0}, &(Events){{{EVENT_HOLED}}, 1});
    audio_hush(audio);
}

static void wait_until_larger(const char *path, off_t bytes) {
    struct stat before, now;
    assert_int_equal(stat(path, &before), 0);
    while (stat(path, &now) == 0 && now.st_size < before.st_size + bytes) SDL_Delay(5);
}

TEST(the_device_is_sent_what_happens) {
    const char *path = scratch_path("sound.raw");
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", path, true);
    setenv("SDL_DISKAUDIODELAY", "2", true);
    Audio *audio = audio_open();
    use_everything(audio);
    wait_until_larger(path, 400000); /* about a second */
    audio_close(audio);

    Bytes sound = contents_of(path);
    const float *samples = (const float *)sound.data;
    float peak = 0;
    for (size_t i = 0; i < sound.size / sizeof(float); i++) peak = fmaxf(peak, fabsf(samples[i]));
    assert_between(peak, 0.1, 0.95);
}

/* SDL takes a failed write for an unplugged device. */
TEST(a_lost_device_is_replaced) {
    const char *path = scratch_path("second.raw");
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", "/dev/full", true);
    Audio *audio = audio_open();
    setenv("SDL_DISKAUDIOFILE", path, true);
    for (int tries = 0; tries < 2000 && !file_exists(path); tries++) {
        audio_cue(audio, CUE_MOVE);
        SDL_Delay(10);
    }
    wait_until_larger(path, 10000);
    audio_close(audio);
}

TEST(with_no_device_it_warns_once_and_plays_on) {
    const char *path = scratch_path("warnings");
    setenv("SDL_AUDIODRIVER", "none-such", true);
    int terminal = dup(STDERR_FILENO);
    assert_non_null(freopen(path, "w", stderr));
    Audio *audio = audio_open();
    for (int i = 0; i < 100; i++) use_everything(audio);
    audio_close(audio);
    fflush(stderr);
    dup2(terminal, STDERR_FILENO);

    const char *warnings = contents_of(path).data;
    assert_contains(warnings, "playing without sound");
    assert_string_equal(strchr(warnings, '\n'), "\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_device_is_sent_what_happens),
        cmocka_unit_test(a_lost_device_is_replaced),
        cmocka_unit_test(with_no_device_it_warns_once_and_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
