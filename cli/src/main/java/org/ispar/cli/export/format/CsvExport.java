package org.ispar.cli.export.format;

import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.ispar.cli.export.content.PropertyNames;
import org.ispar.cli.export.content.Spawn;
import org.ispar.cli.export.content.Tally;
import org.ispar.cli.export.content.Weenie;
import org.ispar.cli.export.content.WeenieType;
import org.ispar.commands.text.Names;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.jspecify.annotations.Nullable;

/** The tables of an export. */
public final class CsvExport {
    /** What needs a person's judgement, and so comes with the SQL too. */
    public static final List<ExportFile> NOTES =
            List.of(
                    new ExportFile("conflicts.csv", CsvExport::conflicts),
                    new ExportFile("rolled.csv", CsvExport::rolled));

    public static final List<ExportFile> TABLES =
            List.of(
                    new ExportFile("weenies.csv", CsvExport::weenies),
                    new ExportFile("properties.csv", CsvExport::properties),
                    new ExportFile("creatures.csv", CsvExport::creatures),
                    new ExportFile("spawns.csv", CsvExport::spawns),
                    new ExportFile("vendors.csv", CsvExport::vendors));

    private static final List<Named> WEENIE_COLUMNS =
            List.of(
                    IntProperty.ITEM_TYPE,
                    DataIdProperty.SETUP,
                    DataIdProperty.MOTION_TABLE,
                    DataIdProperty.ICON,
                    FloatProperty.DEFAULT_SCALE,
                    IntProperty.VALUE,
                    IntProperty.ENCUMBRANCE_VAL,
                    IntProperty.MAX_STACK_SIZE);

    private static final List<Named> CREATURE_COLUMNS =
            List.of(
                    IntProperty.CREATURE_TYPE,
                    IntProperty.LEVEL,
                    Vital.MAX_HEALTH,
                    Vital.MAX_STAMINA,
                    Vital.MAX_MANA,
                    Attribute.STRENGTH,
                    Attribute.ENDURANCE,
                    Attribute.COORDINATION,
                    Attribute.QUICKNESS,
                    Attribute.FOCUS,
                    Attribute.SELF);

    private CsvExport() {}

    private static void weenies(Selection selection, Writer out) {
        var table =
                new CsvTable(
                        out, "wcid name type " + headings(WEENIE_COLUMNS) + " instances conflicts");
        for (var weenie : selection.weenies()) {
            var cells =
                    new ArrayList<@Nullable Object>(
                            List.of(
                                    weenie.wcid(),
                                    weenie.name(),
                                    Names.key(WeenieType.of(weenie))));
            WEENIE_COLUMNS.forEach(key -> cells.add(weenie.value(key)));
            cells.add(weenie.instances());
            cells.add(weenie.properties().values().stream().filter(Tally::isDisputed).count());
            table.row(weenie.first(), cells);
        }
    }

    private static void properties(Selection selection, Writer out) {
        var table = new CsvTable(out, "wcid name property value instances");
        for (var weenie : selection.weenies()) {
            weenie.properties()
                    .forEach((key, tally) -> {
                        var best = tally.variants().getFirst();
                        if (!PlainValues.text(best.value()).isEmpty()) {
                            table.row(
                                    best.first(),
                                    weenie.wcid(),
                                    weenie.name(),
                                    PropertyNames.of(key),
                                    best.value(),
                                    best.instances());
                        }
                    });
        }
    }

    private static void creatures(Selection selection, Writer out) {
        var table = new CsvTable(out, "wcid name " + headings(CREATURE_COLUMNS) + " appraised");
        for (var weenie : selection.weenies()) {
            var health =
                    weenie.properties()
                            .getOrDefault(Vital.MAX_HEALTH, weenie.rolled().get(Vital.MAX_HEALTH));
            if (health != null) {
                var cells = new ArrayList<@Nullable Object>(List.of(weenie.wcid(), weenie.name()));
                CREATURE_COLUMNS.forEach(key -> cells.add(weenie.value(key)));
                cells.add(health.instances());
                table.row(health.seen(), cells);
            }
        }
    }

    private static void spawns(Selection selection, Writer out) {
        var table = new CsvTable(out, "guid wcid name fixed cell x y z qw qx qy qz");
        for (var spawn : selection.spawns()) {
            var cells =
                    new ArrayList<Object>(
                            List.of(
                                    spawn.guid(),
                                    spawn.wcid(),
                                    selection.nameOf(spawn.wcid()),
                                    Spawn.isFixed(spawn.guid()),
                                    spawn.position().cell()));
            cells.addAll(PlainValues.coordinates(spawn.position()));
            table.row(spawn.seen(), cells);
        }
    }

    private static void vendors(Selection selection, Writer out) {
        var table =
                new CsvTable(
                        out,
                        "vendorWcid vendorName buyRate sellRate currency wcid name stock value");
        for (var vendor : selection.vendors()) {
            var terms = terms(vendor.wcid(), vendor.name(), vendor);
            if (vendor.wares().isEmpty()) {
                terms.addAll(Collections.nCopies(4, ""));
                table.row(vendor.first(), terms);
            }
            wares(selection, table, vendor, terms);
        }
        selection
                .unknownVendors()
                .forEach((guid, vendor) ->
                        wares(selection, table, vendor, terms(null, guid.toString(), vendor)));
    }

    private static List<@Nullable Object> terms(
            @Nullable WeenieClassId wcid, String name, Weenie vendor) {
        var terms = new ArrayList<@Nullable Object>();
        terms.add(wcid);
        terms.add(name);
        terms.add(vendor.value(FloatProperty.BUY_PRICE));
        terms.add(vendor.value(FloatProperty.SELL_PRICE));
        terms.add(
                vendor.value(DataIdProperty.ALTERNATE_CURRENCY) instanceof DataId id
                        ? new WeenieClassId(id.value())
                        : null);
        return terms;
    }

    private static void wares(
            Selection selection, CsvTable table, Weenie vendor, List<@Nullable Object> terms) {
        for (var offer : selection.waresOf(vendor)) {
            var cells = new ArrayList<@Nullable Object>(terms);
            cells.addAll(List.of(offer.wcid(), selection.nameOf(offer.wcid()), offer.stock()));
            cells.add(offer.value());
            table.row(offer.seen(), cells);
        }
    }

    private static void conflicts(Selection selection, Writer out) {
        var table = new CsvTable(out, "wcid name guid property value instances chosen");
        for (var weenie : selection.weenies()) {
            weenie.properties()
                    .forEach((key, tally) -> {
                        for (var variant :
                                tally.isDisputed() ? tally.variants() : List.<Tally.Variant>of()) {
                            table.row(
                                    variant.first(),
                                    weenie.wcid(),
                                    weenie.name(),
                                    null,
                                    PropertyNames.of(key),
                                    variant.value(),
                                    variant.instances(),
                                    variant.value().equals(tally.value()));
                        }
                    });
        }
        for (var spawn : selection.disputedSpawns()) {
            var claims = Objects.requireNonNull(spawn.claims());
            var name = selection.nameOf(spawn.wcid());
            if (claims.variants().isEmpty()) {
                table.row(
                        spawn.seen(),
                        spawn.wcid(),
                        name,
                        spawn.guid(),
                        "spawn",
                        "too many to list",
                        claims.instances(),
                        false);
            }
            for (var claim : claims.variants()) {
                table.row(
                        claim.first(),
                        spawn.wcid(),
                        name,
                        spawn.guid(),
                        "spawn",
                        claim.value(),
                        claim.instances(),
                        claim.first().equals(spawn.seen()));
            }
        }
    }

    private static void rolled(Selection selection, Writer out) {
        var table = new CsvTable(out, "wcid name property instances least most example");
        for (var weenie : selection.weenies()) {
            weenie.rolled()
                    .forEach((key, tally) ->
                            table.row(
                                    tally.seen(),
                                    weenie.wcid(),
                                    weenie.name(),
                                    PropertyNames.of(key),
                                    tally.instances(),
                                    tally.least(),
                                    tally.most(),
                                    tally.value()));
        }
    }

    private static String headings(List<Named> keys) {
        return keys.stream().map(Names::key).collect(Collectors.joining(" "));
    }
}
