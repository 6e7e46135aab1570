/* Sound: every event is answered, and each course has its music. All of it is synthesised. */
#pragma once

#include "sim/event.h"
#include "sim/frame.h"

typedef struct Volumes {
    float master, effects, music; /* each 0 to 1 */
} Volumes;

/* Where the sound is heard from. */
typedef struct Listener {
    vec3s position, right;
    bool under_water;
} Listener;

/* The sounds of the interface. */
typedef enum Cue { CUE_MOVE, CUE_ACCEPT, CUE_BACK, CUE_DENY, CUE_CHARGE, CUE_MEDAL, CUE_COUNT } Cue;

typedef struct Audio Audio;

/* With no sound device it warns once, and nothing below is heard. A device that is lost
 * later is replaced as soon as there is another. */
Audio *audio_open(void);
void audio_close(Audio *audio);

void audio_set_volumes(Audio *audio, Volumes volumes);

/* Fades over to a theme's music. */
void audio_play_music(Audio *audio, Theme theme);

/* Call once for each tick of play. */
void audio_tick(Audio *audio, const Listener *listener, const Frame *frame, const Events *events);

/* Ends the sounds that last, such as the disc's whoosh, for a pause or a retry. */
void audio_hush(Audio *audio);

void audio_cue(Audio *audio, Cue cue);
