package org.ispar.window.panels.frames;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.window.panels.frames.FreePlace.Taken;
import org.junit.jupiter.api.Test;

class FreePlaceTest {
    private static final Rectangle SCREEN = new Rectangle(-1, -1, 1282, 722);
    private static final Rectangle HOME = new Rectangle(900, 220, 300, 400);
    private static final Rectangle CHAT = new Rectangle(8, 8, 420, 190);

    @Test
    void aPanelWhosePlaceIsFreeStaysThere() {
        assertThat(FreePlace.nearest(HOME, List.of(Taken.fixture(CHAT)), 1280, 720))
                .isEqualTo(HOME);
    }

    @Test
    void panelsThatWantOnePlaceCoverNothingWhileThereIsRoom() {
        var open = new ArrayList<Rectangle>();
        for (int i = 0; i < 3; i++) {
            var place =
                    FreePlace.nearest(
                            HOME,
                            Stream.concat(
                                            open.stream().map(Taken::window),
                                            Stream.of(Taken.fixture(CHAT)))
                                    .toList(),
                            1280,
                            720);

            assertThat(open).noneMatch(place::overlaps);
            assertThat(place).matches(SCREEN::contains).matches(each -> !each.overlaps(CHAT));
            open.add(place);
        }
    }

    @Test
    void aWindowIsCoveredRatherThanTheVitals() {
        var vitals = new Rectangle(8, 620, 220, 92);
        var rest =
                List.of(
                        Taken.vitals(vitals),
                        Taken.window(new Rectangle(360, 0, 920, 720)),
                        Taken.window(new Rectangle(0, 0, 360, 330)));

        assertThat(
                        FreePlace.nearest(new Rectangle(8, 200, 350, 380), rest, 1280, 720)
                                .overlaps(vitals))
                .isFalse();
    }

    @Test
    void withNoRoomAPanelIsStillOnTheScreen() {
        assertThat(FreePlace.nearest(HOME, List.of(Taken.window(SCREEN)), 1280, 720))
                .matches(SCREEN::contains);
    }
}
