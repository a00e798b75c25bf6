package org.ispar.commands.line;

import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.value.Named;
import org.ispar.world.Filters;
import org.ispar.world.objects.Appraisal;
import org.ispar.world.objects.ClientObject;

/** Tells whether one thing would do as well as another, as far as the client knows. */
final class Interchangeability {
    /** These depend only on a stack's size or place. */
    private static final Set<Named> IGNORED_PROPERTIES =
            Set.of(
                    IntProperty.STACK_SIZE,
                    IntProperty.VALUE,
                    IntProperty.ENCUMBRANCE_VAL,
                    IntProperty.CURRENT_WIELDED_LOCATION,
                    IntProperty.PLACEMENT_POSITION,
                    GuidProperty.CONTAINER,
                    GuidProperty.WIELDER);

    private Interchangeability() {}

    static boolean areAlike(ClientObject one, ClientObject other) {
        if (one.guid().equals(other.guid())) {
            return true;
        }
        return !hasContents(one)
                && one.weenieClass().equals(other.weenieClass())
                && one.flags().equals(other.flags())
                && one.workmanship().equals(other.workmanship())
                && (long) one.value() * other.stackSize() == (long) other.value() * one.stackSize()
                && haveSameProperties(one, other);
    }

    /** Two packs or two books may look the same, and hold different things. */
    private static boolean hasContents(ClientObject thing) {
        return Filters.container().test(thing) || thing.flags().has(ObjectFlags.BOOK);
    }

    private static boolean haveSameProperties(ClientObject one, ClientObject other) {
        boolean areAppraised = Filters.appraised().test(one) && Filters.appraised().test(other);
        if (areAppraised
                && !one.appraisal()
                        .map(Appraisal::spells)
                        .equals(other.appraisal().map(Appraisal::spells))) {
            return false;
        }
        var ones = one.properties();
        var others = other.properties();
        return Stream.concat(ones.keySet().stream(), others.keySet().stream())
                .filter(key -> !IGNORED_PROPERTIES.contains(key))
                .filter(key -> !Objects.equals(ones.get(key), others.get(key)))
                .allMatch(key ->
                        !areAppraised
                                && ones.containsKey(key) != others.containsKey(key)
                                && (isFromAppraisal(one, key) || isFromAppraisal(other, key)));
    }

    /** Appraising one of two apples doesn't make them differ. */
    private static boolean isFromAppraisal(ClientObject thing, Named key) {
        return thing.appraisal().filter(told -> told.properties().containsKey(key)).isPresent();
    }
}
