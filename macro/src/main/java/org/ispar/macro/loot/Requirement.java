package org.ispar.macro.loot;

import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One condition of a rule.
 *
 * @param type its number in the file
 * @param test whether an appraised thing meets it
 * @param outlook what can be said before the appraisal
 */
record Requirement(
        int type, String words, Predicate<JudgedItem> test, Function<JudgedItem, Outlook> outlook) {
    enum Outlook {
        HOLDS,
        FAILS,
        OPEN
    }

    /** One that no appraisal changes. */
    static Requirement decided(int type, String words, Predicate<JudgedItem> test) {
        return new Requirement(
                type, words, test, item -> test.test(item) ? Outlook.HOLDS : Outlook.FAILS);
    }

    /** One that needs the appraisal of some things, and that no other thing meets. */
    static Requirement openFor(
            Predicate<JudgedItem> candidates, int type, String words, Predicate<JudgedItem> test) {
        return new Requirement(
                type, words, test, item -> candidates.test(item) ? Outlook.OPEN : Outlook.FAILS);
    }

    static Requirement open(int type, String words, Predicate<JudgedItem> test) {
        return openFor(_ -> true, type, words, test);
    }

    static Requirement on(DecalKey<?> key, int type, String words, Predicate<JudgedItem> test) {
        var whole = key.name() + " " + words;
        return key.isInCreation() ? decided(type, whole, test) : open(type, whole, test);
    }
}
