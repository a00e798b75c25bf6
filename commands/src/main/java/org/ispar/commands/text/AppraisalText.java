package org.ispar.commands.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.client.Spell;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Material;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.world.objects.Appraisal;
import org.ispar.world.objects.ClientObject;

/** What a player looks for in an appraisal, a fact to a line. */
public final class AppraisalText {
    private final ClientObject thing;
    private final List<String> lines = new ArrayList<>();

    private AppraisalText(ClientObject thing) {
        this.thing = thing;
    }

    public static List<String> lines(
            ClientObject thing, Function<SpellId, Optional<Spell>> spells) {
        var text = new AppraisalText(thing);
        text.addBasics();
        thing.appraisal()
                .ifPresent(appraisal -> {
                    appraisal.weapon().ifPresent(text::addWeapon);
                    text.addFigures(appraisal);
                    text.add(
                            "Spells",
                            appraisal.spells().stream()
                                    .map(id ->
                                            spells.apply(id)
                                                    .map(Spell::name)
                                                    .orElse("spell " + id.value())));
                });
        text.addWords();
        return List.copyOf(text.lines);
    }

    private void addBasics() {
        number("Level", IntProperty.LEVEL);
        number("Value", IntProperty.VALUE);
        number("Burden", IntProperty.ENCUMBRANCE_VAL);
        add(
                "Material",
                thing.get(IntProperty.MATERIAL_TYPE).stream()
                        .mapToObj(material -> Names.of(Material.of(material))));
        add("Workmanship", thing.workmanship().stream().mapToObj(AppraisalText::rounded));
        number("Armor", IntProperty.ARMOR_LEVEL);
        partOf("Uses", IntProperty.STRUCTURE, IntProperty.MAX_STRUCTURE);
        partOf("Mana", IntProperty.ITEM_CUR_MANA, IntProperty.ITEM_MAX_MANA);
        add(
                "Lock",
                thing.get(BoolProperty.LOCKED).stream()
                        .map(locked -> locked ? "locked" : "unlocked"));
        add(
                "Bond",
                Stream.of(IntProperty.ATTUNED, IntProperty.BONDED)
                        .filter(bond -> thing.get(bond).orElse(0) > 0)
                        .map(Names::of));
    }

    private void addWeapon(Appraisal.Weapon weapon) {
        if (weapon.damage() > 0) {
            add(
                    "Damage",
                    Stream.of(
                            rounded(weapon.damage() * (1 - weapon.variance()))
                                    + " to "
                                    + weapon.damage(),
                            Names.of(weapon.damageType())));
        }
        add(
                "Skill",
                weapon.skill().value() == 0 ? Stream.empty() : Stream.of(Names.of(weapon.skill())));
        add("Speed", Stream.of(String.valueOf(weapon.speed())));
    }

    private void addFigures(Appraisal appraisal) {
        add(
                "Protection",
                Named.all(DamageType.class).stream()
                        .flatMap(type ->
                                appraisal.protection(type).stream()
                                        .mapToObj(
                                                factor -> Names.of(type) + " " + rounded(factor))));
        add(
                "Attributes",
                Named.all(Attribute.class).stream()
                        .flatMap(key ->
                                appraisal.attribute(key).stream()
                                        .mapToObj(level -> Names.of(key) + " " + level)));
        add(
                "Vitals",
                Named.all(Vital.class).stream()
                        .flatMap(key ->
                                appraisal.vital(key).stream()
                                        .mapToObj(level -> Names.of(key) + " " + level)));
    }

    private void addWords() {
        add("Inscription", thing.get(StringProperty.INSCRIPTION).stream());
        Stream.of(
                        thing.get(StringProperty.LONG_DESC)
                                .or(() -> thing.get(StringProperty.SHORT_DESC)),
                        thing.get(StringProperty.USE))
                .flatMap(Optional::stream)
                .flatMap(String::lines)
                .forEach(lines::add);
    }

    private void number(String label, IntProperty key) {
        add(label, thing.get(key).stream().mapToObj(String::valueOf));
    }

    private void partOf(String label, IntProperty part, IntProperty whole) {
        add(
                label,
                thing.get(whole).stream()
                        .mapToObj(most -> thing.get(part).orElse(most) + " of " + most));
    }

    private void add(String label, Stream<String> values) {
        var joined = values.collect(Collectors.joining(", "));
        if (!joined.isEmpty()) {
            lines.add("%-12s %s".formatted(label, joined));
        }
    }

    private static String rounded(double number) {
        return String.format(Locale.ROOT, "%.2f", number).replaceFirst("\\.?0+$", "");
    }
}
