package org.ispar.world.player.state;

import java.util.List;
import java.util.Objects;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.magic.AddToSpellBar;
import org.ispar.protocol.message.magic.RemoveFromSpellBar;
import org.ispar.protocol.message.player.AddShortcut;
import org.ispar.protocol.message.player.ConfirmationResponse;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.RemoveShortcut;
import org.ispar.protocol.message.player.SetOption;
import org.ispar.protocol.message.player.SetOptions;
import org.ispar.protocol.message.property.PropertyChange;
import org.ispar.world.objects.table.ObjectIndex;
import org.ispar.world.turn.ChangeContext;

/** The one way in to the player's state, for the server's messages and the client's own. */
@SuppressWarnings("ReferenceEquality") // A version that has not changed is the same instance.
public final class PlayerController {
    private final CurrentPlayer player;
    private final ToolbarController toolbar;
    private final MagicController magic;
    private final CompanyController company;
    private final DealingsController dealings;
    private ObjectGuid lastUsed = ObjectGuid.NONE;

    public PlayerController(CurrentPlayer player, ToolbarController toolbar, ChangeContext turn) {
        this.player = player;
        this.toolbar = toolbar;
        magic = new MagicController(player, turn);
        company = new CompanyController(player);
        dealings = new DealingsController(player, turn);
    }

    public void describe(PlayerDescription description) {
        var options = description.options();
        player.set(player.get().with(Abilities.of(description.qualities())));
        set(preferences().with(options));
        toolbar.bindAll(Objects.requireNonNullElse(options.shortcuts(), List.of()));
        magic.describe(description.qualities());
    }

    /** Takes an update of the player whose stamp has been accepted. */
    public void apply(PropertyChange change) {
        var abilities = Abilities.changed(player.get().abilities(), change);
        if (abilities != player.get().abilities()) {
            player.set(player.get().with(abilities));
        }
    }

    /** Applies an event; false if it isn't about the player's state. */
    public boolean apply(GameEvent event) {
        return magic.apply(event) || company.apply(event) || dealings.apply(event);
    }

    /** Follows what the client itself sends, where the server gives no answer. */
    public void applyOwn(GameAction action) {
        switch (action) {
            case AddShortcut add -> toolbar.bind(add.shortcut().slot(), add.shortcut().guid());
            case RemoveShortcut remove -> toolbar.bind(remove.slot(), ObjectGuid.NONE);
            case SetOption option ->
                    set(
                            preferences()
                                    .with(
                                            preferences()
                                                    .switches()
                                                    .with(option.option(), option.on())));
            // Shortcuts and spell bars have actions of their own, and ACE ignores those sent here.
            case SetOptions all -> set(preferences().with(all.options().switches()));
            case AddToSpellBar add ->
                    set(preferences().withSpell(add.bar(), add.slot(), add.spell()));
            case RemoveFromSpellBar remove ->
                    set(preferences().withoutSpell(remove.bar(), remove.spell()));
            case ConfirmationResponse answer -> dealings.settle(answer.type(), answer.context());
            case Use use -> lastUsed = use.object();
            default -> {}
        }
    }

    /**
     * A container's contents were listed. The server also lists the packs that the player has or is
     * about to be given, and those within a chest; none of them is the open container.
     */
    public void viewed(ObjectGuid container, ObjectIndex index) {
        boolean isThere = index.described(container) != null || container.equals(lastUsed);
        if (isThere
                && index.placeOf(container).holder().isNone()
                && !container.equals(player.get().guid())) {
            dealings.openContainer(container);
        }
    }

    public void teleported() {
        dealings.closeShop();
    }

    /** A whole message has added, changed, moved or removed an object. */
    public void objectChanged(ObjectGuid guid, ObjectIndex index) {
        toolbar.objectChanged(guid);
        dealings.objectChanged(guid, index);
        if (guid.equals(player.get().selection()) && index.described(guid) == null) {
            player.set(player.get().selecting(ObjectGuid.NONE));
        }
    }

    private PlayerSettings preferences() {
        return player.get().preferences();
    }

    private void set(PlayerSettings preferences) {
        player.set(player.get().with(preferences));
    }
}
