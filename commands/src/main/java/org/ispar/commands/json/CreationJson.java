package org.ispar.commands.json;

import java.util.List;
import java.util.Map;
import org.ispar.client.CharacterPlan;
import org.ispar.client.HeritageChoices;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import tools.jackson.core.JsonGenerator;

/** What a new character can be, and what one would be. */
public final class CreationJson {
    private CreationJson() {}

    public static void heritages(JsonGenerator json, List<HeritageChoices> heritages) {
        json.writeStartArray();
        heritages.forEach(heritage -> startHeritage(json, heritage).writeEndObject());
        json.writeEndArray();
    }

    public static void heritage(
            JsonGenerator json, HeritageChoices heritage, List<Gender> genders) {
        startHeritage(json, heritage).writeArrayPropertyStart("templates");
        for (var template : heritage.templates()) {
            json.writeStartObject().writeStringProperty("name", template.name());
            build(json, template.attributes(), template.skills());
            json.writeEndObject();
        }
        json.writeEndArray().writeObjectPropertyStart("skills");
        for (var price : heritage.skills()) {
            json.writeObjectPropertyStart(Names.key(price.skill()))
                    .writeNumberProperty("trained", price.trained());
            price.specialized()
                    .ifPresent(credits -> json.writeNumberProperty("specialized", credits));
            json.writeEndObject();
        }
        json.writeEndObject();
        strings(json, "towns", heritage.towns());
        json.writeObjectPropertyStart("looks");
        genders.forEach(gender ->
                heritage.looks(gender)
                        .ifPresent(looks ->
                                LookJson.choices(json.writeName(Names.key(gender)), looks)));
        json.writeEndObject().writeEndObject();
    }

    public static void plan(JsonGenerator json, CharacterPlan plan) {
        strings(json.writeStartObject(), "problems", plan.problems());
        build(json, plan.attributes(), plan.skills());
        plan.attributePointsLeft()
                .ifPresent(left -> json.writeNumberProperty("attributePointsLeft", left));
        plan.skillCreditsLeft()
                .ifPresent(left -> json.writeNumberProperty("skillCreditsLeft", left));
        plan.town().ifPresent(town -> json.writeStringProperty("town", town));
        LookJson.chosen(json.writeName("looks"), plan.looks());
        json.writeEndObject();
    }

    private static JsonGenerator startHeritage(JsonGenerator json, HeritageChoices heritage) {
        json.writeStartObject()
                .writeStringProperty("heritage", Names.key(heritage.heritage()))
                .writeStringProperty("name", heritage.name());
        strings(json, "genders", heritage.genders().stream().map(Names::key).toList());
        return json.writeBooleanProperty("fixed", heritage.isFixed())
                .writeNumberProperty("attributePoints", heritage.attributePoints())
                .writeNumberProperty("skillCredits", heritage.skillCredits());
    }

    private static void build(
            JsonGenerator json, Map<Attribute, Integer> attributes, Map<Skill, Training> skills) {
        json.writeObjectPropertyStart("attributes");
        attributes.forEach(
                (attribute, value) -> json.writeNumberProperty(Names.key(attribute), value));
        json.writeEndObject().writeObjectPropertyStart("skills");
        skills.forEach((skill, training) ->
                json.writeStringProperty(Names.key(skill), Names.key(training)));
        json.writeEndObject();
    }

    private static void strings(JsonGenerator json, String name, List<String> values) {
        json.writeName(name).writeArray(values.toArray(String[]::new), 0, values.size());
    }
}
