package org.ispar.cli.export.content;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.value.Named;

/** All that was seen of one class's instances. Any thread may add to it. */
public final class ClassTallies {
    /** A class has under a hundred. Past this, new ones are dropped. */
    private static final int MAX_PROPERTIES = 512;

    private final Map<Named, Tally> ofClass = new HashMap<>();
    private final Map<Named, Tally> ofInstances = new HashMap<>();
    private final Map<WeenieClassId, Offer> offers = new HashMap<>();
    private Sighting first;
    private long instances;
    private long plainInstances;

    ClassTallies(Sighting seen) {
        first = seen;
    }

    /** Counts another instance, by its description. */
    public synchronized void addInstance(
            InstanceFacts.Origin origin, InstanceFacts facts, Sighting seen) {
        instances++;
        plainInstances += origin == InstanceFacts.Origin.PLAIN ? 1 : 0;
        first = seen.isBefore(first) ? seen : first;
        add(facts, seen);
    }

    /** Adds more of an instance that is already counted. */
    public synchronized void add(InstanceFacts facts, Sighting seen) {
        for (var fact : facts.all()) {
            var tallies = fact.isOfClass() ? ofClass : ofInstances;
            var tally = tallies.get(fact.key());
            if (tally != null) {
                tally.add(fact.value(), seen);
            } else if (tallies.size() < MAX_PROPERTIES) {
                tallies.put(fact.key(), new Tally(fact.value(), seen));
            }
        }
    }

    public synchronized void add(Offer offer) {
        offers.merge(offer.wcid(), offer, Offer::or);
    }

    /** Takes over what was told of a guid whose class only another capture shows. */
    synchronized void addAll(ClassTallies other) {
        other.ofClass.forEach((key, tally) -> ofClass.merge(key, tally, Tally::addAll));
        other.ofInstances.forEach((key, tally) -> ofInstances.merge(key, tally, Tally::addAll));
        other.offers.values().forEach(this::add);
    }

    /** Decides what the class has. It uses the tallies up. */
    synchronized Weenie settle(WeenieClassId wcid) {
        var properties = new TreeMap<Named, Tally>(PropertyNames.ORDER);
        var rolled = new TreeMap<Named, Tally>(PropertyNames.ORDER);
        rolled.putAll(ofInstances);
        ofClass.forEach((key, tally) -> {
            boolean isRare =
                    PropertyRules.GAINED.contains(key) && 2 * tally.instances() < plainInstances;
            // Faces and dyes differ from one instance to the next.
            boolean isDrawn = key.equals(ClassTrait.LOOKS) && tally.isDisputed();
            if (isRare || isDrawn || tally.hasTooMany()) {
                rolled.merge(key, tally, Tally::addAll);
            } else {
                properties.put(key, tally);
            }
        });
        var wares =
                offers.values().stream()
                        .sorted(Comparator.comparingInt(offer -> offer.wcid().value()))
                        .toList();
        return new Weenie(wcid, instances, first, properties, rolled, wares);
    }
}
