package org.ispar.core.wire.terms;

import org.ispar.core.value.Named;

/** Why the server refused an account or a character. */
public final class CharacterError extends Named {
    public static final CharacterError ACCOUNT_IN_USE = new CharacterError(1);
    public static final CharacterError ACCOUNT_LOGIN = new CharacterError(3);
    public static final CharacterError SERVER_CRASH_1 = new CharacterError(4);
    public static final CharacterError LOGOFF = new CharacterError(5);
    public static final CharacterError DELETE = new CharacterError(6);
    public static final CharacterError SERVER_CRASH_2 = new CharacterError(8);
    public static final CharacterError ACCOUNT_INVALID = new CharacterError(9);
    public static final CharacterError ACCOUNT_DOESNT_EXIST = new CharacterError(10);
    public static final CharacterError ENTER_GAME_GENERIC = new CharacterError(11);
    public static final CharacterError ENTER_GAME_STRESS_ACCOUNT = new CharacterError(12);
    public static final CharacterError ENTER_GAME_CHARACTER_IN_WORLD = new CharacterError(13);
    public static final CharacterError ENTER_GAME_PLAYER_ACCOUNT_MISSING = new CharacterError(14);
    public static final CharacterError ENTER_GAME_CHARACTER_NOT_OWNED = new CharacterError(15);
    public static final CharacterError ENTER_GAME_CHARACTER_IN_WORLD_SERVER =
            new CharacterError(16);
    public static final CharacterError ENTER_GAME_OLD_CHARACTER = new CharacterError(17);
    public static final CharacterError ENTER_GAME_CORRUPT_CHARACTER = new CharacterError(18);
    public static final CharacterError ENTER_GAME_START_SERVER_DOWN = new CharacterError(19);
    public static final CharacterError ENTER_GAME_COULDNT_PLACE_CHARACTER = new CharacterError(20);
    public static final CharacterError SERVER_FULL = new CharacterError(21);
    public static final CharacterError ENTER_GAME_CHARACTER_LOCKED = new CharacterError(23);
    public static final CharacterError SUBSCRIPTION_EXPIRED = new CharacterError(24);

    private CharacterError(int value) {
        super(value);
    }

    /** The error with this number, named or not. */
    public static CharacterError of(int value) {
        return canonical(new CharacterError(value));
    }

    /** What the error means, as one short sentence in English. The wording may change. */
    public String sentence() {
        return Sentences.of(this, "");
    }
}
