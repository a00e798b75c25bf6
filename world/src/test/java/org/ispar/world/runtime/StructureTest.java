package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.runtime.view.EntityState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StructureTest {
    private static final List<String> OWNED_BY_THE_RUNTIME =
            List.of(
                    ObjectGuid.class.getName(),
                    LiveEntity.class.getName(),
                    EntityState.class.getName(),
                    "EntityId",
                    "fastutil",
                    "java.lang.Integer");

    @ParameterizedTest
    @ValueSource(classes = {HydrationController.class, NetworkUpdateController.class})
    void neitherControllerNorAnyOfItsHelpersHoldsAMapByGuidOrAnIncarnation(Class<?> controller) {
        assertThat(fieldsUnder(controller)).isNotEmpty().noneMatch(StructureTest::namesAnEntity);
    }

    @Test
    void theRuntimeIsWhatTheSameSearchFindsOwningThem() {
        assertThat(fieldsUnder(LiveEntityRuntime.class))
                .filteredOn(StructureTest::namesAnEntity)
                .extracting(Field::getName)
                .contains("registry", "byGuid");
    }

    @Test
    void aBridgeFailsFastIfUsedUnbound() {
        assertThatIllegalStateException()
                .isThrownBy(new LateBinding<Runnable>("the sink")::get)
                .withMessage("the bridge to the sink is used before it is bound");
    }

    @Test
    void aBridgeRejectsASecondBindAndKeepsTheFirst() {
        var bridge = new LateBinding<String>("the sink");
        bridge.bind("first");

        assertThatIllegalStateException().isThrownBy(() -> bridge.bind("second"));
        assertThat(bridge.get()).isEqualTo("first");
    }

    private static boolean namesAnEntity(Field field) {
        return OWNED_BY_THE_RUNTIME.stream()
                .anyMatch(name ->
                        field.getGenericType()
                                .getTypeName()
                                .matches("(.*[<, .])?" + name + "([>,.].*)?"));
    }

    /** The fields of a class and of all its helpers in this package, short of the runtime. */
    private static Set<Field> fieldsUnder(Class<?> type) {
        var fields = new HashSet<Field>();
        collect(type, fields);
        return fields;
    }

    private static void collect(Class<?> type, Set<Field> fields) {
        for (var field : type.getDeclaredFields()) {
            var held = field.getType();
            if (fields.add(field)
                    && held != LiveEntityRuntime.class
                    && held.getPackageName().equals(type.getPackageName())) {
                collect(held, fields);
            }
        }
    }
}
