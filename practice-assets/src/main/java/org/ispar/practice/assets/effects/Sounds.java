package org.ispar.practice.assets.effects;

import static org.ispar.practice.assets.effects.Samples.chime;
import static org.ispar.practice.assets.effects.Samples.rush;
import static org.ispar.practice.assets.effects.Samples.tone;
import static org.ispar.practice.assets.effects.Samples.voice;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Sound;
import org.ispar.dat.record.effect.SoundTable;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.PracticeModel;

/** The sound tables. All share one set of sounds, to which each creature adds its voice. */
public final class Sounds {
    private static final float PRIORITY = 0.5f;

    private final RecordSet records;
    private final Map<Sound, SoundTable.Choices> sounds;

    private Sounds(RecordSet records, Map<Sound, SoundTable.Choices> shared) {
        this.records = records;
        this.sounds = new HashMap<>(shared);
    }

    public static void addTo(RecordSet records) {
        var shared = new Sounds(records, Map.of());
        shared.fighting();
        shared.handling();
        shared.magic();
        shared.table(PracticeModel.THING_SOUNDS);
        shared.creature(PracticeModel.HUMAN, 170, 0.15);
        shared.creature(PracticeModel.RAT, 1500, 0.3);
        shared.creature(PracticeModel.WOLF, 120, 0.9);
        shared.creature(PracticeModel.GOBLIN, 340, 0.6);
        shared.creature(PracticeModel.SKELETON, 75, 1);
        shared.creature(PracticeModel.GOLEM, 52, 0.7);
        shared.creature(PracticeModel.SHEEP, 390, 0.4);
    }

    /** Adds the table of the open air: Ambient1 and Ambient2 are birds, and Ambient3 is wind. */
    public static DataId addAmbience(RecordSet records) {
        var air = new Sounds(records, Map.of());
        air.add(
                tone(2600, 3500, 0.08)
                        .with(tone(2700, 3600, 0.08), 0.13)
                        .with(tone(3400, 2300, 0.2), 0.28),
                0.3,
                Sound.AMBIENT_1);
        air.add(chime(0.07, 0.07, 2900, 3200, 2900, 3200, 2900, 2500), 0.3, Sound.AMBIENT_2);
        air.add(rush(0.02, 0.05, 3, 0.5), 0.3, Sound.AMBIENT_3);
        return air.table(records.fresh(IdRange.SOUND_TABLE));
    }

    private void fighting() {
        add(rush(0.12, 0.05, 0.09, 0.1), 0.2, Sound.FOOTSTEP_1);
        add(rush(0.09, 0.04, 0.1, 0.1), 0.2, Sound.FOOTSTEP_2);
        add(
                rush(0.5, 0.08, 0.25, 0.45),
                0.5,
                Sound.SWOOSH_1,
                Sound.SWOOSH_2,
                Sound.SWOOSH_3,
                Sound.ARROW_WHIZ_1);
        add(
                tone(130, 50, 0.2).with(rush(0.3, 0.05, 0.1, 0.05), 0),
                0.7,
                Sound.THUMP_1,
                Sound.HIT_FLESH_1,
                Sound.HIT_LEATHER_1,
                Sound.COLLISION,
                Sound.ARROW_LAND,
                Sound.DROP_ITEM);
        add(
                chime(0, 0.35, 1130, 1710, 2460).with(rush(0.8, 0.3, 0.05, 0.05), 0),
                0.5,
                Sound.HIT_PLATE_1,
                Sound.HIT_CHAIN_1);
        add(voice(45, 80, 0.35, 0.5), 0.25, Sound.BOW_PULL);
        add(tone(240, 170, 0.25).with(rush(0.6, 0.2, 0.2, 0.1), 0), 0.6, Sound.BOW_RELEASE);
    }

    private void handling() {
        add(voice(210, 330, 0.55, 0.5).with(tone(500, 300, 0.04), 0), 0.35, Sound.OPEN);
        add(voice(300, 220, 0.3, 0.5).with(tone(110, 60, 0.22), 0.25), 0.45, Sound.CLOSE);
        add(
                chime(0.08, 0.05, 1400, 900, 1400),
                0.4,
                Sound.OPEN_FAIL_DUE_TO_LOCK,
                Sound.PICKLOCK_FAIL,
                Sound.LOCKPICKING);
        add(chime(0.09, 0.09, 1100, 1650), 0.4, Sound.LOCK_SUCCESS, Sound.RECEIVE_ITEM);
        add(
                rush(0.25, 0.5, 0.14, 0.4).with(tone(420, 640, 0.07), 0.08),
                0.4,
                Sound.PICK_UP_ITEM,
                Sound.UNWIELD_OBJECT);
        add(rush(0.5, 0.95, 0.22, 0.6).with(tone(2300, 2300, 0.3), 0.12), 0.35, Sound.WIELD_OBJECT);
        add(rush(0.6, 0.2, 0.1, 0.1).with(rush(0.5, 0.2, 0.11, 0.1), 0.18), 0.4, Sound.EAT_1);
        add(
                tone(170, 380, 0.11)
                        .with(tone(190, 420, 0.11), 0.2)
                        .with(tone(210, 460, 0.11), 0.4),
                0.5,
                Sound.DRINK_1);
    }

    private void magic() {
        add(
                chime(0.08, 0.5, 523, 659, 784, 1047),
                0.5,
                Sound.ATTRIB_UP,
                Sound.SKILL_UP,
                Sound.HEALTH_UP,
                Sound.SHIELD_UP,
                Sound.ENCHANT_UP,
                Sound.RAISE_TRAIT,
                Sound.LIFESTONE_ON);
        add(
                chime(0.09, 0.45, 622, 523, 440, 311),
                0.5,
                Sound.ATTRIB_DOWN,
                Sound.HEALTH_DOWN,
                Sound.SPELL_EXPIRE,
                Sound.RESIST_SPELL);
        add(rush(0.9, 0.3, 0.4, 0.05).with(tone(600, 150, 0.3), 0), 0.4, Sound.FIZZLE);
        add(rush(0.05, 0.4, 0.45, 0.3).with(tone(200, 600, 0.35), 0), 0.5, Sound.LAUNCH);
        add(rush(0.3, 0.02, 0.7, 0.02).with(tone(90, 35, 0.5), 0), 0.7, Sound.EXPLODE);
        add(
                rush(0.03, 0.3, 1, 0.6).with(chime(0.11, 0.6, 392, 587, 784, 1175), 0.1),
                0.5,
                Sound.UI_ENTER_PORTAL,
                Sound.UI_EXIT_PORTAL,
                Sound.LOG_IN,
                Sound.LOG_OUT);
    }

    private void creature(PracticeModel look, double pitch, double roughness) {
        var own = new Sounds(records, sounds);
        own.add(
                voice(0.9 * pitch, 1.2 * pitch, 0.3, roughness),
                0.5,
                Sound.ATTACK_1,
                Sound.ATTACK_2,
                Sound.ATTACK_3,
                Sound.SPEAK_1);
        own.add(
                voice(1.35 * pitch, 0.9 * pitch, 0.2, roughness),
                0.5,
                Sound.WOUND_1,
                Sound.WOUND_2,
                Sound.WOUND_3);
        own.add(
                voice(1.4 * pitch, 0.55 * pitch, 0.8, roughness),
                0.6,
                Sound.DEATH_1,
                Sound.DEATH_2,
                Sound.DEATH_3);
        own.table(look.soundTable());
    }

    private void add(Samples samples, double volume, Sound... names) {
        var choice =
                new SoundTable.Choice(
                        records.add(IdRange.WAVE, samples::wave), PRIORITY, 1, (float) volume);
        for (var name : names) {
            sounds.put(name, new SoundTable.Choices(List.of(choice), 0));
        }
    }

    private DataId table(DataId id) {
        var silence = List.of(new SoundTable.Choice(DataId.NONE, 0, 1, 1));
        return records.add(
                id, _ -> new SoundTable(id, 0, silence, HashTables.hashed(sounds, Sound::value)));
    }
}
