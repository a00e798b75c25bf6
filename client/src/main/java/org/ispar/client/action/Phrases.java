package org.ispar.client.action;

import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ispar.core.identity.PlayerNames;
import org.ispar.core.terms.WeenieError;

/** Recognises remarks by their code or their words. Each subject lists the server's own. */
public final class Phrases {
    private Phrases() {}

    public static Predicate<Remark> codes(WeenieError... codes) {
        var known = Set.of(codes);
        return remark -> known.contains(remark.error());
    }

    /** Each pattern is a regular expression for how a notice or a line of chat begins. */
    public static Predicate<Remark> words(String... patterns) {
        var any = Pattern.compile(String.join("|", patterns));
        return remark ->
                remark.kind() != Remark.Kind.ERROR && any.matcher(remark.text()).lookingAt();
    }

    /** The pattern for a character's name, with or without an administrator's {@code +}. */
    public static String name(String name) {
        return "\\+?" + Pattern.quote(PlayerNames.withoutStaffSign(name));
    }
}
