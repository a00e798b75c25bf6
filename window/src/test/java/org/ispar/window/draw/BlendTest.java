package org.ispar.window.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Stream;
import org.ispar.core.identity.DataId;
import org.ispar.dat.image.Pixels;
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
    void aClipMapWritesDepthEvenIfItBlendsOrAdds() {
        assertThat(
                        Stream.of(0x4, 0x104, 0x10004, 0x10104)
                                .map(flags -> Blend.of(surface(flags, 0), false)))
                .containsExactly(
                        Blend.CUT_OUT,
                        Blend.BLENDED_CUT_OUT,
                        Blend.ADDITIVE_CUT_OUT,
                        Blend.ADDITIVE_CUT_OUT)
                .allMatch(Blend::writesDepth);
    }

    @Test
    void translucencyCountsWithOrWithoutItsFlag() {
        for (int flags : new int[] {0x12, 0x2}) {
            assertThat(Blend.opacity(surface(flags, 0.25f))).isEqualTo(0.75f);
            assertThat(Blend.of(surface(flags, 0.25f), true)).isEqualTo(Blend.TRANSLUCENT);
        }
        assertThat(Blend.of(surface(0x2, 0.0002f), true)).isEqualTo(Blend.SOLID);
    }

    @Test
    void aClipMapHasHolesBelowAnAlphaOf200UnlessItIsTranslucent() {
        assertThat(alphas(0x4)).containsExactly(0, 255);
        assertThat(alphas(0x104)).containsExactly(0, 200);
        assertThat(alphas(0x14)).containsExactly(199, 200);
    }

    @Test
    void aSurfaceThatOnlyAddsIgnoresAlpha() {
        assertThat(alphas(0x10002)).containsExactly(255, 255);
        assertThat(alphas(0x10102)).containsExactly(199, 200);
    }

    private static int[] alphas(int flags) {
        var image = Pixels.of(2, 1, (x, _) -> (199 + x) << 24);
        return Arrays.stream(Blend.withUsedAlpha(surface(flags, 0), image).toArray())
                .map(argb -> argb >>> 24)
                .toArray();
    }

    private static Surface surface(int flags, float translucency) {
        return new Surface(
                SurfaceFlags.of(flags), DataId.NONE, DataId.NONE, null, translucency, 0, 1);
    }
}
