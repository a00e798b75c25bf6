package org.ispar.practice.truth;

import java.util.LinkedHashSet;
import java.util.Set;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.space.Position;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Template;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.chat.ErrorNotice;
import org.ispar.protocol.message.chat.ErrorNoticeWithText;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.chat.TransientString;
import org.jspecify.annotations.Nullable;

/**
 * A character. It lasts as long as the server does, and is in the world while a client plays it.
 */
public final class ServerPlayer extends Creature {
    private static final int BURDEN_PER_STRENGTH = 150;

    /** Nobody lifts more than this many times their capacity. */
    private static final int MAX_LOAD = 3;

    private final CharacterStats stats;
    private final Set<SpellId> spellbook = new LinkedHashSet<>();
    private final SavedOptions savedOptions = new SavedOptions();
    private final Set<Thing> known = new LinkedHashSet<>();
    private final Set<Thing> offered = new LinkedHashSet<>();
    private Position lifestone;
    private Position lastSeen;
    private @Nullable ClientLink client;
    private @Nullable Thing viewing;
    private @Nullable ServerPlayer patron;
    private @Nullable ServerPlayer partner;
    private int visits;
    private int tasks;
    private int village;
    private boolean hidden;

    ServerPlayer(ObjectGuid guid, Template template, CharacterStats stats, Position start) {
        super(guid, template);
        this.stats = stats;
        lifestone = start;
        lastSeen = start;
        // Stored now, so that a higher maximum later leaves each vital where it was.
        CharacterStats.VITALS.forEach(vital -> change(vital, 0));
    }

    public CharacterStats stats() {
        return stats;
    }

    public Set<SpellId> spellbook() {
        return spellbook;
    }

    public SavedOptions savedOptions() {
        return savedOptions;
    }

    public boolean hasOption(CharacterOption option) {
        return savedOptions.switches().isOn(option);
    }

    /** The things in the world that its client has been told of and not yet forgotten. */
    public Set<Thing> known() {
        return known;
    }

    /** Whom it has a trade open with. */
    public @Nullable ServerPlayer partner() {
        return partner;
    }

    public void setPartner(@Nullable ServerPlayer partner) {
        this.partner = partner;
    }

    /** What it has put up in an open trade. */
    public Set<Thing> offered() {
        return offered;
    }

    /** Whether a thing, or anything in it, is up for trade. */
    public boolean isTrading(Thing item) {
        return !offered.isEmpty() && item.withAllItHolds().anyMatch(offered::contains);
    }

    public boolean owns(Thing item) {
        return !equals(item) && equals(item.root());
    }

    @Override
    public int level() {
        return stats.level();
    }

    @Override
    public int maximum(Vital vital) {
        return Math.round(stats.base(vital) * vitae());
    }

    /** What its deaths multiply its vitals and skills by, up to 1. */
    public float vitae() {
        return enchantments().stream()
                .filter(on -> on.spell() == PracticeSpell.VITAE)
                .map(ActiveSpell::amount)
                .findFirst()
                .orElse(1f);
    }

    public int attribute(Attribute attribute) {
        int bonus =
                attribute.equals(Attribute.STRENGTH)
                        ? enchantedBy(PracticeSpell.STRENGTH_SELF)
                                + enchantedBy(PracticeSpell.WEAKNESS_OTHER)
                        : 0;
        return stats.base(attribute)
                + (attribute.equals(Attribute.QUICKNESS)
                        ? enchantedBy(PracticeSpell.QUICKNESS_SELF)
                        : bonus);
    }

    public boolean canLift(long burden) {
        return burden() + burden <= (long) MAX_LOAD * capacity();
    }

    /** How many times faster than the base speed it runs. */
    public float runRate() {
        float load = Math.clamp(2 - (float) burden() / capacity(), 0, 1);
        float skill = (stats.base(Skill.RUN) + enchantedBy(PracticeSpell.QUICKNESS_SELF)) * vitae();
        return (load * 11 * skill / (skill + 200) + 4) / 4;
    }

    public int coins() {
        return contents()
                .filter(item -> item.kind() == Kind.COINS)
                .mapToInt(Thing::stackSize)
                .sum();
    }

    public Position lifestone() {
        return lifestone;
    }

    public void setLifestone(Position lifestone) {
        this.lifestone = lifestone;
    }

    /** Where it enters the world next. */
    public Position lastSeen() {
        return lastSeen;
    }

    /** Which copy of the starting landblock is its own; 0 is the original. */
    public int village() {
        return village;
    }

    public void setVillage(int village) {
        this.village = village;
    }

    /** The chest or corpse that it has open. */
    public @Nullable Thing viewing() {
        return viewing;
    }

    public void setViewing(@Nullable Thing viewing) {
        this.viewing = viewing;
    }

    public @Nullable ServerPlayer patron() {
        return patron;
    }

    public void setPatron(@Nullable ServerPlayer patron) {
        this.patron = patron;
    }

    /** The head of its allegiance; itself if it has no patron. */
    public ServerPlayer monarch() {
        var top = this;
        while (top.patron != null) {
            top = top.patron;
        }
        return top;
    }

    /** From entering or teleporting until its client says that it has arrived. */
    public boolean isHidden() {
        return hidden;
    }

    public void setHidden(boolean hidden) {
        this.hidden = hidden;
    }

    public boolean isBusy() {
        return tasks > 0 || !isAlive();
    }

    public void beginTask() {
        tasks++;
    }

    public void endTask() {
        tasks--;
    }

    public boolean isOnline() {
        return client != null;
    }

    /** How often it has entered the world. */
    public int visits() {
        return visits;
    }

    public void connect(ClientLink client) {
        this.client = client;
        visits++;
        tasks = 0;
        hidden = true;
        withAllItHolds().forEach(thing -> thing.counters().restart(0));
        counters().restart(visits);
    }

    public void disconnect(Position at) {
        client = null;
        lastSeen = at;
    }

    public void send(ServerMessage message) {
        send(Messages.encode(message), MessageType.of(message).queue());
    }

    public void send(byte[] message, int queue) {
        if (client != null) {
            client.send(message, queue);
        }
    }

    public void tell(GameEvent event) {
        if (client != null) {
            client.tell(guid(), event);
        }
    }

    /** A line in the chat window. */
    public void hear(String text, ChatType type) {
        send(new SystemChat(text, type));
    }

    /** A line that shows for a moment. */
    public void warn(String text) {
        tell(new TransientString(text));
    }

    public void warn(WeenieError error) {
        tell(new ErrorNotice(error));
    }

    public void warn(WeenieError error, String rule) {
        tell(new ErrorNoticeWithText(error, rule));
    }

    private int capacity() {
        return BURDEN_PER_STRENGTH * Math.max(1, attribute(Attribute.STRENGTH));
    }
}
