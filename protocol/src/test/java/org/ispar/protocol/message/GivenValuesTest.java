package org.ispar.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Bytes that others wrote, with the values that went into them. */
class GivenValuesTest {
    private static final String DROPPED = "-";

    private final Map<String, Map<String, String>> fieldsByKind = new HashMap<>();

    GivenValuesTest() {
        for (var line : Resources.words("given-fields.txt")) {
            var fields = new HashMap<String, String>();
            line.stream()
                    .skip(1)
                    .map(pair -> pair.split("="))
                    .forEach(pair -> fields.put(pair[0], pair[1]));
            fieldsByKind.put(line.getFirst(), fields);
        }
    }

    @Test
    void everyCreateFromAceHasExactlyTheValuesPutIn() {
        var vectors = TestData.jsonLines(TestData.ace("create-object.jsonl"));

        assertThat(vectors)
                .hasSize(200)
                .allSatisfy(vector -> {
                    var found = check("create", Sender.SERVER, vector, "values");
                    var given = FieldValues.of(vector.get("values"));
                    fieldsByKind
                            .get("create")
                            .forEach((name, field) ->
                                    assertThat(found.containsKey(field))
                                            .as("%s is present", field)
                                            .isEqualTo(
                                                    given.containsKey(name)
                                                            || field.equals("model.palette")));
                });
    }

    @Test
    void everyMessageFromAcesWritersHasTheValuesGivenToIt() {
        var vectors = TestData.jsonLines(TestData.ace("messages.jsonl"));

        assertThat(vectors)
                .hasSize(431)
                .allSatisfy(vector ->
                        check(vector.get("writer").asString(), Sender.SERVER, vector, "given"));
    }

    @Test
    void messagesOfTheRealCaptureHaveTheValuesThatAnotherDecoderFound() {
        var facts =
                TestData.json(TestData.realCapture("expected.json")).get("facts").get("play.pcap");

        assertThat(facts.valueStream().filter(fact -> fact.has("hex")))
                .hasSize(12)
                .allSatisfy(fact -> {
                    var sender =
                            fact.get("direction").asString().equals("s2c")
                                    ? Sender.SERVER
                                    : Sender.CLIENT;
                    check(fact.get("name").asString(), sender, fact, "values");
                });
    }

    private Map<String, List<String>> check(
            String kind, Sender sender, JsonNode vector, String givenKey) {
        var found =
                FieldValues.of(Hex.decodeExactly(sender, Hex.bytes(vector.get("hex").asString())));
        FieldValues.of(vector.get(givenKey))
                .forEach((name, values) -> {
                    var field = fieldFor(kind, name);
                    if (!field.equals(DROPPED)) {
                        // A table comes in the order of its buckets.
                        assertThat(found.get(field))
                                .as("%s of %s", field, kind)
                                .containsExactlyInAnyOrderElementsOf(values);
                    }
                });
        return found;
    }

    private String fieldFor(String kind, String name) {
        var field = fieldsByKind.get(kind).get(name);
        if (field != null) {
            return field;
        }
        assertThat(name).as("a value of %s that the table doesn't place", kind).contains(".");
        return fieldFor(kind, name.substring(0, name.lastIndexOf('.')));
    }
}
