#include "audio/audio.h"

#include "audio/mixer.h"

#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>

enum { DEVICE_SAMPLES = 1024 }; /* 21 ms: a software renderer leaves no time for fewer */
enum { CHECK_MILLISECONDS = 500 };

struct Audio {
    Arena arena;              /* holds this struct too */
    SDL_AudioDeviceID device; /* 0 if there is none */
    bool had_device;
    Uint64 next_check; /* ms; when to see whether it is lost */
    Mixer mixer;       /* shared with the device's thread, under its lock */
    Tune tunes[THEME_COUNT];
    bool loaded[THEME_COUNT];
};

static void fill_device(void *mixer, Uint8 *stream, int bytes) {
    mixer_render(mixer, (float *)stream, bytes / (int)(CHANNELS * sizeof(float)));
}

static void ignore_message(const char *file, int line, const char *function, int code,
                           const char *format, ...) {
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* Where there is no sound card, ALSA prints eight lines about its own insides. */
static void silence_alsa(void) {
    void (*set_handler)(void (*)(const char *, int, const char *, int, const char *, ...));
    *(void **)&set_handler = dlsym(RTLD_DEFAULT, "snd_lib_error_set_handler");
    if (set_handler) set_handler(ignore_message);
}

/* Starts the default device, or leaves it 0. */
static void open_device(Audio *audio) {
    SDL_AudioSpec spec = {
        .freq = SAMPLE_RATE,
        .format = AUDIO_F32SYS,
        .channels = CHANNELS,
        .samples = DEVICE_SAMPLES,
        .callback = fill_device,
        .userdata = &audio->mixer,
    };
    audio->device = SDL_OpenAudioDevice(NULL, false, &spec, NULL, 0);
    if (audio->device) SDL_PauseAudioDevice(audio->device, false);
}

Audio *audio_open(void) {
    Arena arena = {0};
    Audio *audio = ARENA_NEW(&arena, Audio, 1);
    audio->arena = arena;
    audio->mixer.volumes = (Volumes){1, 1, 1};
    silence_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) open_device(audio);
    audio->had_device = audio->device != 0;
    if (!audio->device) {
        fprintf(stderr, "hyzer: warning: playing without sound: %s\n", SDL_GetError());
        return audio;
    }
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        Error error;
        audio->loaded[theme] = tune_load(&audio->arena, theme, &audio->tunes[theme], &error);
        if (!audio->loaded[theme]) fprintf(stderr, "hyzer: warning: %s\n", error.message);
    }
    return audio;
}

void audio_close(Audio *audio) {
    if (audio->device) SDL_CloseAudioDevice(audio->device);
    if (SDL_WasInit(SDL_INIT_AUDIO)) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    Arena arena = audio->arena;
    arena_free(&arena);
}

/* SDL stops a device for good when it is unplugged, or when its sound server restarts. */
static void replace_lost_device(Audio *audio) {
    if (!audio->had_device || SDL_GetTicks64() < audio->next_check) return;
    audio->next_check = SDL_GetTicks64() + CHECK_MILLISECONDS;
    if (audio->device) {
        if (SDL_GetAudioDeviceStatus(audio->device) != SDL_AUDIO_STOPPED) return;
        SDL_CloseAudioDevice(audio->device);
    }
    audio->mixer.effects.count = 0; /* or all that went unheard would sound at once */
    open_device(audio);
}

/* Keeps the device's thread from the mixer until unlock. Every call comes through here, so this is
 * also where a lost device is noticed. */
static Mixer *lock(Audio *audio) {
    replace_lost_device(audio);
    if (audio->device) SDL_LockAudioDevice(audio->device);
    return &audio->mixer;
}

static void unlock(Audio *audio) {
    if (audio->device) SDL_UnlockAudioDevice(audio->device);
}

void audio_set_volumes(Audio *audio, Volumes volumes) {
    lock(audio)->volumes = volumes;
    unlock(audio);
}

void audio_play_music(Audio *audio, Theme theme) {
    assert(theme < THEME_COUNT);
    lock(audio)->music.wanted = audio->loaded[theme] ? &audio->tunes[theme] : NULL;
    unlock(audio);
}

void audio_tick(Audio *audio, const Listener *listener, const Frame *frame, const Events *events) {
    mixer_tick(lock(audio), listener, frame, events);
    unlock(audio);
}

void audio_hush(Audio *audio) {
    mixer_hush(lock(audio));
    unlock(audio);
}

void audio_cue(Audio *audio, Cue cue) {
    mixer_cue(lock(audio), cue);
    unlock(audio);
}
