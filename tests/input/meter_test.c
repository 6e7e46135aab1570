#include "input/meter.h"
#include "support/test.h"

#include <math.h>

static const float TARGETS[] = {0, 0.03F, 0.3F, 0.58F, 0.9F, 1};
enum { TARGET_COUNT = sizeof TARGETS / sizeof *TARGETS };

TEST(the_mark_comes_at_one_time_for_every_target_and_gives_exactly_the_target) {
    for (int i = 0; i < TARGET_COUNT; i++) {
        for (int milliseconds = -125; milliseconds <= 125; milliseconds += 5) {
            MeterReading reading =
                meter_read(TARGETS[i], METER_TIME_TO_MARK + (float)milliseconds / 1000);
            assert_int_equal(reading.side, 0);
            assert_near(reading.power, TARGETS[i], 0);
            assert_near(reading.needle, meter_mark(TARGETS[i]), METER_MARK_WIDTH / 2);
        }
    }
}

TEST(a_release_a_fifth_of_a_second_out_is_within_a_twentieth_of_the_span) {
    for (int i = 0; i < TARGET_COUNT; i++) {
        assert_near(meter_read(TARGETS[i], METER_TIME_TO_MARK - 0.2F).power, TARGETS[i], 0.05);
        assert_near(meter_read(TARGETS[i], METER_TIME_TO_MARK + 0.2F).power, TARGETS[i], 0.05);
    }
}

TEST(the_needle_sweeps_the_whole_meter_without_a_jump_and_comes_back_to_the_mark) {
    for (int i = 0; i < TARGET_COUNT; i++) {
        MeterReading last = meter_read(TARGETS[i], 0);
        assert_near(last.needle, 0, 1e-5);
        float most = 0;
        int arrivals = 0;
        for (int milliseconds = 1; milliseconds < 4000; milliseconds++) {
            MeterReading reading = meter_read(TARGETS[i], (float)milliseconds / 1000);
            assert_near(reading.needle, last.needle, 0.005);
            assert_between(reading.power, -1e-5, 1 + 1e-5);
            most = fmaxf(most, reading.needle);
            arrivals += reading.side == 0 && last.side != 0;
            last = reading;
        }
        assert_near(most, 1, 0.005);
        assert_above(arrivals, 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mark_comes_at_one_time_for_every_target_and_gives_exactly_the_target),
        cmocka_unit_test(a_release_a_fifth_of_a_second_out_is_within_a_twentieth_of_the_span),
        cmocka_unit_test(
            the_needle_sweeps_the_whole_meter_without_a_jump_and_comes_back_to_the_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
