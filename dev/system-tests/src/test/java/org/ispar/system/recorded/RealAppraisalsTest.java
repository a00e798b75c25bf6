package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.OptionalDouble;
import org.ispar.capture.Replay;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.value.Named;
import org.ispar.fixtures.TestData;
import org.ispar.world.events.ObjectAppraised;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Test;

/** Loot from ACE's generator: after an appraisal, {@code get} gives what the server stored. */
class RealAppraisalsTest {
    private static final String IN_A_PROFILE =
            "damage(Type|Variance|Mod)?|weapon(Skill|Time|Offense|Length)|maximumVelocity|armorModVs.*";

    @Test
    void whatTravelsInAProfileIsAProperty() throws IOException {
        var appraised = new HashMap<ObjectGuid, ClientObject>();
        try (var replay =
                Replay.builder(TestData.realContent("appraisals.pcapng"))
                        .onEvent((_, event) -> {
                            if (event instanceof ObjectAppraised it) {
                                appraised.put(
                                        it.guid(), it.world().object(it.guid()).orElseThrow());
                            }
                        })
                        .open()) {
            replay.playToEnd();
        }

        int checked = 0;
        for (var item : TestData.json(TestData.realContent("appraisals.json")).get("items")) {
            var object = appraised.get(ObjectGuid.parse(item.get("guid").asString()));
            for (var kind : List.of("int", "float")) {
                for (var stored : item.get(kind).properties()) {
                    if (stored.getKey().matches(IN_A_PROFILE)) {
                        assertThat(valueOf(object, kind, stored.getKey()))
                                .as("%s of %s", stored.getKey(), object)
                                .hasValueCloseTo(stored.getValue().asDouble(), within(1e-5));
                        checked++;
                    }
                }
            }
        }
        assertThat(checked).isEqualTo(33);
    }

    private static OptionalDouble valueOf(ClientObject object, String kind, String name) {
        return kind.equals("int")
                ? object.get(key(IntProperty.class, name)).stream().asDoubleStream().findAny()
                : object.get(key(FloatProperty.class, name));
    }

    private static <K extends Named> K key(Class<K> type, String camelCase) {
        return Named.all(type).stream()
                .filter(key ->
                        key.name().orElseThrow().replace("_", "").equalsIgnoreCase(camelCase))
                .findFirst()
                .orElseThrow();
    }
}
