package org.ispar.core.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.stream.Stream;
import org.ispar.core.identity.EntityId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdentityIndependenceTest {
    @ParameterizedTest
    @ValueSource(classes = {ContentId.class, WowGuid.class, ServerEntryId.class})
    void anIdentityInheritsNothingAndExposesNoPlaceNorOtherIdentity(Class<?> identity) {
        assertThat(identity.getSuperclass()).isIn(Object.class, Record.class);
        assertThat(identity.getInterfaces()).isSubsetOf(Comparable.class);
        assertThat(
                        typesNamedBy(identity)
                                .filter(type -> !type.getPackageName().startsWith("java.")))
                .isSubsetOf(identity, Parsed.class);
    }

    @Test
    void anEntityIdIsABareInterfaceOverAClassThatIsAsIndependent() {
        var made = new EntityIds().next().getClass();

        assertThat(EntityId.class.getInterfaces()).isEmpty();
        assertThat(typesNamedBy(EntityId.class)).isEmpty();
        assertThat(made.getSuperclass()).isEqualTo(Object.class);
        assertThat(made.getInterfaces()).containsExactly(EntityId.class);
        assertThat(typesNamedBy(made)).allMatch(type -> type.getPackageName().startsWith("java."));
    }

    private static Stream<Class<?>> typesNamedBy(Class<?> type) {
        var parameters =
                Stream.<Executable[]>of(type.getDeclaredMethods(), type.getDeclaredConstructors())
                        .flatMap(Arrays::stream)
                        .flatMap(member -> Arrays.stream(member.getParameterTypes()));
        var results = Arrays.stream(type.getDeclaredMethods()).map(Method::getReturnType);
        var fields = Arrays.stream(type.getDeclaredFields()).map(Field::getType);
        return Stream.concat(parameters, Stream.concat(results, fields));
    }
}
