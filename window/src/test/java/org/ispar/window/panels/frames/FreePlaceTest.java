package org.ispar.window.panels.frames;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Rectangle;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FreePlaceTest {
    private static final Rectangle SCREEN = new Rectangle(-1, -1, 1282, 722);
    private static final Rectangle HOME = new Rectangle(900, 220, 300, 400);
    private static final Rectangle CHAT = new Rectangle(8, 8, 420, 190);

    @Test
    void aPanelWhosePlaceIsFreeStaysThere() {
        assertThat(FreePlace.nearest(HOME, List.of(), List.of(CHAT), 1280, 720)).isEqualTo(HOME);
    }

    @Test
    void panelsThatWantOnePlaceCoverNothingWhileThereIsRoom() {
        var open = new ArrayList<Rectangle>();
        for (int i = 0; i < 3; i++) {
            var place = FreePlace.nearest(HOME, open, List.of(CHAT), 1280, 720);

            assertThat(open).noneMatch(place::overlaps);
            assertThat(place).matches(SCREEN::contains).matches(each -> !each.overlaps(CHAT));
            open.add(place);
        }
    }

    @Test
    void withNoRoomAPanelIsStillOnTheScreen() {
        assertThat(FreePlace.nearest(HOME, List.of(SCREEN), List.of(), 1280, 720))
                .matches(SCREEN::contains);
    }
}
