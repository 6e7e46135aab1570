/* Counts the allocations that the project's own code asks the C library for. */
#include "puppet.h"

#include <stdatomic.h>
#include <sys/mman.h>

#if defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#elif defined(__SANITIZE_ADDRESS__)
#define SANITIZED 1
#else
#define SANITIZED 0
#endif

static atomic_int allocations;

/* A sanitizer has an allocator of its own. */
#if !SANITIZED
/* NOLINTBEGIN(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name) */
extern const char __executable_start[], etext[];
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void *mmap64(void *address, size_t size, int protection, int flags, int file, off_t offset);

static void count_call_from(const char *caller) {
    allocations += caller >= __executable_start && caller < etext;
}

void *malloc(size_t size) {
    count_call_from(__builtin_return_address(0));
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    count_call_from(__builtin_return_address(0));
    return __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size) {
    count_call_from(__builtin_return_address(0));
    return __libc_realloc(memory, size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    count_call_from(__builtin_return_address(0));
    return __libc_memalign(alignment, size);
}

void *mmap(void *address, size_t size, int protection, int flags, int file, off_t offset) {
    count_call_from(__builtin_return_address(0));
    return mmap64(address, size, protection, flags, file, offset);
}
/* NOLINTEND(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name) */
#endif

TEST(aiming_throwing_running_and_swimming_allocate_nothing) {
    if (SANITIZED) skip();
    puppet_move_house("home");
    static Puppet puppet = {TESTS_FOLDER "/runs/pond.yaml"};
    puppet_start(&puppet);
    assert_above(allocations, 1);

    allocations = 0;

    puppet_tap(&puppet, SDL_SCANCODE_E);
    puppet_throw(&puppet, DEVICE_KEYBOARD);
    puppet_key(SDL_SCANCODE_W, true);
    bool swam = false;
    for (int i = 0; i < 120; i++) {
        puppet_frames(&puppet, 1);
        swam |= puppet.game->picture.staging.frame.player.stance == STANCE_SWIMMING;
    }
    int counted = allocations;
    puppet_stop(&puppet);
    assert_true(swam);
    assert_int_equal(counted, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aiming_throwing_running_and_swimming_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
