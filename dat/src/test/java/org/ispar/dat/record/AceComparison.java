package org.ispar.dat.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationTargetException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.Table;
import org.ispar.dat.TestDats;
import org.ispar.dat.image.Recoloring;
import org.ispar.dat.record.animation.Hook;
import org.ispar.dat.record.animation.HookCatalogue;
import org.ispar.dat.record.animation.MotionTable;
import org.ispar.dat.record.clothing.ObjDesc;
import org.ispar.dat.record.geometry.DrawingNode;
import org.ispar.dat.record.table.StringTable;
import org.ispar.dat.record.texture.Surface;
import tools.jackson.databind.JsonNode;

/**
 * Compares every value of a record, as ACE's loader listed it, with ours. A name that has no
 * counterpart fails.
 */
final class AceComparison {
    private final DataId id;

    AceComparison(DataId id) {
        this.id = id;
    }

    void compare(String where, JsonNode theirs, Object ours) {
        switch (ours) {
            case null ->
                    assertThat(isNothing(theirs))
                            .as("%s is absent, not %s", where, theirs)
                            .isTrue();
            case Vector3 vector ->
                    compare(where, theirs, List.of(vector.x(), vector.y(), vector.z()));
            case List<?> list -> {
                assertThat(theirs.isArray() ? theirs.size() : -1).as(where).isEqualTo(list.size());
                for (int i = 0; i < list.size(); i++) {
                    compare(where + "[" + i + "]", theirs.get(i), list.get(i));
                }
            }
            case Table<?, ?> table -> compareTable(where, theirs, table);
            case Bytes bytes -> compareBytes(where, theirs, bytes.toArray());
            case String text -> assertThat(text).as(where).isEqualTo(theirs.stringValue());
            case Float number ->
                    assertThat(number == (float) theirs.doubleValue())
                            .as("%s is %s, not %s", where, number, theirs)
                            .isTrue();
            case Double number -> assertThat(number).as(where).isEqualTo(theirs.doubleValue());
            case Long number -> assertThat(number).as(where).isEqualTo(whole(theirs));
            default -> {
                if (theirs.isObject()) {
                    theirs.properties()
                            .forEach(field ->
                                    compare(
                                            where + "." + field.getKey(),
                                            field.getValue(),
                                            counterpart(ours, field.getKey())));
                } else {
                    assertThat(word(ours)).as(where).isEqualTo((int) whole(theirs));
                }
            }
        }
    }

    private void compareTable(String where, JsonNode theirs, Table<?, ?> table) {
        var fields = List.copyOf(theirs.properties());
        assertThat(table.entries()).as(where).hasSameSizeAs(fields);
        for (int i = 0; i < fields.size(); i++) {
            var entry = table.entries().get(i);
            var key = fields.get(i).getKey();
            assertThat(word(entry.getKey())).as(where).isEqualTo(Long.decode(key).intValue());
            compare(
                    where + "." + key,
                    fields.get(i).getValue(),
                    entry.getValue() instanceof MotionTable.Links links
                            ? links.targets()
                            : entry.getValue());
        }
    }

    private static void compareBytes(String where, JsonNode theirs, byte[] bytes) {
        assertThat(bytes).as(where).hasSize(theirs.get("length").intValue());
        boolean hashed = theirs.has("sha256");
        assertThat(hashed ? TestDats.sha256(bytes) : HexFormat.of().formatHex(bytes))
                .as(where)
                .isEqualTo(theirs.get(hashed ? "sha256" : "hex").stringValue());
    }

    /**
     * Our value for one of ACE's names: those that ACE derives, and then those that are only named
     * otherwise.
     */
    private Object counterpart(Object ours, String name) {
        return switch (ours) {
            case Surface _ when name.equals("Id") -> id;
            case Iteration _ when name.equals("Id") -> id;
            case Iteration iteration when name.equals("Ints") ->
                    Table.of(0, Map.of(iteration.runs().get(1), iteration.runs().get(0)));
            // ACE has these two names swapped: in retail's files, only the second float exceeds 1.
            case Hook.PlayWaveTweaked hook when name.equals("Priority") -> hook.probability();
            case Hook.PlayWaveTweaked hook when name.equals("Probability") -> hook.priority();
            case Hook hook when name.equals("HookType") -> HookCatalogue.opcodeOf(hook);
            case ObjDesc.SubPalette range when name.equals("Offset") ->
                    inColors(range).firstColor();
            case ObjDesc.SubPalette range when name.equals("NumColors") ->
                    inColors(range).colorCount();
            case DrawingNode node when name.equals("InPolys") && node.openings() != null ->
                    node.openings().polygons();
            case StringTable table when name.equals("StringTableData") -> table.texts().entries();
            case Map.Entry<?, ?> text ->
                    name.equals("Id") ? text.getKey() : counterpart(text.getValue(), name);
            // ACE reads the halves of this id as the counts of two lists.
            case StringTable.Text text when name.startsWith("Var") ->
                    text.table().isNone() ? List.of() : text.table();
            default -> follow(ours, AceNames.path(ours.getClass(), name));
        };
    }

    private static Recoloring.Range inColors(ObjDesc.SubPalette range) {
        return Recoloring.Range.inEights(
                range.palette(), range.offsetInEights(), range.lengthInEights());
    }

    private static Object follow(Object start, List<String> path) {
        var value = start;
        for (var step : path) {
            try {
                value =
                        value == null
                                ? null
                                : (value instanceof List ? List.class : value.getClass())
                                        .getMethod(step)
                                        .invoke(value);
            } catch (NoSuchMethodException | IllegalAccessException | InvocationTargetException e) {
                throw new AssertionError(start.getClass() + " has no " + path, e);
            }
        }
        return value;
    }

    private static int word(Object ours) {
        return switch (ours) {
            case Integer number -> number;
            case Boolean truth -> truth ? 1 : 0;
            default -> (int) follow(ours, List.of("value"));
        };
    }

    private static long whole(JsonNode theirs) {
        if (theirs.isBoolean()) {
            return theirs.booleanValue() ? 1 : 0;
        }
        return theirs.isString() ? Long.decode(theirs.stringValue()) : theirs.longValue();
    }

    private static boolean isNothing(JsonNode theirs) {
        if (theirs.isContainer()) {
            return theirs.valueStream().allMatch(AceComparison::isNothing);
        }
        return theirs.isNull() || (theirs.isNumber() && theirs.doubleValue() == 0);
    }
}
