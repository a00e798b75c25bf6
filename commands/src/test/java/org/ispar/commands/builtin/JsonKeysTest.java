package org.ispar.commands.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.news.News;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.PositionProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.value.Named;
import org.ispar.fixtures.TestData;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Event;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The keys and spellings that scripts rely on. */
class JsonKeysTest {
    @AutoClose private final PracticeWorld world = PracticeWorld.start();
    private final Bot ann = world.connect(ConnectOptions.practice().withAccount("ann"));

    @Test
    void constantsAreInCamelCaseEverywhere() {
        assertThat(Names.key(DamageType.SLASH.with(DamageType.PIERCE))).isEqualTo("slash|pierce");
        assertThat(Names.key(IntProperty.of(60_000))).isEqualTo("60000");
        result("@grantxp 500");
        assertThat(result("raise war magic 58").get("name").asString()).isEqualTo("warMagic");
        assertThat(result("status").get("skills").has("warMagic")).isTrue();
        assertThat(result("options").has("ignoreAllTradeRequests")).isTrue();
        assertThat(result("appraise sword").at("/appraisal/weapon/skill").asString())
                .matches("[a-z]+Weapons");
    }

    @Test
    void noTwoConstantsOfAKindShareAKey() {
        for (var kind :
                List.of(
                        BoolProperty.class,
                        DataIdProperty.class,
                        FloatProperty.class,
                        GuidProperty.class,
                        IntProperty.class,
                        LongProperty.class,
                        PositionProperty.class,
                        StringProperty.class,
                        CharacterOption.class,
                        Skill.class)) {
            assertThat(Named.all(kind).stream().map(Names::key)).doesNotHaveDuplicates();
        }
    }

    @Test
    void appraisedPropertiesAreGroupedByKind() {
        assertThat(result("appraise sword").at("/appraisal/properties/int/value").asInt())
                .isPositive();
    }

    @Test
    void healthHasOneShapeAndAFractionAnotherKey() {
        var status = result("status");
        var rat = result("select rat");

        assertThat(status.get("health").propertyNames()).containsExactly("current", "maximum");
        assertThat(status.get("burdenCapacity").asInt()).isPositive();
        assertThat(result("fellowship create Pals").at("/members/0/health"))
                .isEqualTo(status.get("health"));
        assertThat(rat.get("healthFraction").asDouble()).isEqualTo(1);
        assertThat(rat.has("health")).isFalse();
        assertThat(result("appraise rat").at("/appraisal/health").propertyNames())
                .containsExactly("current", "maximum");
    }

    @Test
    void aTradeIsToldInTheWordsOfTheApi() {
        var _ = world.connect(ConnectOptions.practice().withAccount("bob"));

        assertThat(result("trade bob").get("acceptedByPartner").asBoolean()).isFalse();
    }

    @Test
    void anAuthorThatWasNeverToldIsLeftOut() {
        var pages = result("add-page guide Mine").get("pages");

        assertThat(pages.get(0).has("author")).isFalse();
        assertThat(pages.get(pages.size() - 1).get("author").asString()).isEqualTo("Ann");
    }

    @Test
    void chatNamesItsSenderAndChannel() {
        result("fellowship create Pals");
        var events = events();

        result("say Hello");
        result("f Onward");

        assertThat(events)
                .anySatisfy(chat -> {
                    assertThat(chat.path("senderName").asString()).isEqualTo("Ann");
                    assertThat(chat.path("sender").asString())
                            .isEqualTo(ann.self().guid().toString());
                })
                .anyMatch(chat -> chat.path("channel").asString().equals("fellowship"));
    }

    @Test
    void aBlowHasItsFigures() {
        var events = events();

        result("kill rat low 0%");

        assertThat(events)
                .filteredOn(event -> event.get("event").asString().equals("damageDealt"))
                .isNotEmpty()
                .allSatisfy(hit -> {
                    assertThat(hit.propertyNames())
                            .containsExactly(
                                    "event",
                                    "text",
                                    "targetName",
                                    "amount",
                                    "damageType",
                                    "critical");
                    assertThat(hit.get("text").asString())
                            .endsWith("Field Rat for " + hit.get("amount").asInt() + ".");
                });
    }

    private JsonNode result(String line) {
        var outcome = new Interpreter(ann, BuiltIns.topics()).run(line);
        assertThat(outcome).isInstanceOf(Outcome.Done.class);
        world.advance(Duration.ofSeconds(1));
        return TestData.json(JsonLines.text(((Outcome.Done) outcome).reply().json()));
    }

    private List<JsonNode> events() {
        var events = new CopyOnWriteArrayList<JsonNode>();
        ann.on(Event.class, event -> News.of(event).map(JsonKeysTest::line).ifPresent(events::add));
        return events;
    }

    private static JsonNode line(News news) {
        return TestData.json(
                JsonLines.text(json -> {
                    news.writeProperties(json.writeStartObject());
                    json.writeEndObject();
                }));
    }
}
