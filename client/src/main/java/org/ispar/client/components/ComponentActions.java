package org.ispar.client.components;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ispar.client.Action;
import org.ispar.client.Refill;
import org.ispar.client.Spell;
import org.ispar.client.SpellComponent;
import org.ispar.client.abilities.Components;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.client.body.Body;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.magic.ComponentCatalogue;
import org.ispar.client.magic.ComponentCounts;
import org.ispar.client.magic.SpellCatalogue;
import org.ispar.client.session.Session;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.protocol.message.magic.SetDesiredComponents;
import org.ispar.world.WorldSnapshot;

/**
 * Counts components, sets how many are wanted, and refills them. The table is first read on the
 * caller's thread.
 */
public record ComponentActions(Session session, Body body, Optional<GameFiles> files)
        implements Components {
    @Override
    public List<SpellComponent> all() {
        return catalogue().all();
    }

    @Override
    public Optional<SpellComponent> named(String name) {
        return all().stream()
                .filter(each -> each.name().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    @Override
    public Map<SpellComponent, Integer> neededFor(Spell spell) {
        return counts().neededFor(spell);
    }

    @Override
    public Map<SpellComponent, Integer> missingFor(Spell spell) {
        var counts = counts();
        return counts.shortOf(counts.neededFor(spell));
    }

    @Override
    public Map<SpellComponent, Integer> carried() {
        return counts().carried();
    }

    @Override
    public Map<SpellComponent, Integer> wanted() {
        return counts().wanted();
    }

    @Override
    public Map<SpellComponent, Integer> lacking() {
        return counts().lacking();
    }

    @Override
    public Action<WorldSnapshot> want(SpellComponent component, int count) {
        return body.tasks()
                .act(
                        Lane.FREE,
                        task -> {
                            Checks.require(
                                    count >= 0 && count <= MAX_WANTED,
                                    "From 0 to "
                                            + MAX_WANTED
                                            + " of a component can be wanted, not "
                                            + count
                                            + ".");
                            task.send(new SetDesiredComponents(component.weenieClass(), count));
                            return task.done();
                        });
    }

    /** One by one, since ACE ignores the retail client's message for all at once. */
    @Override
    public Action<WorldSnapshot> clearWanted() {
        return body.tasks()
                .act(
                        Lane.FREE,
                        task -> {
                            task.world().player().wantedComponents().keySet().stream()
                                    .sorted(Comparator.comparingInt(WeenieClassId::value))
                                    .forEach(component ->
                                            task.send(new SetDesiredComponents(component, 0)));
                            return task.done();
                        });
    }

    @Override
    public Action<Refill> refill() {
        return refill(EnumSet.allOf(SpellComponent.Kind.class), Long.MAX_VALUE);
    }

    @Override
    public Action<Refill> refill(Set<SpellComponent.Kind> kinds, long maxPrice) {
        var catalogue = catalogue();
        var chosen = Set.copyOf(kinds);
        return body.act(task -> {
            Checks.require(maxPrice >= 0, "The most to pay can't be " + maxPrice + ".");
            Checks.require(
                    !catalogue.all().isEmpty()
                            || task.world().player().wantedComponents().isEmpty(),
                    "Refilling needs the game's DAT files (--dats), which list the components.");
            return new Refilling(task, () -> counts(catalogue), chosen).upTo(maxPrice);
        });
    }

    private ComponentCounts counts() {
        return counts(catalogue());
    }

    private ComponentCounts counts(ComponentCatalogue catalogue) {
        return new ComponentCounts(catalogue, session.world(), session.lobby().account());
    }

    private ComponentCatalogue catalogue() {
        return files.map(GameFiles::spells).orElseGet(() -> new SpellCatalogue(null)).components();
    }
}
