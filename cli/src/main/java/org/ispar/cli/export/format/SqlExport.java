package org.ispar.cli.export.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.cli.export.content.ClassTrait;
import org.ispar.cli.export.content.Offer;
import org.ispar.cli.export.content.Spawn;
import org.ispar.cli.export.content.Weenie;
import org.ispar.cli.export.content.WeenieType;
import org.ispar.cli.export.format.SqlScript.Row;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.Plural;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.object.ModelData;

/** Classes and spawns as rows of ACE's world database. */
public final class SqlExport {
    /** The create list's destination for a vendor's goods. */
    private static final int SHOP = 4;

    /** The chance that the database gives a spell which an item always has. */
    private static final int ALWAYS = 2;

    private static final int MAX_CLASS_NAME = 100;
    private static final String PROPERTIES = "weenie_properties_";

    private static final List<Map.Entry<String, Class<? extends Named>>> PROPERTY_TABLES =
            List.of(
                    Map.entry("int", IntProperty.class),
                    Map.entry("int64", LongProperty.class),
                    Map.entry("bool", BoolProperty.class),
                    Map.entry("float", FloatProperty.class),
                    Map.entry("string", StringProperty.class),
                    Map.entry("d_i_d", DataIdProperty.class));

    /** ACE finds these by name, at every death and sale. */
    private static final Map<Integer, String> KNOWN_NAMES = Map.of(21, "corpse", 273, "coinstack");

    private SqlExport() {}

    /** What whoever loads the scripts must know. */
    public static List<String> warnings(Selection selection, boolean replace) {
        var warnings = new ArrayList<String>();
        if (replace) {
            warnings.add(
                    "the scripts delete what the database has of these classes and spawns, with all that no capture shows: emotes, skills, loot, generators and links");
        }
        long shapeless =
                selection.weenies().stream()
                        .filter(weenie -> weenie.value(DataIdProperty.SETUP) == null)
                        .count();
        long lifeless =
                selection.weenies().stream()
                        .filter(weenie ->
                                weenie.itemType().has(ItemType.CREATURE)
                                        && weenie.value(Vital.MAX_HEALTH) == null)
                        .count();
        if (shapeless + lifeless > 0) {
            warnings.add(
                    "complete these before ACE makes one: %s with no model, seen only in shops, and %s never appraised"
                            .formatted(
                                    Plural.of(shapeless, "class"),
                                    Plural.of(lifeless, "creature")));
        }
        return warnings;
    }

    /** With {@code replace}, each class and spawn is first deleted from the database. */
    public static List<ExportFile> files(boolean replace) {
        return List.of(
                new ExportFile(
                        "weenies.sql",
                        (selection, out) -> weenies(selection, new SqlScript(out), replace)),
                new ExportFile(
                        "spawns.sql",
                        (selection, out) -> spawns(selection, new SqlScript(out), replace)));
    }

    private static void weenies(Selection selection, SqlScript sql, boolean replace)
            throws IOException {
        if (!replace) {
            sql.requireNone(
                    "weenie", "class_Id", selection.weenies().stream().map(Weenie::wcid).toList());
        }
        for (var weenie : selection.weenies()) {
            var wcid = weenie.wcid();
            var type = WeenieType.of(weenie);
            sql.heading(weenie.name(), weenie.first());
            Object name = className(weenie);
            if (replace) {
                name = sql.existingOr("weenie", "class_Name", "class_Id", wcid, name);
                sql.delete("weenie", "class_Id", wcid);
            }
            sql.insert(
                    "weenie",
                    "class_Id class_Name type last_Modified",
                    List.of(
                            Row.of(wcid, name, type.number(), weenie.first())
                                    .about(Names.key(type))));
            var values = valuesOfANewOne(weenie);
            for (var table : PROPERTY_TABLES) {
                sql.insert(
                        PROPERTIES + table.getKey(),
                        "object_Id type value",
                        rows(
                                values,
                                table.getValue(),
                                (key, value) -> Row.of(wcid, key.value(), value)));
            }
            sql.insert(
                    PROPERTIES + "attribute",
                    "object_Id type init_Level level_From_C_P c_P_Spent",
                    rows(
                            values,
                            Attribute.class,
                            (key, value) -> Row.of(wcid, key.value(), value, 0, 0)));
            sql.insert(
                    PROPERTIES + "attribute_2nd",
                    "object_Id type init_Level level_From_C_P c_P_Spent current_Level",
                    rows(
                            values,
                            Vital.class,
                            (key, value) ->
                                    Row.of(
                                            wcid,
                                            key.value(),
                                            Math.max((int) value - fromAttributes(weenie, key), 0),
                                            0,
                                            0,
                                            value)));
            sql.insert(PROPERTIES + "spell_book", "object_Id spell probability", spells(weenie));
            sql.insert(
                    PROPERTIES + "create_list",
                    "object_Id destination_Type weenie_Class_Id stack_Size palette shade try_To_Bond",
                    weenie.wares().stream()
                            .filter(Offer::isUnlimited)
                            .map(offer ->
                                    Row.of(wcid, SHOP, offer.wcid(), offer.stock(), 0, 0, false)
                                            .about(selection.nameOf(offer.wcid())))
                            .toList());
            if (values.get(ClassTrait.LOOKS) instanceof ModelData looks) {
                looks(sql, wcid, looks);
            }
        }
        sql.commit();
    }

    /** The server gives out the other guids itself, from generators that no capture shows. */
    private static void spawns(Selection selection, SqlScript sql, boolean replace)
            throws IOException {
        if (!replace) {
            sql.requireNone(
                    "landblock_instance",
                    "guid",
                    selection.spawns().stream().map(Spawn::guid).filter(Spawn::isFixed).toList());
        }
        for (var spawn : selection.spawns()) {
            if (Spawn.isFixed(spawn.guid())) {
                sql.heading(selection.nameOf(spawn.wcid()), spawn.seen());
                if (replace) {
                    sql.delete("landblock_instance", "guid", spawn.guid());
                }
                var values =
                        new ArrayList<Object>(
                                List.of(spawn.guid(), spawn.wcid(), spawn.position().cell()));
                values.addAll(PlainValues.coordinates(spawn.position()));
                values.addAll(List.of(false, spawn.seen()));
                sql.insert(
                        "landblock_instance",
                        "guid weenie_Class_Id obj_Cell_Id origin_X origin_Y origin_Z angles_W angles_X angles_Y angles_Z is_Link_Child last_Modified",
                        List.of(Row.of(values.toArray())));
            }
        }
        sql.commit();
    }

    /** No message tells a class's own name. This is how the community makes one up. */
    private static String className(Weenie weenie) {
        var name =
                "ace"
                        + PlainValues.text(weenie.wcid())
                        + "-"
                        + weenie.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
        return KNOWN_NAMES.getOrDefault(
                weenie.wcid().value(), name.substring(0, Math.min(name.length(), MAX_CLASS_NAME)));
    }

    /**
     * A class also holds the state in which an instance starts: a stack of one, with all its uses
     * and mana.
     */
    private static Map<Named, Object> valuesOfANewOne(Weenie weenie) {
        var values = weenie.values();
        if (values.containsKey(IntProperty.MAX_STACK_SIZE)) {
            values.put(IntProperty.STACK_SIZE, 1);
            copy(values, IntProperty.VALUE, IntProperty.STACK_UNIT_VALUE);
            copy(values, IntProperty.ENCUMBRANCE_VAL, IntProperty.STACK_UNIT_ENCUMBRANCE);
        }
        // A bag of salvage starts empty.
        if (!weenie.itemType().equals(ItemType.TINKERING_MATERIAL)) {
            copy(values, IntProperty.MAX_STRUCTURE, IntProperty.STRUCTURE);
        }
        copy(values, IntProperty.ITEM_MAX_MANA, IntProperty.ITEM_CUR_MANA);
        CombatStyles.of(weenie)
                .ifPresent(style -> values.putIfAbsent(IntProperty.DEFAULT_COMBAT_STYLE, style));
        return values;
    }

    private static void copy(Map<Named, Object> values, Named from, Named to) {
        var value = values.get(from);
        if (value != null) {
            values.put(to, value);
        }
    }

    private static List<Row> rows(
            Map<Named, Object> values,
            Class<? extends Named> kind,
            BiFunction<Named, Object, Row> row) {
        return values.entrySet().stream()
                .filter(entry -> kind.isInstance(entry.getKey()))
                .map(entry ->
                        row.apply(entry.getKey(), entry.getValue())
                                .about(Names.key(entry.getKey())))
                .toList();
    }

    /**
     * An appraisal tells a vital's total, and the database holds what comes on top of the
     * attributes' share.
     */
    private static int fromAttributes(Weenie weenie, Named vital) {
        var attribute = vital.equals(Vital.MAX_MANA) ? Attribute.SELF : Attribute.ENDURANCE;
        int level = weenie.value(attribute) instanceof Integer known ? known : 0;
        return vital.equals(Vital.MAX_HEALTH) ? Math.ceilDiv(level, 2) : level;
    }

    /** An appraisal also lists the spells that the class has as properties. */
    private static List<Row> spells(Weenie weenie) {
        var asProperties =
                Stream.of(DataIdProperty.SPELL, DataIdProperty.PROC_SPELL)
                        .map(key -> weenie.value(key) instanceof DataId id ? id.value() : 0)
                        .collect(Collectors.<Object>toSet());
        return weenie.value(ClassTrait.SPELLS) instanceof List<?> spells
                ? spells.stream()
                        .filter(spell -> !asProperties.contains(spell))
                        .map(spell -> Row.of(weenie.wcid(), spell, ALWAYS))
                        .toList()
                : List.of();
    }

    private static void looks(SqlScript sql, WeenieClassId wcid, ModelData looks)
            throws IOException {
        sql.insert(
                PROPERTIES + "palette",
                "object_Id sub_Palette_Id offset length",
                lastOfEach(
                        looks.subPalettes().stream()
                                .map(each -> Row.of(wcid, each.id(), each.offset(), each.length())),
                        4));
        sql.insert(
                PROPERTIES + "texture_map",
                "object_Id index old_Id new_Id",
                lastOfEach(
                        looks.textureChanges().stream()
                                .map(each ->
                                        Row.of(
                                                wcid,
                                                each.part(),
                                                each.oldTexture(),
                                                each.newTexture())),
                        3));
        sql.insert(
                PROPERTIES + "anim_part",
                "object_Id index animation_Id",
                lastOfEach(
                        looks.partChanges().stream()
                                .map(each -> Row.of(wcid, each.part(), each.mesh())),
                        2));
    }

    /**
     * Layers of clothes change one part several times, and the table's first columns must be
     * unique.
     */
    private static List<Row> lastOfEach(Stream<Row> rows, int uniqueColumns) {
        var byKey = new LinkedHashMap<List<?>, Row>();
        rows.forEach(row -> byKey.putLast(row.values().subList(0, uniqueColumns), row));
        return List.copyOf(byKey.values());
    }
}
