package org.ispar.cli.export.format;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ispar.cli.export.content.MergedContent;
import org.ispar.cli.export.content.Offer;
import org.ispar.cli.export.content.Spawn;
import org.ispar.cli.export.content.Tally;
import org.ispar.cli.export.content.Weenie;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;

/** The part of the content that is written. */
public final class Selection {
    private final MergedContent content;
    private final Map<WeenieClassId, Weenie> byClass;
    private final List<Weenie> weenies;
    private final Set<WeenieClassId> chosen;

    public Selection(MergedContent content, Predicate<Weenie> wanted) {
        this.content = content;
        byClass =
                content.weenies().stream()
                        .collect(Collectors.toMap(Weenie::wcid, weenie -> weenie));
        weenies = content.weenies().stream().filter(wanted).toList();
        chosen = weenies.stream().map(Weenie::wcid).collect(Collectors.toSet());
    }

    public List<Weenie> weenies() {
        return weenies;
    }

    public List<Spawn> spawns() {
        return content.spawns().stream().filter(spawn -> has(spawn.wcid())).toList();
    }

    /** The chosen vendors, and those that sell a chosen class. */
    public List<Weenie> vendors() {
        return content.weenies().stream()
                .filter(weenie ->
                        weenie.hasShop() && (has(weenie.wcid()) || !waresOf(weenie).isEmpty()))
                .toList();
    }

    /** How many properties and fixed guids the captures disagree about. */
    public long conflicts() {
        return weenies.stream()
                        .flatMap(weenie -> weenie.properties().values().stream())
                        .filter(Tally::isDisputed)
                        .count()
                + disputedSpawns().size();
    }

    /** The fixed guids that were seen as several things, or in several places. */
    List<Spawn> disputedSpawns() {
        return spawns().stream()
                .filter(spawn -> spawn.claims() != null && spawn.claims().isDisputed())
                .toList();
    }

    SortedMap<ObjectGuid, Weenie> unknownVendors() {
        return content.unknownVendors();
    }

    /** All of a chosen vendor's, and the chosen classes of another's. */
    List<Offer> waresOf(Weenie vendor) {
        return vendor.wares().stream()
                .filter(offer -> has(vendor.wcid()) || has(offer.wcid()))
                .toList();
    }

    String nameOf(WeenieClassId wcid) {
        var weenie = byClass.get(wcid);
        return weenie == null ? "" : weenie.name();
    }

    private boolean has(WeenieClassId wcid) {
        return chosen.contains(wcid);
    }
}
