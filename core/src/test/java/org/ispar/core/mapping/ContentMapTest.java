package org.ispar.core.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.ispar.core.identity.WeenieClassId;
import org.junit.jupiter.api.Test;

class ContentMapTest {
    private static final ContentId RAT = new ContentId("00000000-0000-0000-0000-000000000007");
    private static final ServerEntryId ROW = new ServerEntryId("creature", 7);

    @Test
    void onlyWhatWasListedIsMapped() {
        var map = new ContentMap(Map.of(ROW, RAT));

        assertThat(map.contentOf(ROW)).contains(RAT);
        assertThat(map.contentOf(new ServerEntryId("gameobject", 7))).isEmpty();
        assertThat(ContentMap.EMPTY.entriesOf(RAT)).isEmpty();
    }

    @Test
    void oneContentMayHaveARowOnEachServer() {
        var other = new ServerEntryId("weenie", 219);

        assertThat(new ContentMap(Map.of(ROW, RAT, other, RAT)).entriesOf(RAT))
                .containsExactlyInAnyOrder(ROW, other);
    }

    @Test
    void onlyTheWeenieTablesRowsAreClassIds() {
        var map = new ContentMap(Map.of(ROW, RAT, new ServerEntryId("weenie", 219), RAT));

        assertThat(map.classIdOf(RAT)).contains(new WeenieClassId(219));
        assertThat(map.contentOf(new WeenieClassId(219))).contains(RAT);
        assertThat(map.contentOf(new WeenieClassId(7))).isEmpty();
        assertThat(map.contentOf(new WeenieClassId(0))).isEmpty();
    }
}
