package org.ispar.client.abilities;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ispar.client.Action;
import org.ispar.world.WorldSnapshot;

/**
 * Running an allegiance. Each method names the lowest {@link Office} that may call it; the monarch
 * may call all. A name is a character's whole name, online or not. Asking for what is so already
 * succeeds, but taking someone off a list that they are not on is refused.
 *
 * <p>The server answers all of these in plain text, and Ispar knows ACE's words.
 */
public interface AllegianceManagement {
    /** The levels of officer, lowest first. Each may do all that those below it may. */
    enum Office {
        /** May broadcast, set the message of the day and keep order in the room. */
        SPEAKER(1),
        /** May also appoint speakers, boot, ban and lock. */
        SENESCHAL(2),
        /** May also appoint any officer, name things, approve vassals and open the house. */
        CASTELLAN(3);

        private final int level;

        Office(int level) {
            this.level = level;
        }

        /** The game's number for it, from 1 to 3. */
        public int level() {
            return level;
        }
    }

    /** What the members may do at the monarch's villa or mansion. */
    enum HouseRights {
        /** Nothing. */
        NONE,
        /** They may enter. */
        GUEST,
        /** They may enter, and use its storage. */
        STORAGE
    }

    /** A member who holds an office. */
    interface Officer {
        /** The character's name. */
        String name();

        /**
         * What the allegiance calls the office: see {@link
         * AllegianceManagement#queryOfficerTitles}.
         */
        String title();
    }

    /** What the members are told when they log in. */
    interface MessageOfTheDay {
        /** The message. */
        String text();

        /** The rank and name of who set it. */
        String setBy();
    }

    /** Asks for the name that the allegiance has been given, if any. */
    Action<Optional<String>> queryName();

    /** Names the allegiance. It takes a castellan. */
    Action<WorldSnapshot> setName(String name);

    /** Takes its name away. It takes a castellan. */
    Action<WorldSnapshot> clearName();

    /** Asks for the message of the day, if there is one. */
    Action<Optional<MessageOfTheDay>> queryMotd();

    /** Sets the message of the day. It takes a speaker. */
    Action<WorldSnapshot> setMotd(String text);

    /** Takes the message of the day away. It takes a speaker. */
    Action<WorldSnapshot> clearMotd();

    /** Asks who the officers are. The monarch is not among them. */
    Action<List<Officer>> queryOfficers();

    /**
     * Gives a member an office, in place of any other. A seneschal may appoint speakers, and a
     * castellan anyone.
     */
    Action<WorldSnapshot> setOfficer(String name, Office office);

    /** Takes a member's office away. A seneschal may remove speakers, and a castellan anyone. */
    Action<WorldSnapshot> removeOfficer(String name);

    /** Takes every office away. Only the monarch may. */
    Action<WorldSnapshot> clearOfficers();

    /** Asks what each office is called. */
    Action<Map<Office, String>> queryOfficerTitles();

    /** Sets what an office is called. It takes a castellan. */
    Action<WorldSnapshot> setOfficerTitle(Office office, String title);

    /** Gives the offices their usual titles back. It takes a castellan. */
    Action<WorldSnapshot> clearOfficerTitles();

    /**
     * Puts a member out, with all who are sworn below it. Only a new oath undoes that. It takes a
     * seneschal.
     */
    Action<WorldSnapshot> boot(String name);

    /**
     * As {@link #boot}, for every character of that member's account. ACE boots only the one that
     * is named.
     */
    Action<WorldSnapshot> bootAccount(String name);

    /** Asks who is banned. */
    Action<List<String>> queryBans();

    /**
     * Bars a character from swearing in, and {@linkplain #boot boots} it if it is a member. It
     * takes a seneschal.
     */
    Action<WorldSnapshot> ban(String name);

    /** Lifts a ban. It takes a seneschal. */
    Action<WorldSnapshot> unban(String name);

    /** Asks whether the allegiance is locked. */
    Action<Boolean> queryLocked();

    /**
     * Sets whether only {@linkplain #approveVassal approved vassals} may swear in. It takes a
     * seneschal.
     */
    Action<WorldSnapshot> setLocked(boolean locked);

    /** Locks it if it is unlocked, and the reverse. The result is whether it is locked now. */
    Action<Boolean> toggleLock();

    /** Asks who may swear in despite the lock. */
    Action<List<String>> queryApprovedVassals();

    /** Lets a character who is in no allegiance swear in despite the lock. It takes a castellan. */
    Action<WorldSnapshot> approveVassal(String name);

    /** Withdraws every such approval. It takes a seneschal. */
    Action<WorldSnapshot> clearApprovedVassals();

    /**
     * Keeps a member from hearing and speaking in the allegiance's room for five minutes. It takes
     * a speaker.
     */
    Action<WorldSnapshot> gag(String name);

    /** Ends a gag early. It takes a speaker. */
    Action<WorldSnapshot> ungag(String name);

    /**
     * Puts a member out of the allegiance's room, and tells it the reason, which may be empty. No
     * request undoes that. It takes a speaker.
     */
    Action<WorldSnapshot> kickFromChat(String name, String reason);

    /** Asks what the members may do at the monarch's villa or mansion. It takes a castellan. */
    Action<HouseRights> queryHouseRights();

    /**
     * Sets whether they may enter it. Closing it closes the storage too, and puts them out. It
     * takes a castellan.
     */
    Action<WorldSnapshot> setHouseOpen(boolean open);

    /**
     * Sets whether they may use its storage. Opening that opens the house too. It takes a
     * castellan.
     */
    Action<WorldSnapshot> setStorageOpen(boolean open);
}
