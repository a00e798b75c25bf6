package org.ispar.window.draw;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.core.identity.DataId;
import org.ispar.dat.record.texture.Surface;
import org.ispar.dat.record.texture.SurfaceFlags;
import org.junit.jupiter.api.Test;

class BlendTest {
    @Test
    void theDomeOfCloudsIsBlendedThoughItSaysAdditive() {
        assertThat(Blend.of(surface(0x10114, 0.25f), false)).isEqualTo(Blend.TRANSLUCENT);
        assertThat(Blend.of(surface(0x10114, 0), false)).isEqualTo(Blend.TRANSLUCENT);
    }

    @Test
    void otherAdditiveSurfacesAreAdded() {
        assertThat(Blend.of(surface(0x10102, 0), true)).isEqualTo(Blend.ADDITIVE);
        assertThat(Blend.of(surface(0x10012, 0.5f), false)).isEqualTo(Blend.ADDITIVE);
    }

    @Test
    void aClipMapIsCutOutUnlessItHasAlpha() {
        assertThat(Blend.of(surface(0x4, 0), false)).isEqualTo(Blend.CUT_OUT);
        assertThat(Blend.of(surface(0x104, 0), false)).isEqualTo(Blend.TRANSLUCENT);
    }

    @Test
    void translucencyCountsOnlyWithItsFlag() {
        assertThat(Blend.opacity(surface(0x12, 0.25f))).isEqualTo(0.75f);
        assertThat(Blend.of(surface(0x12, 0.25f), true)).isEqualTo(Blend.TRANSLUCENT);
        assertThat(Blend.opacity(surface(0x2, 0.25f))).isEqualTo(1);
        assertThat(Blend.of(surface(0x2, 0.25f), true)).isEqualTo(Blend.SOLID);
    }

    private static Surface surface(int flags, float translucency) {
        return new Surface(
                SurfaceFlags.of(flags), DataId.NONE, DataId.NONE, null, translucency, 0, 1);
    }
}
