/* scripts/race preloads this into a program that draws with SDL2 and OpenGL. It times the frames,
 * prints one line and ends the program, so that any two are measured in just the same way. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */
#include <SDL2/SDL_video.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { SETTLING = 1000000, MEASURED = 5000000 }; /* µs after the first frame, and after that */
enum { MAX_FRAMES = 1 << 16 };

/* The calls that it stands in for have nowhere else to keep it. */
static struct {
    long launch, first_frame, last_frame; /* µs on the clock */
    long frames[MAX_FRAMES];              /* µs long */
    int count;
} timing;

static long microseconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

/* The libraries have been loaded by now, which took as long as the processor has worked. */
__attribute__((constructor)) static void note_launch(void) {
    timing.launch = microseconds(CLOCK_MONOTONIC) - microseconds(CLOCK_PROCESS_CPUTIME_ID);
}

static int compare_longs(const void *a, const void *b) {
    return (*(const long *)a > *(const long *)b) - (*(const long *)a < *(const long *)b);
}

static void report(SDL_Window *window) {
    int width, height;
    struct rusage usage;
    SDL_GL_GetDrawableSize(window, &width, &height);
    getrusage(RUSAGE_SELF, &usage);
    qsort(timing.frames, (size_t)timing.count, sizeof *timing.frames, compare_longs);
    printf("\ntimed %dx%d %ld %ld %ld %ld\n", width, height, timing.frames[timing.count / 2],
           timing.frames[timing.count * 99 / 100], timing.first_frame - timing.launch,
           usage.ru_maxrss);
    fflush(stdout);
}

/* ISO C has no cast from an object pointer to a function pointer. */
static void set_function(void *function, void *address) {
    memcpy(function, &address, sizeof address);
}

int SDL_GL_SetSwapInterval(int interval) {
    (void)interval;
    int (*set_interval)(int);
    set_function(&set_interval, dlsym(RTLD_NEXT, "SDL_GL_SetSwapInterval"));
    set_interval(0);
    return 0;
}

void SDL_GL_SwapWindow(SDL_Window *window) {
    void (*finish)(void), (*swap)(SDL_Window *);
    set_function(&finish, SDL_GL_GetProcAddress("glFinish"));
    set_function(&swap, dlsym(RTLD_NEXT, "SDL_GL_SwapWindow"));
    finish();
    swap(window);

    long now = microseconds(CLOCK_MONOTONIC);
    if (timing.first_frame == 0) timing.first_frame = now;
    long shown = now - timing.first_frame;
    if (shown > SETTLING) timing.frames[timing.count++] = now - timing.last_frame;
    timing.last_frame = now;
    if (shown < SETTLING + MEASURED && timing.count < MAX_FRAMES) return;
    report(window);
    _exit(0);
}
