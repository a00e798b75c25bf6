package org.ispar.commands.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.ispar.commands.text.Names;
import org.ispar.core.identity.SpellId;
import org.ispar.core.space.Position;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.PositionProperty;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.value.Named;
import org.ispar.world.objects.Appraisal;
import tools.jackson.core.JsonGenerator;

/**
 * An appraisal as JSON, with properties by kind and name. Parts that it doesn't have are left out.
 */
public final class AppraisalJson {
    private AppraisalJson() {}

    /** Writes one whole JSON object. */
    public static void write(JsonGenerator json, Appraisal appraisal) {
        json.writeStartObject();
        json.writeBooleanProperty("succeeded", appraisal.succeeded());
        writeProperties(json, appraisal.properties());
        writeSpells(json, "spells", appraisal.spells());
        writeSpells(json, "enchantments", appraisal.enchantments());
        writeKeys(json, "buffed", appraisal.buffed());
        writeKeys(json, "debuffed", appraisal.debuffed());
        appraisal.weapon().ifPresent(weapon -> writeWeapon(json, weapon));
        writeNamed(
                json,
                "protection",
                told(
                        DamageType.class,
                        type -> appraisal.protection(type).stream().boxed().findAny()));
        writeNamed(json, "armorLevels", appraisal.armorLevels());
        writeNamed(
                json,
                "attributes",
                told(Attribute.class, key -> appraisal.attribute(key).stream().boxed().findAny()));
        VitalsJson.write(json, appraisal::vital);
        json.writeEndObject();
    }

    private static <K extends Named> Map<K, Object> told(
            Class<K> keys, Function<K, Optional<?>> value) {
        var told = new LinkedHashMap<K, Object>();
        Named.all(keys)
                .forEach(key -> value.apply(key).ifPresent(present -> told.put(key, present)));
        return told;
    }

    private static void writeNamed(
            JsonGenerator json, String group, Map<? extends Named, ?> values) {
        if (values.isEmpty()) {
            return;
        }
        json.writeObjectPropertyStart(group);
        values.forEach((key, value) -> writeValue(json.writeName(Names.key(key)), value));
        json.writeEndObject();
    }

    /** Each kind of property has its own numbers, and a few names occur in two kinds. */
    private static void writeProperties(JsonGenerator json, Map<Named, Object> properties) {
        if (properties.isEmpty()) {
            return;
        }
        var byKind = new TreeMap<String, Map<Named, Object>>();
        properties.forEach((key, value) ->
                byKind.computeIfAbsent(kindOf(key), _ -> new LinkedHashMap<>()).put(key, value));
        json.writeObjectPropertyStart("properties");
        byKind.forEach((kind, values) -> writeNamed(json, kind, values));
        json.writeEndObject();
    }

    /** The group that a property is listed under. */
    public static String kindOf(Named property) {
        return switch (property) {
            case BoolProperty _ -> "bool";
            case DataIdProperty _ -> "dataId";
            case FloatProperty _ -> "float";
            case GuidProperty _ -> "guid";
            case IntProperty _ -> "int";
            case LongProperty _ -> "long";
            case PositionProperty _ -> "position";
            case StringProperty _ -> "string";
            default -> throw new IllegalArgumentException(property + " is no property");
        };
    }

    private static void writeValue(JsonGenerator json, Object value) {
        switch (value) {
            case Boolean truth -> json.writeBoolean(truth);
            case Double real -> writeReal(json, real);
            case Number whole -> json.writeNumber(whole.longValue());
            case Position position -> WorldJson.writePosition(json, position);
            default -> json.writeString(value.toString());
        }
    }

    /** Most are floats that were widened on the way: 0.8 reads better than 0.800000011920929. */
    private static void writeReal(JsonGenerator json, double value) {
        if ((float) value == value) {
            json.writeNumber((float) value);
        } else {
            json.writeNumber(value);
        }
    }

    private static void writeSpells(JsonGenerator json, String key, List<SpellId> spells) {
        if (!spells.isEmpty()) {
            json.writeArrayPropertyStart(key);
            spells.forEach(spell -> json.writeNumber(spell.value()));
            json.writeEndArray();
        }
    }

    private static void writeKeys(JsonGenerator json, String group, Set<Named> keys) {
        if (!keys.isEmpty()) {
            json.writeArrayPropertyStart(group);
            keys.forEach(key -> json.writeString(Names.key(key)));
            json.writeEndArray();
        }
    }

    private static void writeWeapon(JsonGenerator json, Appraisal.Weapon weapon) {
        json.writeObjectPropertyStart("weapon");
        json.writeStringProperty("damageType", Names.key(weapon.damageType()));
        json.writeStringProperty("skill", Names.key(weapon.skill()));
        json.writeNumberProperty("damage", weapon.damage());
        writeReal(json.writeName("variance"), weapon.variance());
        writeReal(json.writeName("damageMultiplier"), weapon.damageMultiplier());
        writeReal(json.writeName("attackMultiplier"), weapon.attackMultiplier());
        json.writeNumberProperty("speed", weapon.speed());
        json.writeEndObject();
    }
}
