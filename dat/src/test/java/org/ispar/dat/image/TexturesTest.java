package org.ispar.dat.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.dat.TestDats.DATS;
import static org.ispar.dat.TestDats.id;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.core.identity.DataId;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.LittleEndian;
import org.ispar.dat.TestDats;
import org.ispar.dat.record.texture.Palette;
import org.ispar.dat.record.texture.PixelFormat;
import org.ispar.dat.record.texture.RenderSurface;
import org.ispar.dat.record.texture.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TexturesTest {
    private static final DataId SHORT_PALETTE = id(0x04000105);

    private final Textures textures = new Textures(DATS);

    static Stream<DataId> images() {
        var ids =
                TestDats.rows("records.tsv").stream()
                        .filter(row -> row.get("type").equals("RenderSurface"))
                        .map(row -> DataId.parse(row.get("id")))
                        .toList();
        assertThat(ids).hasSize(62);
        return ids.stream();
    }

    @ParameterizedTest
    @MethodSource("images")
    void anImageIsItsPngButForRoundingInDxtAndJpeg(DataId id) throws IOException {
        var format = DATS.get(RenderSurface.class, id).format();
        int rounding = format.equals(PixelFormat.JPEG) || Dxt.of(format) != null ? 1 : 0;

        assertThat(TestDats.difference(textures.image(id), TestDats.png("images/" + id + ".png")))
                .isLessThanOrEqualTo(rounding);
    }

    @Test
    void aTextureShowsItsImageFromTheHighResolutionFile() {
        assertThat(textures.texture(id(0x05000107))).isEqualTo(textures.image(id(0x06007612)));
    }

    @Test
    void onAClipMapTheFirstEightColoursAreHoles() {
        var leaves = DATS.get(RenderSurface.class, id(0x06007605)).data().toArray();
        var plain = textures.image(id(0x06007605)).toArray();

        var clipped = textures.skin(Skin.of(DATS.get(Surface.class, id(0x08000104))));

        assertThat(clipped.isOpaque()).isFalse();
        assertThat(clipped.toArray())
                .isEqualTo(
                        IntStream.range(0, plain.length)
                                .map(i -> LittleEndian.getU16(leaves, 2 * i) < 8 ? 0 : plain[i])
                                .toArray());
    }

    @Test
    void inDxtOnlyAlphaMakesAHoleAndBlackStaysBlack() throws BadImage {
        // White and black, picked in turn; then black and the clear colour.
        var opaque = decoder(PixelFormat.DXT1, 2, 1, "ffff000004000000");
        var holed = decoder(PixelFormat.DXT1, 2, 1, "0000ffff0c000000");

        assertThat(opaque.direct().toArray()).containsExactly(0xFFFFFFFF, 0xFF000000);
        assertThat(holed.direct().toArray()).containsExactly(0xFF000000, 0);
    }

    @Test
    void aRangeTakesTheSameIndicesOfAnotherPalette() {
        var shirt = DATS.get(RenderSurface.class, id(0x06007604)).data().toArray();
        var base = DATS.get(Palette.class, id(0x04000101)).colors();
        var dye = DATS.get(Palette.class, id(0x04000103)).colors();
        var recoloring =
                new Recoloring(
                        DataId.NONE,
                        List.of(
                                Recoloring.Range.inEights(id(0x04000103), 40, 8),
                                new Recoloring.Range(id(0x0400FFFF), 0, 2048)));

        var pixels =
                textures.skin(
                        new Skin(
                                DATS.get(Surface.class, id(0x08000103)),
                                id(0x05000105),
                                recoloring));

        var indices =
                IntStream.range(0, shirt.length / 2).map(i -> LittleEndian.getU16(shirt, 2 * i));
        assertThat(pixels.toArray())
                .isEqualTo(
                        indices.map(index -> (index >= 320 && index < 384 ? dye : base).get(index))
                                .toArray());
        assertThat(pixels).isNotEqualTo(textures.image(id(0x06007604)));
    }

    @Test
    void aShortPaletteIsStretchedForWideIndicesOnly() throws BadImage {
        var palette = DATS.get(Palette.class, SHORT_PALETTE);
        var colors = new ColorTable(palette);

        assertThat(decoder(PixelFormat.INDEX16, 2, 1, "0900ff07").indexed(colors, false).toArray())
                .containsExactly(palette.colors().get(1), palette.colors().get(255));
        assertThat(decoder(PixelFormat.P8, 2, 1, "01ff").indexed(colors, false).toArray())
                .containsExactly(palette.colors().get(1), palette.colors().get(255));
        assertThatThrownBy(() -> decoder(PixelFormat.INDEX16, 1, 1, "0008").indexed(colors, false))
                .hasMessageContaining("colour 2048");
    }

    @Test
    void aPlainSurfaceIsOnePixel() {
        assertThat(textures.skin(Skin.of(DATS.get(Surface.class, id(0x08000109)))).toArray())
                .containsExactly(0xFF287832);
    }

    @Test
    void anImageWhoseBytesDontFitItIsRefused() {
        assertThatThrownBy(() -> decoder(PixelFormat.R8G8B8, 2, 2, "00").direct())
                .hasMessageContaining("needs 12 bytes");
        assertThatThrownBy(() -> decoder(PixelFormat.DXT5, 5, 4, "00").direct())
                .hasMessageContaining("needs 32 bytes");
        assertThatThrownBy(() -> decoder(PixelFormat.A8, -1, -1, "00").direct())
                .hasMessageContaining("impossible");
        assertThatThrownBy(() -> decoder(PixelFormat.JPEG, 0, 0, "ffd8ff").direct())
                .hasMessageContaining("not a readable JPEG");
        assertThatThrownBy(() -> decoder(PixelFormat.of(7), 1, 1, "00").direct())
                .hasMessageContaining("pixel format, 7");
    }

    @Test
    void pixelsGoToGlRedFirstInEitherByteOrder() {
        for (var order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            var buffer = ByteBuffer.allocate(4).order(order);
            Pixels.of(1, 1, (_, _) -> 0x04010203).putRgba(buffer);
            assertThat(buffer.array()).containsExactly(1, 2, 3, 4);
        }
    }

    private static ImageDecoder decoder(PixelFormat format, int width, int height, String hex) {
        return new ImageDecoder(
                new RenderSurface(
                        DataId.NONE,
                        0,
                        width,
                        height,
                        format,
                        Bytes.copyOf(HexFormat.of().parseHex(hex)),
                        null));
    }
}
