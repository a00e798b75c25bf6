package org.ispar.macro.hunt;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.DamageType;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.text.BoundedPattern;
import org.ispar.macro.text.MacroText;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** The hunter's thresholds and choices. It is immutable. */
public final class HuntSettings {
    private static final int SCHEMA = 1;

    /** What to do when health can't be kept up. */
    enum Escape {
        RECALL,
        LOG_OFF,
        FIGHT_ON
    }

    /** What to fight with. */
    enum Style {
        MELEE,
        MISSILE,
        MAGIC
    }

    /**
     * How to treat the monsters whose names match. Null and empty leave the choice to the hunter.
     */
    record MonsterRule(
            BoundedPattern name,
            int priority,
            boolean isIgnored,
            @Nullable DamageType element,
            @Nullable String weapon,
            @Nullable List<String> debuffs) {}

    private static final MonsterRule ANY_MONSTER =
            new MonsterRule(BoundedPattern.compile(""), 0, false, null, null, null);

    private static final Map<String, DamageType> ELEMENTS =
            Map.of(
                    "slash",
                    DamageType.SLASH,
                    "pierce",
                    DamageType.PIERCE,
                    "bludgeon",
                    DamageType.BLUDGEON,
                    "cold",
                    DamageType.COLD,
                    "fire",
                    DamageType.FIRE,
                    "acid",
                    DamageType.ACID,
                    "lightning",
                    DamageType.ELECTRIC,
                    "nether",
                    DamageType.NETHER);

    final double healBelow;
    final double potionBelow;
    final double staminaBelow;
    final double manaBelow;
    final double escapeBelow;
    final Escape escape;
    final int mostDeathsAnHour;
    final boolean buffs;
    final boolean buffsGear;
    final List<String> extraBuffs;
    final List<String> unwantedBuffs;
    final boolean fights;
    final @Nullable Style style;
    final double rangeMetres;
    final AttackHeight height;
    final double power;
    final boolean stacks;
    final Map<String, Integer> restock;
    private final List<MonsterRule> monsters = new ArrayList<>();

    private HuntSettings(SettingsTable file) throws MacroFileException {
        var survival = file.table("survival");
        healBelow = survival.percent("heal-below", 60);
        potionBelow = survival.percent("potion-below", 35);
        staminaBelow = survival.percent("stamina-below", 30);
        manaBelow = survival.percent("mana-below", 30);
        escapeBelow = survival.percent("escape-below", 20);
        escape =
                survival.choice(
                                "when-failing",
                                Map.of(
                                        "recall",
                                        Escape.RECALL,
                                        "log-off",
                                        Escape.LOG_OFF,
                                        "fight-on",
                                        Escape.FIGHT_ON))
                        .orElse(Escape.RECALL);
        mostDeathsAnHour = survival.whole("most-deaths-an-hour", 3, 0, 1_000);
        var buffing = file.table("buffs");
        buffs = buffing.truth("enabled", true);
        buffsGear = buffing.truth("gear", true);
        extraBuffs = buffing.texts("also").orElse(List.of());
        unwantedBuffs = buffing.texts("without").orElse(List.of());
        var combat = file.table("combat");
        fights = combat.truth("enabled", true);
        style =
                combat.choice(
                                "style",
                                Map.of(
                                        "melee",
                                        Style.MELEE,
                                        "missile",
                                        Style.MISSILE,
                                        "magic",
                                        Style.MAGIC))
                        .orElse(null);
        rangeMetres = combat.whole("range", 20, 1, 75);
        height =
                combat.choice(
                                "height",
                                Map.of(
                                        "low",
                                        AttackHeight.LOW,
                                        "medium",
                                        AttackHeight.MEDIUM,
                                        "high",
                                        AttackHeight.HIGH))
                        .orElse(AttackHeight.MEDIUM);
        power = combat.percent("power", 50);
        stacks = file.table("loot").truth("stack", true);
        restock = file.table("restock").counts();
        for (var rule : file.tables("monsters")) {
            monsters.add(
                    new MonsterRule(
                            rule.pattern("name"),
                            rule.whole("priority", 0, -1_000, 1_000),
                            rule.truth("ignore", false),
                            rule.choice("element", ELEMENTS).orElse(null),
                            rule.text("weapon").orElse(null),
                            rule.texts("debuffs").orElse(null)));
        }
        file.requireAllRead();
    }

    /** What the hunter goes by when it is told nothing. */
    public static HuntSettings defaults() {
        try {
            return parse("defaults", "schema = " + SCHEMA);
        } catch (MacroFileException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Reads a TOML file.
     *
     * @throws MacroFileException with the line and the cause of the first mistake
     */
    public static HuntSettings read(Path file) throws IOException {
        return new HuntSettings(SettingsTable.parse(MacroText.read(file), SCHEMA));
    }

    /** Reads the text of a TOML file, which messages call by a name. */
    public static HuntSettings parse(String name, String text) throws MacroFileException {
        return new HuntSettings(SettingsTable.parse(new MacroText(name, text), SCHEMA));
    }

    /** The first rule that matches. One whose pattern is too slow doesn't. */
    MonsterRule ruleFor(ClientObject monster) {
        return monsters.stream()
                .filter(rule -> matches(rule, monster))
                .findFirst()
                .orElse(ANY_MONSTER);
    }

    List<String> spellNames() {
        return Stream.concat(
                        extraBuffs.stream(),
                        monsters.stream()
                                .flatMap(rule ->
                                        Stream.ofNullable(rule.debuffs()).flatMap(List::stream)))
                .toList();
    }

    private static boolean matches(MonsterRule rule, ClientObject monster) {
        try {
            return rule.name().isFoundIn(monster.name());
        } catch (BoundedPattern.GivenUp _) {
            return false;
        }
    }
}
