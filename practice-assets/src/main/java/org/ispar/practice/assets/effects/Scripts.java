package org.ispar.practice.assets.effects;

import static org.ispar.practice.assets.paint.Glow.BLUE;
import static org.ispar.practice.assets.paint.Glow.FIRE;
import static org.ispar.practice.assets.paint.Glow.GREEN;
import static org.ispar.practice.assets.paint.Glow.RED;
import static org.ispar.practice.assets.paint.Glow.SMOKE;
import static org.ispar.practice.assets.paint.Glow.VIOLET;
import static org.ispar.practice.assets.paint.Glow.WHITE;
import static org.ispar.practice.assets.paint.Glow.YELLOW;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.Sound;
import org.ispar.dat.record.animation.Hook;
import org.ispar.dat.record.effect.PhysicsScriptTable;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.paint.Glow;

/** The script table: what is seen and heard for each effect that a server can play. */
public final class Scripts {
    /** Wounds come at three heights, each on four sides. */
    private static final int SIDES = 4;

    private final Particles particles;
    private final Map<PlayScript, PhysicsScriptTable.Choices> scripts = new HashMap<>();
    private final Map<Glow, DataId> blessings = new EnumMap<>(Glow.class);
    private final Map<Glow, DataId> curses = new EnumMap<>(Glow.class);

    private Scripts(Particles particles) {
        this.particles = particles;
    }

    public static void addTo(RecordSet records, Particles particles) {
        var table = new Scripts(particles);
        table.enchantments();
        table.wounds(PlayScript.SPLATTER_LOW_LEFT_BACK, RED);
        table.wounds(PlayScript.SPARK_LOW_LEFT_BACK, YELLOW);
        table.events();
        records.add(
                PracticeModel.SCRIPT_TABLE,
                id ->
                        new PhysicsScriptTable(
                                id, HashTables.sorted(table.scripts, PlayScript::value)));
    }

    private void enchantments() {
        family(PlayScript.ATTRIB_UP_RED, RED, FIRE, YELLOW, GREEN, BLUE, VIOLET);
        family(PlayScript.SKILL_UP_RED, RED, FIRE, YELLOW, GREEN, BLUE, VIOLET);
        family(PlayScript.HEALTH_UP_RED, RED, BLUE, YELLOW);
        family(PlayScript.REGEN_UP_RED, RED, BLUE, YELLOW);
        family(PlayScript.SHIELD_UP_RED, RED, FIRE, YELLOW, GREEN, BLUE, VIOLET, WHITE);
        family(PlayScript.ENCHANT_UP_RED, RED, FIRE, YELLOW, GREEN, BLUE, VIOLET);
        family(PlayScript.VITAE_UP_WHITE, WHITE);
    }

    /** The game numbers a family's effects up, then down, for each colour in turn. */
    private void family(PlayScript first, Glow... colours) {
        for (int i = 0; i < colours.length; i++) {
            put(
                    first.value() + 2 * i,
                    blessings.computeIfAbsent(
                            colours[i],
                            glow ->
                                    particles.script(
                                            particles.shower(glow, true), sound(Sound.ATTRIB_UP))));
            put(
                    first.value() + 2 * i + 1,
                    curses.computeIfAbsent(
                            colours[i],
                            glow ->
                                    particles.script(
                                            particles.shower(glow, false),
                                            sound(Sound.ATTRIB_DOWN))));
        }
    }

    private void wounds(PlayScript first, Glow glow) {
        for (int level = 0; level < 3; level++) {
            var script = particles.script(particles.burst(glow, 0.4 + 0.45 * level, 9, 1.6f));
            for (int side = 0; side < SIDES; side++) {
                put(first.value() + SIDES * level + side, script);
            }
        }
    }

    private void events() {
        put(
                PlayScript.LAUNCH.value(),
                particles.script(particles.burst(WHITE, 0, 8, 1.5f), sound(Sound.LAUNCH)));
        var blast =
                particles.script(
                        particles.burst(FIRE, 0, 18, 4),
                        particles.burst(WHITE, 0, 10, 2.5f),
                        sound(Sound.EXPLODE));
        put(PlayScript.EXPLODE.value(), blast);
        put(PlayScript.PROJECTILE_COLLISION.value(), blast);
        put(
                PlayScript.FIZZLE.value(),
                particles.script(particles.burst(SMOKE, 1.4, 10, 2), sound(Sound.FIZZLE)));
        var passage =
                particles.script(particles.shower(VIOLET, true), sound(Sound.UI_ENTER_PORTAL));
        put(PlayScript.PORTAL_ENTRY.value(), passage);
        put(PlayScript.PORTAL_EXIT.value(), passage);
        var puff = particles.script(particles.burst(WHITE, 0.6, 12, 2));
        put(PlayScript.CREATE.value(), puff);
        put(PlayScript.DESTROY.value(), puff);
        put(
                PlayScript.LEVEL_UP.value(),
                particles.script(
                        particles.shower(YELLOW, true),
                        particles.burst(YELLOW, 2.2, 30, 3),
                        sound(Sound.RAISE_TRAIT)));
    }

    private void put(int effect, DataId script) {
        scripts.put(
                PlayScript.of(effect),
                new PhysicsScriptTable.Choices(List.of(new PhysicsScriptTable.Choice(1, script))));
    }

    private static Hook sound(Sound sound) {
        return new Hook.PlaySound(Hook.BOTH_WAYS, sound);
    }
}
