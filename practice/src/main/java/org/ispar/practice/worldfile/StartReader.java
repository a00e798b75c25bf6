package org.ispar.practice.worldfile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.ispar.core.identity.SpellId;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.SlotLayout;
import org.ispar.practice.content.StartingKit;
import org.ispar.practice.content.Template;

/** Reads where new characters begin, and with what. */
final class StartReader {
    private final Section section;
    private final TemplateReferences references;
    private final Set<Integer> shortcuts = new HashSet<>();
    private final List<Template> equipped = new ArrayList<>();
    private int items;
    private int packs;

    StartReader(Section section, TemplateReferences references) {
        this.section = section;
        this.references = references;
    }

    StartingKit read() {
        var inventory = new ArrayList<StartingKit.Possession>();
        for (var entry : section.sections("inventory", "an entry of the inventory")) {
            boolean worn = entry.flag("equipped");
            var shortcut = shortcut(entry);
            references
                    .stock(entry, true)
                    .ifPresent(stock -> {
                        references.template(
                                entry, "template", template -> findRoom(entry, template, worn));
                        inventory.add(new StartingKit.Possession(stock, worn, shortcut));
                    });
            entry.rejectOtherKeys();
        }
        var start = new StartingKit(PlaceReader.position(section), inventory, spells());
        section.rejectOtherKeys();
        return start;
    }

    private OptionalInt shortcut(Section entry) {
        int slot = entry.whole("shortcut", -1, 0, SlotLayout.TOOLBAR - 1);
        if (slot >= 0 && !shortcuts.add(slot)) {
            entry.reject("shortcut", "toolbar slot " + slot + " is already taken");
        }
        return slot < 0 ? OptionalInt.empty() : OptionalInt.of(slot);
    }

    private void findRoom(Section entry, Template template, boolean worn) {
        if (!worn) {
            boolean full =
                    template.kind() == Kind.PACK
                            ? ++packs > SlotLayout.PACKS
                            : ++items > SlotLayout.ITEMS;
            if (full) {
                entry.reject(
                        "template",
                        "a character has room for "
                                + SlotLayout.ITEMS
                                + " items and "
                                + SlotLayout.PACKS
                                + " packs");
            }
        } else if (SlotLayout.locationOf(template).isEmpty()) {
            entry.reject("equipped", template.name() + " can't be worn or wielded");
        } else {
            equipped.stream()
                    .filter(other -> SlotLayout.clash(template, other))
                    .forEach(other ->
                            entry.reject(
                                    "equipped",
                                    template.name()
                                            + " can't be equipped together with "
                                            + other.name()));
            equipped.add(template);
        }
    }

    private List<SpellId> spells() {
        var known =
                Arrays.stream(PracticeSpell.values())
                        .filter(spell -> spell != PracticeSpell.VITAE)
                        .toList();
        var spells = new ArrayList<SpellId>();
        for (var name : section.texts("spells")) {
            known.stream()
                    .filter(spell -> spell.title().equalsIgnoreCase(name.strip()))
                    .findFirst()
                    .ifPresentOrElse(
                            spell -> spells.add(spell.id()),
                            () ->
                                    section.reject(
                                            "spells",
                                            "'"
                                                    + name
                                                    + "' is not a spell: choose from "
                                                    + String.join(
                                                            ", ",
                                                            known.stream()
                                                                    .map(PracticeSpell::title)
                                                                    .toList())));
        }
        return spells.stream().distinct().toList();
    }
}
