package org.ispar.practice.assets.things;

import static org.ispar.practice.assets.shape.Solids.ball;
import static org.ispar.practice.assets.shape.Solids.box;
import static org.ispar.practice.assets.shape.Solids.faceted;
import static org.ispar.practice.assets.shape.Solids.lathe;
import static org.ispar.practice.assets.shape.Solids.prism;

import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.assets.creatures.MonsterModels;
import org.ispar.practice.assets.paint.Glow;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.shape.FaceMaterial;
import org.ispar.practice.assets.shape.Mesh;

/** Signs for icons, each about 2 across and facing south. */
public final class Emblems {
    private Emblems() {}

    /** What a spell acts on, with an arrow for which way. */
    public static Mesh of(PracticeSpell spell) {
        return switch (spell) {
            case STRENGTH_SELF, STRENGTH_OTHER -> raised(arm());
            case WEAKNESS_OTHER -> lowered(arm());
            case HEAL_SELF, HEAL_OTHER -> raised(heart(Paint.RED));
            case HARM_OTHER -> lowered(heart(Paint.PURPLE));
            case REVITALIZE_SELF -> raised(heart(Paint.YELLOW));
            case ARMOR_SELF, ARMOR_OTHER -> raised(Weapons.shield().scaled(3));
            case IMPERIL_OTHER -> lowered(Weapons.shield().scaled(3));
            case BLOOD_DRINKER -> raised(Weapons.dagger().at(0, 0, -0.14).scaled(4.4).rolled(45));
            case QUICKNESS_SELF -> raised(wing());
            case FLAME_BOLT ->
                    Mesh.of(
                            drop(Paint.ORANGE),
                            drop(Glow.YELLOW).scaled(0.55).at(0, -0.4, -0.3),
                            drop(Paint.RED).scaled(0.6).rolled(25).at(0.35, 0.3, -0.1).paired());
            case FROST_BOLT ->
                    Mesh.times(
                            6,
                            i ->
                                    Mesh.of(
                                                    box(Paint.ICE, 0.17, 0.1, 1).at(0, 0, 0.5),
                                                    box(Paint.ICE, 0.13, 0.1, 0.4)
                                                            .rolled(50)
                                                            .at(0.15, 0, 0.68)
                                                            .paired())
                                            .rolled(60 * i));
            case LIGHTNING_BOLT ->
                    Mesh.of(
                            prism(Glow.YELLOW, 0.2, -0.6, -0.15, 0.1, -0.15, 0.45, 1, -0.1, 1),
                            prism(Glow.YELLOW, 0.2, -0.35, -1.1, 0.65, 0.25, -0.05, 0.25));
            case LIFESTONE_RECALL ->
                    Mesh.of(
                            lathe(Glow.BLUE, 5, 0, -0.75, 0.5, 0, 0, 1.1),
                            lathe(Paint.STONE, 6, 0.8, -1, 0.55, -0.65));
            case VITAE -> MonsterModels.skull().yawed(180);
        };
    }

    public static Mesh star(FaceMaterial material) {
        return Mesh.times(
                5,
                i -> faceted(material, 0.25, 0, 0, 0.27, 0.36, 0, 1, -0.27, 0.36).rolled(72 * i));
    }

    static Mesh heart(Paint paint) {
        return faceted(paint, 0.5, 0, -0.95, 0.85, 0, 0.98, 0.45, 0.75, 0.82, 0.35, 0.86, 0, 0.5)
                .paired();
    }

    private static Mesh drop(FaceMaterial material) {
        return lathe(material, 7, 0.25, -1, 0.62, -0.7, 0.62, -0.25, 0.25, 0.45, 0, 1.1);
    }

    private static Mesh arm() {
        return Mesh.of(
                ball(Paint.SKIN.dark(), 0.55).scaled(1.1, 1, 1).at(0.25, 0, -0.35),
                box(Paint.SKIN.dark(), 1.8, 0.5, 0.5).at(0, 0, -0.68),
                lathe(Paint.SKIN.dark(), 6, 0.34, 0, 0.22, 1.2).rolled(8).at(-0.7, 0, -0.7),
                ball(Paint.SKIN, 0.36).scaled(1.2, 1, 1).at(-0.38, 0, 0.66));
    }

    private static Mesh wing() {
        return Mesh.times(
                4,
                i ->
                        faceted(Paint.LINEN, 0.2, 0, 0, 0.22, 1.2, 0, 1.7, -0.22, 1.2)
                                .scaled(1.25 - 0.13 * i)
                                .rolled(25 + 22 * i)
                                .at(-0.9, 0.05 * i, -0.8));
    }

    private static Mesh raised(Mesh emblem) {
        return Mesh.of(emblem, arrow(Glow.GREEN).at(0.85, -1, -0.6));
    }

    private static Mesh lowered(Mesh emblem) {
        return Mesh.of(emblem, arrow(Glow.RED).rolled(180).at(0.85, -1, -0.6));
    }

    private static Mesh arrow(Glow glow) {
        var arrow =
                Mesh.of(
                        prism(glow, 0.1, -0.45, 0, 0.45, 0, 0, 0.55),
                        box(glow, 0.36, 0.1, 0.5).at(0, 0, -0.24));
        return Mesh.of(arrow, arrow.painted(Paint.INK).scaled(1.3, 1, 1.22).at(0, 0.2, 0));
    }
}
