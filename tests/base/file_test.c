#include "base/file.h"
#include "base/random.h"
#include "support/scratch.h"
#include "support/test.h"

#include <glob.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { LIMIT = 1024 * 1024 };

static Arena arena;
static Error error;

static bool write_text(const char *path, const char *text) {
    return file_write(path, bytes_of(text), &error);
}

static const char *text_of(const char *path) {
    Bytes contents;
    assert_true(file_read(&arena, path, LIMIT, &contents, &error));
    return contents.data;
}

TEST(what_is_written_is_read_back) {
    const char *path = scratch_path("größe 小.bin");
    Bytes contents;
    for (size_t size = 0; size <= 5; size += 5) {
        assert_true(file_write(path, (Bytes){"a\0b\r\n", size}, &error));
        assert_true(file_read(&arena, path, size, &contents, &error));
        assert_int_equal(contents.size, size);
        assert_memory_equal(contents.data, "a\0b\r\n", size);
        assert_int_equal(contents.data[size], 0);
    }
}

TEST(errors_name_the_path_and_the_cause) {
    Bytes contents;
    assert_false(file_read(&arena, scratch_path("absent"), LIMIT, &contents, &error));
    assert_contains(error.message, "absent: No such file");
    assert_false(file_read(&arena, scratch_path("."), LIMIT, &contents, &error));
    assert_contains(error.message, "Is a directory");
    assert_false(write_text(scratch_path("absent/file"), "text"));
    assert_contains(error.message, "absent/file: No such file");
}

TEST(a_file_past_the_limit_is_refused_even_if_it_never_ends) {
    Bytes contents;
    const char *path = scratch_path("large");
    assert_true(write_text(path, arena_format(&arena, "%2049d", 1)));
    assert_false(file_read(&arena, path, 2048, &contents, &error));
    assert_contains(error.message, "limit of 2 KiB");
    assert_false(file_read(&arena, "/dev/zero", LIMIT, &contents, &error));
    assert_contains(error.message, "limit of 1 MiB");
}

TEST(a_pipe_is_read_to_its_end_but_not_waited_on_without_a_writer) {
    Bytes contents;
    const char *path = scratch_path("pipe");
    assert_int_equal(mkfifo(path, 0600), 0);
    assert_false(file_read(&arena, path, LIMIT, &contents, &error));
    assert_contains(error.message, "a pipe that nothing writes to");

    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t writer = fork();
    assert_true(writer >= 0);
    if (writer == 0) {
        nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
        _exit(write(ends[1], "late", 4) != 4);
    }
    close(ends[1]);
    assert_string_equal(text_of(arena_format(&arena, "/dev/fd/%d", ends[0])), "late");
    close(ends[0]);
    assert_int_equal(waitpid(writer, NULL, 0), writer);
}

TEST(a_link_stays_a_link_and_permissions_stay) {
    const char *path = scratch_path("private"), *link = scratch_path("link");
    assert_true(write_text(path, "old"));
    assert_int_equal(chmod(path, 0600) | symlink(path, link), 0);
    assert_true(write_text(link, "new"));
    assert_string_equal(text_of(path), "new");
    struct stat status;
    assert_true(file_is_link(link) && !file_is_link(path));
    assert_true(stat(path, &status) == 0 && (status.st_mode & 0777) == 0600);
}

/* A limit on the size of files fails a write part of the way through, as a full disk does. */
TEST(a_full_disk_keeps_the_old_file_and_leaves_no_other) {
    assert_true(folder_make(scratch_path("full"), &error));
    const char *path = scratch_path("full/save");
    assert_true(write_text(path, "old"));

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    bool buffered = write_text(path, arena_format(&arena, "%200d", 1));
    bool direct = write_text(path, arena_format(&arena, "%200000d", 1));
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(buffered || direct);
    assert_contains(error.message, "cannot write");
    assert_string_equal(text_of(path), "old");
    glob_t hidden;
    assert_int_equal(glob(scratch_path("full/.[!.]*"), 0, NULL, &hidden), GLOB_NOMATCH);
    assert_false(write_text("/dev/full", "text"));
    assert_contains(error.message, "No space left");
}

TEST(a_kill_at_any_moment_leaves_a_whole_file) {
    enum { KILLS = 200, LONGEST_WAIT = 3000000 /* ns */ };
    const char *path = scratch_path("progress");
    const char *texts[] = {arena_format(&arena, "%30000d", 1), arena_format(&arena, "%-9000d", 2)};
    assert_true(write_text(path, texts[0]));
    Random random = {1};
    for (int i = 0; i < KILLS; i++) {
        pid_t writer = fork();
        assert_true(writer >= 0);
        for (unsigned n = 1; writer == 0; n++) {
            if (!write_text(path, texts[n % 2])) _exit(1);
        }
        nanosleep(&(struct timespec){.tv_nsec = random_below(&random, LONGEST_WAIT)}, NULL);
        int status;
        assert_true(kill(writer, SIGKILL) == 0 && waitpid(writer, &status, 0) == writer);
        assert_true(WIFSIGNALED(status));
        const char *text = text_of(path);
        assert_true(strcmp(text, texts[0]) == 0 || strcmp(text, texts[1]) == 0);
    }
}

TEST(folders_are_made_with_their_parents_but_not_over_a_file) {
    assert_true(folder_make(scratch_path("a/b//c/"), &error));
    assert_true(folder_make(scratch_path("a/b"), &error));
    assert_true(write_text(scratch_path("a/b/c/file"), ""));
    assert_false(folder_make(scratch_path("a/b/c/file/d"), &error));
    assert_false(folder_make(scratch_path("a/b/c/file"), &error));
}

TEST(paths_are_taken_apart_and_put_together) {
    assert_string_equal(path_beside(&arena, "a/b.script", "c.yaml"), "a/c.yaml");
    assert_string_equal(path_beside(&arena, "b.script", "c.yaml"), "c.yaml");
    assert_string_equal(path_beside(&arena, "a/b.script", "/c.yaml"), "/c.yaml");
    assert_string_equal(path_with_extension(&arena, "a.b/c.d.yaml", ".replay"), "a.b/c.d.replay");
    assert_string_equal(path_with_extension(&arena, "a.b/c", ".replay"), "a.b/c.replay");
    assert_true(path_has_extension("Pond.YAML", ".yaml"));
    assert_false(path_has_extension("pond.yaml/file", ".yaml"));
    assert_string_equal(path_name("a/b/c"), "c");
}

TEST(the_data_is_found_from_any_folder) {
    assert_int_equal(chdir("/"), 0);
    assert_true(file_exists(path_of_data(&arena, "assets/discs.yaml")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_is_read_back),
        cmocka_unit_test(errors_name_the_path_and_the_cause),
        cmocka_unit_test(a_file_past_the_limit_is_refused_even_if_it_never_ends),
        cmocka_unit_test(a_pipe_is_read_to_its_end_but_not_waited_on_without_a_writer),
        cmocka_unit_test(a_link_stays_a_link_and_permissions_stay),
        cmocka_unit_test(a_full_disk_keeps_the_old_file_and_leaves_no_other),
        cmocka_unit_test(a_kill_at_any_moment_leaves_a_whole_file),
        cmocka_unit_test(folders_are_made_with_their_parents_but_not_over_a_file),
        cmocka_unit_test(paths_are_taken_apart_and_put_together),
        cmocka_unit_test(the_data_is_found_from_any_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
