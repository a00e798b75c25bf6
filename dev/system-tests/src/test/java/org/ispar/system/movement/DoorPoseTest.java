package org.ispar.system.movement;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ispar.client.abilities.MoveKey;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Quaternion;
import org.ispar.core.terms.Placement;
import org.ispar.core.wire.Table;
import org.ispar.dat.Dats;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.animation.AnimationFrame;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.protocol.message.inventory.Use;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoorPoseTest {
    @Test
    void aShutDoorBarsTheWayThoughItsPlacementIsAjar(@TempDir Path folder) throws IOException {
        var dats = Outing.onThePracticeDats().bot.files().orElseThrow().dats();
        var outing =
                Outing.on(
                        AlteredDats.write(
                                dats,
                                FileKind.PORTAL,
                                Map.of(PracticeModel.DOOR.setup(), placedAjar(dats)),
                                folder));
        var inside = Village.COTTAGE.inside(0, 0);
        outing.teleport(
                inside.facing(inside.offsetTo(Village.COTTAGE.door().position()).heading()));

        outing.bot.steer(Set.of(MoveKey.FORWARD)).await();
        outing.pass(3);
        assertThat(outing.here().cell().isIndoors()).isTrue();

        outing.bot.goTo(Village.START).await();
        assertThat(outing.sent(Use.class)).hasSize(1);
    }

    private static Setup placedAjar(Dats dats) {
        var door = dats.get(Setup.class, PracticeModel.DOOR.setup());
        var leaves =
                door.placement(Placement.DEFAULT).parts().stream()
                        .map(leaf -> new Frame(leaf.origin(), Quaternion.ofHeading(90)))
                        .toList();
        return new Setup(
                door.id(),
                door.flags(),
                door.parts(),
                door.parents(),
                door.scales(),
                door.holdingLocations(),
                door.connectionPoints(),
                Table.of(0, Map.of(Placement.DEFAULT, new AnimationFrame(leaves, List.of()))),
                door.body(),
                door.lights(),
                door.defaults());
    }
}
