package org.ispar.commands.appraisal;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.ispar.commands.text.Tone;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.value.Named;
import org.ispar.world.objects.Appraisal;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.PropertySet;

/** The facts about one thing, as they are gathered. A property that was never told adds none. */
final class FactList {
    private final List<Fact> gathered = new ArrayList<>();
    private final PropertySet told;
    private final Set<Named> buffed;
    private final Set<Named> debuffed;

    FactList(ClientObject thing, PropertySet told) {
        this.told = told;
        buffed = thing.appraisal().map(Appraisal::buffed).orElse(Set.of());
        debuffed = thing.appraisal().map(Appraisal::debuffed).orElse(Set.of());
    }

    PropertySet told() {
        return told;
    }

    /** 0 if it was never told. */
    int number(IntProperty key) {
        return told.get(key).orElse(0);
    }

    boolean is(BoolProperty key) {
        return told.get(key).orElse(false);
    }

    boolean isEnchanted(Named key) {
        return buffed.contains(key) || debuffed.contains(key);
    }

    List<Fact> list() {
        return List.copyOf(gathered);
    }

    void add(Fact fact) {
        gathered.add(fact);
    }

    /** It is marked if a spell has changed one of the values that it comes from. */
    void add(String label, String text, Named... from) {
        if (Stream.of(from).anyMatch(debuffed::contains)) {
            add(new Fact(label, text + " (debuffed)", Tone.BAD, ""));
        } else if (Stream.of(from).anyMatch(buffed::contains)) {
            add(new Fact(label, text + " (buffed)", Tone.GOOD, ""));
        } else {
            add(new Fact(label, text, Tone.PLAIN, ""));
        }
    }

    void addIf(boolean holds, String label, String text) {
        if (holds) {
            add(label, text);
        }
    }

    void add(String label, IntProperty key) {
        told.get(key).ifPresent(value -> add(label, Figures.whole(value), key));
    }

    void add(String label, StringProperty key) {
        told.get(key).filter(text -> !text.isBlank()).ifPresent(text -> add(label, text.strip()));
    }

    void addUnlessZero(String label, IntProperty key, IntFunction<String> wording) {
        if (number(key) != 0) {
            add(label, wording.apply(number(key)), key);
        }
    }

    /** Nothing is said of the value that has no effect, unless a spell made it so. */
    void addUnless(
            double neutral, String label, FloatProperty key, DoubleFunction<String> wording) {
        told.get(key)
                .ifPresent(value -> {
                    if (value != neutral || isEnchanted(key)) {
                        add(label, wording.apply(value), key);
                    }
                });
    }

    void addProse(String text) {
        text.strip().lines().forEach(line -> add("", line));
    }
}
