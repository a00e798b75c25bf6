package org.ispar.window.sky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.dat.record.land.Region;
import org.ispar.dat.record.land.RegionBuilder;
import org.ispar.dat.record.land.Sky;
import org.ispar.window.SharedOddDats;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkyTimeTest {
    private static final Region PRACTICE = SharedOddDats.DATS.get(Region.class, Region.ID);

    @Test
    void thePracticeWorldStartsOnAFairDay() {
        var time = new SkyTime(PRACTICE);
        time.set(0);

        assertThat(time.bodies()).isNotEmpty().noneMatch(body -> body.has(Sky.Body.WEATHER));
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0.4", "0.3, 0.6", "0.5, 0.6", "0.875, 0.4"})
    void aTransparencyOfMinusOneKeepsTheValueBeforeIt(double timeOfDay, float share) {
        var day =
                new Sky.Day(
                        1,
                        "",
                        List.of(),
                        List.of(
                                moment(0, 20),
                                moment(0.2f, 60),
                                moment(0.4f, -1),
                                moment(0.75f, -1)));
        var time =
                new SkyTime(new RegionBuilder(PRACTICE).sky(new Sky(1, 1, List.of(day))).build());
        time.set(
                timeOfDay * PRACTICE.calendar().daySeconds()
                        - PRACTICE.calendar().zeroTimeOfYear());

        assertThat(time.shareOf(0, Sky.Replacement::transparency, 0))
                .isCloseTo(share, within(0.001f));
    }

    private static Sky.Moment moment(float begin, float transparency) {
        return new Sky.Moment(
                begin,
                1,
                0,
                0,
                0,
                1,
                0,
                0,
                1,
                0,
                1,
                List.of(new Sky.Replacement(0, DataId.NONE, 0, transparency, 0, 0)));
    }
}
