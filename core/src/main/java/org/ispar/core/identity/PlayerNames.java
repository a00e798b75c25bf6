package org.ispar.core.identity;

/** Servers put a plus before the names of their staff, but not in every message. */
public final class PlayerNames {
    private PlayerNames() {}

    /** The name as others type it. */
    public static String withoutStaffSign(String name) {
        var stripped = name.strip();
        return stripped.startsWith("+") ? stripped.substring(1) : stripped;
    }

    /** Whether two names are one player's, in any case and with or without the plus. */
    public static boolean areSame(String one, String other) {
        return withoutStaffSign(one).equalsIgnoreCase(withoutStaffSign(other));
    }
}
