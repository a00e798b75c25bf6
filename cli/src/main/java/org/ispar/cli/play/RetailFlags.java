package org.ispar.cli.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The retail client's flags, which launchers pass. They are taken off the command line before it is
 * parsed, since the parser's errors quote what they don't understand, and here that could be a
 * password.
 *
 * @param rest the other arguments, with {@code --server} and {@code --account} for those that were
 *     taken
 */
public record RetailFlags(List<String> rest, @Nullable String password) {
    private static final Set<String> NAMES = Set.of("-a", "-v", "-h", "-p", "-rodat");

    /** Whether an argument is one of them. */
    public static boolean isOne(String argument) {
        return NAMES.contains(argument);
    }

    /**
     * Takes them from some arguments.
     *
     * @throws IllegalArgumentException if one has no value; the message quotes nothing else
     */
    public static RetailFlags takeFrom(List<String> arguments) {
        var rest = new ArrayList<String>();
        var values = new HashMap<String, String>();
        for (var next = arguments.iterator(); next.hasNext(); ) {
            var argument = next.next();
            if (!isOne(argument)) {
                rest.add(argument);
            } else if (next.hasNext()) {
                values.put(argument, next.next());
            } else {
                throw new IllegalArgumentException(argument + " needs a value");
            }
        }
        var password = values.get("-v");
        var account = values.get("-a");
        if (account != null) {
            int colon = password == null ? account.indexOf(':') : -1;
            password = colon < 0 ? password : account.substring(colon + 1);
            rest.add("--account=" + (colon < 0 ? account : account.substring(0, colon)));
        }
        if (values.containsKey("-h")) {
            rest.add(
                    "--server="
                            + values.get("-h")
                            + (values.containsKey("-p") ? ":" + values.get("-p") : ""));
        } else if (values.containsKey("-p")) {
            throw new IllegalArgumentException("-p needs -h HOST");
        } else if (password != null
                && rest.stream()
                        .noneMatch(word ->
                                word.startsWith("--server")
                                        || word.startsWith("--profile")
                                        || word.startsWith("--replay"))) {
            // A launcher quotes nothing, so a quote in the password swallows the host.
            throw new IllegalArgumentException(
                    "a password needs -h HOST. One with a quote or a space can't come from a launcher");
        }
        return new RetailFlags(rest, password);
    }

    @Override
    public String toString() {
        return "the retail client's flags";
    }
}
