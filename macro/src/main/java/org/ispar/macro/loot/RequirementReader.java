package org.ispar.macro.loot;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.ispar.core.terms.Skill;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.text.BoundedPattern;
import org.ispar.macro.text.ValueLines;

/** Reads each type of requirement from its lines, and says what it means. */
final class RequirementReader {
    /** The type that switches a rule off. */
    static final int SWITCH = 9999;

    static final Requirement DISABLED = Requirement.decided(SWITCH, "disabled", _ -> false);

    /** Before an appraisal VTank takes this to fail, though it then holds. */
    private static final Requirement ENABLED =
            Requirement.openFor(_ -> false, SWITCH, "enabled", _ -> true);

    private static final int PALETTE_BITS = 0xFFFFFF;

    private final ValueLines lines;
    private final Consumer<String> warnings;

    RequirementReader(ValueLines lines, Consumer<String> warnings) {
        this.lines = lines;
        this.warnings = warnings;
    }

    /** Gives nothing, and reads nothing, for a type that is not known. */
    Optional<Requirement> read(int type) throws MacroFileException {
        return Optional.ofNullable(
                switch (type) {
                    case 0, 8, 9 -> spells(type);
                    case 1 -> text(type);
                    case 2, 3, 11, 12, 13 -> whole(type);
                    case 4, 5 -> decimal(type);
                    case 6 ->
                            Requirement.decided(
                                    type,
                                    "damage percent is at least "
                                            + lines.text("a value")
                                            + " (retired: it never holds)",
                                    _ -> false);
                    case 7 -> objectClass(type);
                    case 10 ->
                            atLeast(
                                    type,
                                    isOf(ObjectClass.MELEE_WEAPON),
                                    "least damage",
                                    BuffedFigures::leastDamage);
                    case 14, 15, 16 -> color(type);
                    case 17 -> palette(type);
                    case 1000, 1001, 1002, 1003, 1004 -> character(type);
                    case 2000 ->
                            atLeast(
                                    type,
                                    isOf(ObjectClass.MELEE_WEAPON)
                                            .or(isOf(ObjectClass.MISSILE_WEAPON)),
                                    "buffed mean damage",
                                    BuffedFigures::meanDamage);
                    case 2001 ->
                            atLeast(
                                    type,
                                    isOf(ObjectClass.MISSILE_WEAPON),
                                    "buffed missile damage",
                                    BuffedFigures::missileDamage);
                    case 2003, 2005 -> buffed(type);
                    case 2006 ->
                            atLeast(
                                    type,
                                    isOf(ObjectClass.MELEE_WEAPON)
                                            .or(isOf(ObjectClass.MISSILE_WEAPON)),
                                    "damage after tinkering",
                                    BuffedFigures::tinkeredDamage);
                    case 2007 ->
                            atLeast(
                                    type,
                                    _ -> true,
                                    "the sum of the ratings",
                                    BuffedFigures::ratings);
                    case 2008 -> tinkering(type);
                    case SWITCH ->
                            lines.text("true or false").strip().equals("true") ? DISABLED : ENABLED;
                    default -> null;
                });
    }

    private Requirement spells(int type) throws MacroFileException {
        if (type == 8) {
            int least = lines.whole("a number of spells");
            return Requirement.openFor(
                    JudgedItem::isMagical,
                    type,
                    "it has at least " + least + " spells",
                    item -> item.spells().size() >= least);
        }
        var wanted = pattern(lines.text("a pattern"));
        var exception = type == 0 ? "" : lines.text("a pattern");
        var unwanted = exception.isBlank() ? null : pattern(exception);
        int least = type == 0 ? 1 : Math.max(1, lines.whole("a number of spells"));
        var words =
                (least == 1 ? "a spell matches " : least + " spells match ")
                        + wanted
                        + (unwanted == null ? "" : " but not " + unwanted);
        return Requirement.openFor(
                JudgedItem::isMagical,
                type,
                words,
                item ->
                        item.spellNames().stream()
                                        .filter(name ->
                                                wanted.isFoundIn(name)
                                                        && (unwanted == null
                                                                || !unwanted.isFoundIn(name)))
                                        .count()
                                >= least);
    }

    private Requirement text(int type) throws MacroFileException {
        var pattern = pattern(lines.text("a pattern"));
        var key = DecalKeys.text(lines.whole("a key"));
        return Requirement.on(
                key, type, "matches " + pattern, item -> pattern.isFoundIn(key.of(item, "")));
    }

    private Requirement whole(int type) throws MacroFileException {
        int value = lines.whole("a value");
        var key = DecalKeys.whole(lines.whole("a key"));
        return switch (type) {
            case 2 ->
                    Requirement.on(
                            key, type, "is at most " + value, item -> key.of(item, 0) <= value);
            case 3 ->
                    Requirement.on(
                            key, type, "is at least " + value, item -> key.of(item, 0) >= value);
            case 11 ->
                    Requirement.on(
                            key,
                            type,
                            "has a bit of 0x%X".formatted(value),
                            item -> (key.of(item, 0) & value) > 0);
            case 12 -> Requirement.on(key, type, "is " + value, item -> key.of(item, 0) == value);
            default ->
                    Requirement.on(key, type, "is not " + value, item -> key.of(item, 0) != value);
        };
    }

    /** VTank compares these as 32-bit floats, so that 1.1 in a file equals 1.1 on the wire. */
    private Requirement decimal(int type) throws MacroFileException {
        double value = lines.decimal("a value");
        var key = DecalKeys.decimal(lines.whole("a key"));
        return type == 4
                ? Requirement.on(
                        key,
                        type,
                        "is at most " + LootWords.of(value),
                        item -> key.of(item, 0.0).floatValue() <= (float) value)
                : Requirement.on(
                        key,
                        type,
                        "is at least " + LootWords.of(value),
                        item -> key.of(item, 0.0).floatValue() >= (float) value);
    }

    private Requirement buffed(int type) throws MacroFileException {
        double value = lines.decimal("a value");
        int key = lines.whole("a key");
        var words = " is at least " + LootWords.of(value);
        if (type == 2003) {
            var figure = BuffedFigures.whole(key);
            return Requirement.open(
                    type,
                    "buffed " + DecalKeys.whole(key).name() + words,
                    item -> figure.applyAsDouble(item) >= value);
        }
        var figure = BuffedFigures.decimal(key);
        return Requirement.open(
                type,
                "buffed " + DecalKeys.decimal(key).name() + words,
                item -> (float) figure.applyAsDouble(item) >= (float) value);
    }

    private Requirement atLeast(
            int type,
            Predicate<JudgedItem> candidates,
            String name,
            ToDoubleFunction<JudgedItem> figure)
            throws MacroFileException {
        double value = lines.decimal("a value");
        return Requirement.openFor(
                candidates,
                type,
                name + " is at least " + LootWords.of(value),
                item -> figure.applyAsDouble(item) >= value);
    }

    private Requirement tinkering(int type) throws MacroFileException {
        double damage = lines.decimal("the damage");
        double defense = lines.decimal("the defence");
        double attack = lines.decimal("the attack");
        var words =
                "tinkering can reach damage %s, defence %s and attack %s"
                        .formatted(
                                LootWords.of(damage), LootWords.of(defense), LootWords.of(attack));
        return Requirement.openFor(
                isOf(ObjectClass.MELEE_WEAPON),
                type,
                words,
                item -> BuffedFigures.canBeTinkeredTo(item, damage, defense, attack));
    }

    private Requirement objectClass(int type) throws MacroFileException {
        int number = lines.whole("an object class");
        var wanted = ObjectClass.numbered(number).orElse(null);
        return Requirement.decided(
                type,
                "its class is "
                        + (wanted == null ? String.valueOf(number) : LootWords.of(wanted.name())),
                item -> item.objectClass == wanted);
    }

    private Requirement color(int type) throws MacroFileException {
        int rgb =
                lines.count("the red", 255) << 16
                        | lines.count("the green", 255) << 8
                        | lines.count("the blue", 255);
        var range =
                new ColorRange(
                        rgb,
                        lines.decimal("the limit of the hue"),
                        lines.decimal("the limit of the shade"));
        if (type == 14) {
            return Requirement.decided(
                    type, "any colour is " + range, item -> range.isOn(item, _ -> true));
        }
        if (type == 16) {
            int wanted = lines.whole("a palette's index");
            return Requirement.decided(
                    type,
                    "colour " + wanted + " is " + range,
                    item -> range.isOn(item, index -> index == wanted));
        }
        var part = lines.text("an armour's part").strip();
        var palettes = ColorRange.palettesOf(part).orElse(List.of());
        if (palettes.isEmpty()) {
            warnings.accept(
                    lines.remark(
                            "the armour part '"
                                    + part
                                    + "' is not known, so its rule never matches"));
        }
        return Requirement.decided(
                type,
                "the colour of " + part + " is " + range,
                item -> range.isOn(item, palettes::contains));
    }

    private Requirement palette(int type) throws MacroFileException {
        int index = lines.whole("a palette's index");
        int id = lines.whole("a palette") & PALETTE_BITS;
        return Requirement.decided(
                type,
                "palette %d is 0x%X".formatted(index, id),
                item -> {
                    var palettes = item.palettes();
                    return index >= 0
                            && index < palettes.size()
                            && (palettes.get(index).palette().value() & PALETTE_BITS) == id;
                });
    }

    private Requirement character(int type) throws MacroFileException {
        int first = lines.whole("a value");
        return switch (type) {
            case 1000 -> {
                var skill = Skill.of(lines.whole("a skill"));
                yield Requirement.decided(
                        type,
                        "your " + LootWords.of(skill, "skill") + " is at least " + first,
                        item -> item.player.skill(skill).current() >= first);
            }
            case 1001 ->
                    Requirement.decided(
                            type,
                            "your main pack has " + first + " free slots",
                            item -> item.freeSlots() >= first);
            case 1002 ->
                    Requirement.decided(
                            type,
                            "your level is at least " + first,
                            item -> item.player.level() >= first);
            case 1003 ->
                    Requirement.decided(
                            type,
                            "your level is at most " + first,
                            item -> item.player.level() <= first);
            default -> {
                var skill = Skill.of(first);
                int low = lines.whole("the least skill");
                int high = lines.whole("the greatest skill");
                yield Requirement.decided(
                        type,
                        "your base "
                                + LootWords.of(skill, "skill")
                                + " is from "
                                + low
                                + " to "
                                + high,
                        item -> {
                            int base = item.player.skill(skill).base();
                            return base >= low && base <= high;
                        });
            }
        };
    }

    /** Another engine may take what Java's doesn't, so that costs only its rule. */
    private BoundedPattern pattern(String text) {
        try {
            return BoundedPattern.compile(text);
        } catch (IllegalArgumentException e) {
            warnings.accept(lines.remark(e.getMessage() + ", so its rule never matches"));
            return BoundedPattern.unreadable(text);
        }
    }

    private static Predicate<JudgedItem> isOf(ObjectClass wanted) {
        return item -> item.objectClass == wanted;
    }
}
