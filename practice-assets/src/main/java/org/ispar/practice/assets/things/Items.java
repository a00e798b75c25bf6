package org.ispar.practice.assets.things;

import static org.ispar.practice.assets.shape.Angles.pitch;
import static org.ispar.practice.assets.shape.Angles.roll;
import static org.ispar.practice.assets.shape.Solids.point;

import java.util.List;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Placement;
import org.ispar.practice.assets.archive.Images;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.archive.SetupDraft;
import org.ispar.practice.assets.catalogue.Garment;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.creatures.GarmentModels;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.paint.Portrait;
import org.ispar.practice.assets.shape.Mesh;

/** Adds the Setup and icon of all that can be carried. */
public final class Items {
    private static final List<Placement> HELD =
            List.of(
                    Placement.RIGHT_HAND_COMBAT,
                    Placement.RIGHT_HAND_NON_COMBAT,
                    Placement.LEFT_HAND,
                    Placement.BELT,
                    Placement.QUIVER,
                    Placement.SHIELD,
                    Placement.LEFT_WEAPON,
                    Placement.LEFT_UNARMED);
    private static final Quaternion ON_ITS_BACK = pitch(-90);

    private final RecordSet records;

    private Items(RecordSet records) {
        this.records = records;
    }

    public static void addTo(RecordSet records) {
        var items = new Items(records);
        items.weapons();
        items.goods();
        for (var garment : Garment.values()) {
            var mesh = GarmentModels.empty(garment);
            boolean stands = garment == Garment.BOOTS || garment == Garment.HELMET;
            var limp = stands ? mesh : mesh.scaled(1, 0.5, 1);
            items.add(
                    garment.look(),
                    items.model(limp, stands ? Quaternion.IDENTITY : ON_ITS_BACK),
                    mesh.yawed(12).pitched(10));
        }
    }

    private void weapons() {
        slender(PracticeModel.SWORD, Weapons.sword());
        slender(PracticeModel.DAGGER, Weapons.dagger());
        slender(PracticeModel.AXE, Weapons.axe());
        slender(PracticeModel.MACE, Weapons.mace());
        slender(PracticeModel.WAND, Weapons.wand());
        add(
                PracticeModel.BOW,
                model(Weapons.bow(), ON_ITS_BACK),
                Weapons.bow().scaled(1.4, 1, 1).rolled(-45));
        flat(PracticeModel.SHIELD, Weapons.shield());
        // In the hand an arrow lies along the forearm, not across the fist.
        var nocked = new Frame(Vector3.ZERO, roll(90));
        var arrow =
                model(Weapons.arrow(), ON_ITS_BACK)
                        .placed(Placement.RIGHT_HAND_COMBAT, nocked)
                        .placed(Placement.RIGHT_HAND_NON_COMBAT, nocked)
                        .placed(
                                Placement.MISSILE_FLIGHT,
                                new Frame(point(0, -0.8, 0), ON_ITS_BACK));
        add(PracticeModel.ARROW, arrow, Weapons.arrow().scaled(1.9, 1, 1).rolled(45));
    }

    private void goods() {
        upright(PracticeModel.PACK, Goods.pack());
        upright(PracticeModel.POUCH, Goods.pouch());
        upright(PracticeModel.HEALTH_POTION, Goods.potion(Paint.RED));
        upright(PracticeModel.STAMINA_POTION, Goods.potion(Paint.YELLOW));
        upright(PracticeModel.MANA_POTION, Goods.potion(Paint.BLUE));
        upright(PracticeModel.COINS, Goods.coins());
        slender(PracticeModel.KEY, Goods.key());
        flat(PracticeModel.BOOK, Goods.book(Paint.RED));
        flat(PracticeModel.SCROLL, Goods.scroll());
        upright(PracticeModel.GEM, Goods.gem());
        flat(PracticeModel.RING, Goods.ring());
        flat(PracticeModel.AMULET, Goods.amulet());
        upright(PracticeModel.APPLE, Goods.apple());
        upright(PracticeModel.BREAD, Goods.bread());
        upright(PracticeModel.CHEESE, Goods.cheese());
        upright(PracticeModel.HEALING_KIT, Goods.healingKit());
        flat(PracticeModel.PELT, Goods.pelt());
        slender(PracticeModel.BONE, Goods.bone());
        upright(PracticeModel.INGOT, Goods.ingot());
        slender(PracticeModel.SALVAGE_TOOL, Goods.hammer());
        upright(PracticeModel.MANA_STONE, Goods.manaStone());
        flat(PracticeModel.SCARAB, Goods.scarab());
        flat(PracticeModel.HERB, Goods.herb());
        upright(PracticeModel.TAPER, Goods.taper());
    }

    /** Lies down when dropped, and is drawn stouter and corner to corner, to fill its icon. */
    private void slender(PracticeModel look, Mesh mesh) {
        add(look, model(mesh, ON_ITS_BACK), mesh.scaled(1.25, 1, 1).rolled(45));
    }

    private void flat(PracticeModel look, Mesh mesh) {
        add(look, model(mesh, ON_ITS_BACK), mesh.yawed(-18).pitched(12));
    }

    private void upright(PracticeModel look, Mesh mesh) {
        add(look, model(mesh, Quaternion.IDENTITY), mesh.yawed(-18).pitched(22));
    }

    private SetupDraft model(Mesh mesh, Quaternion dropped) {
        var bounds = mesh.turned(dropped).bounds();
        var resting =
                new Frame(
                        point(-bounds.centre().x(), -bounds.centre().y(), 0.03 - bounds.low().z()),
                        dropped);
        var model =
                new SetupDraft(records, mesh)
                        .placed(Placement.DEFAULT, resting)
                        .placed(Placement.RESTING, resting);
        HELD.forEach(placement -> model.placed(placement, Frame.IDENTITY));
        return model;
    }

    private void add(PracticeModel look, SetupDraft model, Mesh iconMesh) {
        model.sphere(look.height() / 2, look.height() / 2).add(look);
        Images.WITH_ALPHA.image(records, look.icon(), Portrait.of(iconMesh));
    }
}
