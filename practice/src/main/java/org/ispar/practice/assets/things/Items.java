package org.ispar.practice.assets.things;

import static org.ispar.practice.assets.shape.Angles.pitch;
import static org.ispar.practice.assets.shape.Angles.roll;
import static org.ispar.practice.assets.shape.Shapes.point;

import java.util.List;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Placement;
import org.ispar.practice.assets.archive.Archive;
import org.ispar.practice.assets.archive.Images;
import org.ispar.practice.assets.archive.Model;
import org.ispar.practice.assets.catalogue.Garment;
import org.ispar.practice.assets.catalogue.Look;
import org.ispar.practice.assets.figures.Wardrobe;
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

    private final Archive archive;

    private Items(Archive archive) {
        this.archive = archive;
    }

    public static void addTo(Archive archive) {
        var items = new Items(archive);
        items.weapons();
        items.goods();
        for (var garment : Garment.values()) {
            var mesh = Wardrobe.empty(garment);
            boolean stands = garment == Garment.BOOTS || garment == Garment.HELMET;
            var limp = stands ? mesh : mesh.scaled(1, 0.5, 1);
            items.add(
                    garment.look(),
                    items.model(limp, stands ? Quaternion.IDENTITY : ON_ITS_BACK),
                    mesh.yawed(12).pitched(10));
        }
    }

    private void weapons() {
        slender(Look.SWORD, Weapons.sword());
        slender(Look.DAGGER, Weapons.dagger());
        slender(Look.AXE, Weapons.axe());
        slender(Look.MACE, Weapons.mace());
        slender(Look.WAND, Weapons.wand());
        add(
                Look.BOW,
                model(Weapons.bow(), ON_ITS_BACK),
                Weapons.bow().scaled(1.4, 1, 1).rolled(-45));
        flat(Look.SHIELD, Weapons.shield());
        // In the hand an arrow lies along the forearm, not across the fist.
        var nocked = new Frame(Vector3.ZERO, roll(90));
        var arrow =
                model(Weapons.arrow(), ON_ITS_BACK)
                        .placed(Placement.RIGHT_HAND_COMBAT, nocked)
                        .placed(Placement.RIGHT_HAND_NON_COMBAT, nocked)
                        .placed(
                                Placement.MISSILE_FLIGHT,
                                new Frame(point(0, -0.8, 0), ON_ITS_BACK));
        add(Look.ARROW, arrow, Weapons.arrow().scaled(1.9, 1, 1).rolled(45));
    }

    private void goods() {
        upright(Look.PACK, Goods.pack());
        upright(Look.POUCH, Goods.pouch());
        upright(Look.HEALTH_POTION, Goods.potion(Paint.RED));
        upright(Look.STAMINA_POTION, Goods.potion(Paint.YELLOW));
        upright(Look.MANA_POTION, Goods.potion(Paint.BLUE));
        upright(Look.COINS, Goods.coins());
        slender(Look.KEY, Goods.key());
        flat(Look.BOOK, Goods.book(Paint.RED));
        flat(Look.SCROLL, Goods.scroll());
        upright(Look.GEM, Goods.gem());
        flat(Look.RING, Goods.ring());
        flat(Look.AMULET, Goods.amulet());
        upright(Look.APPLE, Goods.apple());
        upright(Look.BREAD, Goods.bread());
        upright(Look.CHEESE, Goods.cheese());
        upright(Look.HEALING_KIT, Goods.healingKit());
        flat(Look.PELT, Goods.pelt());
        slender(Look.BONE, Goods.bone());
        upright(Look.INGOT, Goods.ingot());
        slender(Look.SALVAGE_TOOL, Goods.hammer());
        upright(Look.MANA_STONE, Goods.manaStone());
        flat(Look.SCARAB, Goods.scarab());
        flat(Look.HERB, Goods.herb());
        upright(Look.TAPER, Goods.taper());
    }

    /** Lies down when dropped, and is drawn stouter and corner to corner, to fill its icon. */
    private void slender(Look look, Mesh mesh) {
        add(look, model(mesh, ON_ITS_BACK), mesh.scaled(1.25, 1, 1).rolled(45));
    }

    private void flat(Look look, Mesh mesh) {
        add(look, model(mesh, ON_ITS_BACK), mesh.yawed(-18).pitched(12));
    }

    private void upright(Look look, Mesh mesh) {
        add(look, model(mesh, Quaternion.IDENTITY), mesh.yawed(-18).pitched(22));
    }

    private Model model(Mesh mesh, Quaternion dropped) {
        var bounds = mesh.turned(dropped).bounds();
        var resting =
                new Frame(
                        point(-bounds.centre().x(), -bounds.centre().y(), 0.03 - bounds.low().z()),
                        dropped);
        var model =
                new Model(archive, mesh)
                        .placed(Placement.DEFAULT, resting)
                        .placed(Placement.RESTING, resting);
        HELD.forEach(placement -> model.placed(placement, Frame.IDENTITY));
        return model;
    }

    private void add(Look look, Model model, Mesh portrait) {
        model.sphere(look.height() / 2, look.height() / 2).add(look);
        Images.WITH_ALPHA.image(archive, look.icon(), Portrait.of(portrait));
    }
}
