package org.ispar.dat.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.junit.jupiter.api.Test;

class RecoloringTest {
    @Test
    void aWholePaletteShutsOutTheRangesAfterItButNotAnotherWholeOne() {
        var skin = Recoloring.Range.inEights(new DataId(0x04000001), 0, 24);
        var whole = Recoloring.Range.inEights(new DataId(0x04000002), 0, 0);
        var other = Recoloring.Range.inEights(new DataId(0x04000003), 0, 0);

        assertThat(new Recoloring(DataId.NONE, List.of(skin, whole, skin, other, skin)).ranges())
                .containsExactly(skin, whole, other);
    }
}
