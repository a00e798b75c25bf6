package org.ispar.dat.appearance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.dat.TestDats.DATS;
import static org.ispar.dat.TestDats.FIGURE;
import static org.ispar.dat.TestDats.id;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.dat.TestDats;
import org.ispar.dat.image.Recoloring;
import org.ispar.dat.image.Skin;
import org.ispar.dat.image.Textures;
import org.ispar.dat.record.clothing.ClothingTable;
import org.ispar.dat.record.clothing.ObjDesc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppearancesTest {
    private static final int CHEST = 5;
    private static final int HEAD = 10;
    private static final DataId PLAIN_SHIRT = id(0x05000104);
    private static final DataId STRIPED_SHIRT = id(0x05000105);

    private final Appearances appearances = new Appearances(DATS);
    private final ClothingTable coat = DATS.get(ClothingTable.class, id(0x10000101));

    @Test
    void aCoatSwapsMeshesAndTexturesOnItsPartsAndDyesThePalette() {
        var worn = onPalette(0x04000101).then(appearances.wearing(coat, FIGURE, 2, 1));

        var chest = appearances.of(FIGURE, worn).parts().get(CHEST);

        assertThat(chest.mesh().id()).isEqualTo(id(0x0100010A));
        assertThat(chest.skins())
                .extracting(Skin::texture)
                .contains(STRIPED_SHIRT)
                .doesNotContain(PLAIN_SHIRT);
        assertThat(chest.skins().getFirst().recoloring().ranges())
                .containsExactly(
                        new Recoloring.Range(id(0x04000104), 320, 64),
                        new Recoloring.Range(id(0x04000104), 640, 64));
        assertThat(appearances.of(FIGURE, worn).parts().get(HEAD).mesh().id())
                .isEqualTo(id(0x01000109));
    }

    @Test
    void anotherLevelOfDetailOfAPartWearsTheSameClothes() {
        var worn = appearances.wearing(coat, FIGURE, 2, 1);
        var otherMesh = appearances.of(FIGURE, Alterations.NONE).parts().get(CHEST).mesh();

        assertThat(appearances.skins(otherMesh, otherMesh, CHEST, worn))
                .extracting(Skin::texture)
                .contains(STRIPED_SHIRT)
                .doesNotContain(PLAIN_SHIRT);
    }

    @ParameterizedTest
    @CsvSource({
        "-1, 0x04000102",
        "0, 0x04000102",
        "0.34, 0x04000103",
        "0.66, 0x04000103",
        "1, 0x04000104",
        "9, 0x04000104"
    })
    void aShadePicksItsPalette(double shade, String palette) {
        assertThat(
                        appearances
                                .wearing(coat, FIGURE, 2, shade)
                                .recoloring()
                                .ranges()
                                .getFirst()
                                .palette())
                .hasToString(palette);
    }

    @Test
    void aGarmentHasAFirstDyeForAnyTemplateAndDoesNothingToAnotherBody() {
        assertThat(appearances.wearing(coat, FIGURE, 99, 0))
                .isEqualTo(appearances.wearing(coat, FIGURE, 2, 0));
        assertThat(appearances.wearing(coat, id(0x02000103), 2, 0)).isEqualTo(Alterations.NONE);
    }

    @Test
    void aTextureSwapTouchesOnlyItsPartAndTheLaterOneWins() {
        var first = swap(CHEST, PLAIN_SHIRT, id(0x05000108));

        var parts =
                appearances.of(FIGURE, first.then(swap(CHEST, PLAIN_SHIRT, STRIPED_SHIRT))).parts();

        assertThat(parts.get(CHEST).skins()).extracting(Skin::texture).contains(STRIPED_SHIRT);
        assertThat(parts.get(6)).isEqualTo(appearances.of(FIGURE, Alterations.NONE).parts().get(6));
    }

    @Test
    void aSwapForWhatTheFilesLackChangesNothing() {
        var meshes =
                List.of(
                        new Alterations.PartSwap(CHEST, id(0x0100FFFF)),
                        new Alterations.PartSwap(200, id(0x0100010A)));
        var unknown =
                new Alterations(meshes, List.of(), Recoloring.NONE)
                        .then(swap(CHEST, PLAIN_SHIRT, id(0x0500FFFF)));

        assertThat(appearances.of(FIGURE, unknown))
                .isEqualTo(appearances.of(FIGURE, Alterations.NONE));
        assertThat(appearances.of(id(0x0200FFFF), Alterations.NONE)).isNull();
    }

    @Test
    void aStoredObjDescCountsItsRangesInEights() {
        var stored =
                new ObjDesc(
                        id(0x04000101),
                        List.of(new ObjDesc.SubPalette(id(0x04000102), 3, 0)),
                        List.of(),
                        List.of(new ObjDesc.Part(HEAD, id(0x01004A21))));

        var head = appearances.of(FIGURE, Alterations.of(stored)).parts().get(HEAD);

        assertThat(head.mesh().id()).isEqualTo(id(0x01004A21));
        assertThat(head.skins().getFirst().recoloring())
                .isEqualTo(
                        new Recoloring(
                                id(0x04000101),
                                List.of(new Recoloring.Range(id(0x04000102), 24, 2048))));
    }

    @ParameterizedTest
    @CsvSource({"0x04000101, true", "0x04000102, false", "0, false"})
    void aPaletteRecoloursOnlyThePartsThatNameIt(int base, boolean isRecolored) {
        var dyed = onPalette(base).then(appearances.wearing(coat, FIGURE, 2, 1));

        var chest = appearances.of(FIGURE, dyed).parts().get(CHEST).skins().getFirst();

        assertThat(chest.recoloring()).isEqualTo(isRecolored ? dyed.recoloring() : Recoloring.NONE);
    }

    @Test
    void aLoneMeshIsAnObjectOfOnePart() {
        assertThat(appearances.of(id(0x01000110), Alterations.NONE).parts())
                .singleElement()
                .matches(part -> part.mesh().id().equals(id(0x01000110)));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDamagedMeshCostsOnlyItsPartAndAMissingLargeImageOnlyDetail(@TempDir Path folder)
            throws IOException {
        var dats =
                TestDats.patched(
                        folder,
                        id(0x01000109),
                        HexFormat.of().parseHex("0901000102000000ffffffff"));

        var parts = new Appearances(dats).of(FIGURE, Alterations.NONE).parts();

        assertThat(parts)
                .hasSize(11)
                .filteredOn(part -> part.mesh() == null)
                .containsExactly(parts.get(HEAD));
        assertThat(new Textures(dats).texture(id(0x05000107)))
                .isEqualTo(new Textures(DATS).image(id(0x06007613)));
    }

    private static Alterations onPalette(int base) {
        return new Alterations(List.of(), List.of(), new Recoloring(id(base), List.of()));
    }

    private static Alterations swap(int part, DataId oldTexture, DataId newTexture) {
        return new Alterations(
                List.of(),
                List.of(new Alterations.TextureSwap(part, oldTexture, newTexture)),
                Recoloring.NONE);
    }
}
