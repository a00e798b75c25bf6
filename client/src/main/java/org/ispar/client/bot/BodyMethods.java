package org.ispar.client.bot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ispar.client.Action;
import org.ispar.client.Loot;
import org.ispar.client.Recall;
import org.ispar.client.Spell;
import org.ispar.client.SpellFamily;
import org.ispar.client.abilities.Combat;
import org.ispar.client.abilities.Equipment;
import org.ispar.client.abilities.Inspection;
import org.ispar.client.abilities.Interaction;
import org.ispar.client.abilities.Inventory;
import org.ispar.client.abilities.Magic;
import org.ispar.client.abilities.MoveKey;
import org.ispar.client.abilities.Movement;
import org.ispar.client.abilities.Recalls;
import org.ispar.client.abilities.Shopping;
import org.ispar.client.abilities.Shortcuts;
import org.ispar.core.identity.SpellId;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.SpellbookFilter;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;

/**
 * The bot's methods for what its body does, each passed to its subject. A new subject gets one
 * accessor instead.
 */
interface BodyMethods
        extends Movement,
                Inspection,
                Inventory,
                Equipment,
                Interaction,
                Shortcuts,
                Combat,
                Magic,
                Shopping,
                Recalls {
    BotSubjects subjects();

    @Override
    default Action<WorldSnapshot> goTo(ClientObject object) {
        return subjects().movement.goTo(object);
    }

    @Override
    default Action<WorldSnapshot> goTo(Position place) {
        return subjects().movement.goTo(place);
    }

    @Override
    default Action<WorldSnapshot> goTo(MapCoordinates place) {
        return subjects().movement.goTo(place);
    }

    @Override
    default Action<WorldSnapshot> follow(ClientObject leader) {
        return subjects().movement.follow(leader);
    }

    @Override
    default Action<WorldSnapshot> face(double heading) {
        return subjects().movement.face(heading);
    }

    @Override
    default Action<WorldSnapshot> face(ClientObject object) {
        return subjects().movement.face(object);
    }

    @Override
    default Action<WorldSnapshot> jump(double power) {
        return subjects().movement.jump(power);
    }

    @Override
    default Action<WorldSnapshot> steer(Set<MoveKey> keys) {
        return subjects().movement.steer(keys);
    }

    @Override
    default Action<WorldSnapshot> stop() {
        return subjects().movement.stop();
    }

    @Override
    default ClientObject self() {
        return subjects().inspection.self();
    }

    @Override
    default Action<ClientObject> select(ClientObject thing) {
        return subjects().inspection.select(thing);
    }

    @Override
    default Action<WorldSnapshot> deselect() {
        return subjects().inspection.deselect();
    }

    @Override
    default Action<ClientObject> appraise(ClientObject thing) {
        return subjects().inspection.appraise(thing);
    }

    @Override
    default Action<ClientObject> pickUp(ClientObject item) {
        return subjects().items.pickUp(item);
    }

    @Override
    default Action<ClientObject> drop(ClientObject item) {
        return subjects().items.drop(item);
    }

    @Override
    default Action<ClientObject> drop(ClientObject stack, int count) {
        return subjects().items.drop(stack, count);
    }

    @Override
    default Action<WorldSnapshot> give(ClientObject item, ClientObject receiver) {
        return subjects().items.give(item, receiver);
    }

    @Override
    default Action<WorldSnapshot> give(ClientObject stack, int count, ClientObject receiver) {
        return subjects().items.give(stack, count, receiver);
    }

    @Override
    default Action<ClientObject> move(ClientObject item, ClientObject container) {
        return subjects().items.move(item, container);
    }

    @Override
    default Action<ClientObject> move(ClientObject item, ClientObject container, int slot) {
        return subjects().items.move(item, container, slot);
    }

    @Override
    default Action<ClientObject> split(ClientObject stack, int count) {
        return subjects().items.split(stack, count);
    }

    @Override
    default Action<ClientObject> split(ClientObject stack, int count, ClientObject container) {
        return subjects().items.split(stack, count, container);
    }

    @Override
    default Action<ClientObject> merge(ClientObject source, ClientObject target) {
        return subjects().items.merge(source, target);
    }

    @Override
    default Action<ClientObject> merge(ClientObject source, int count, ClientObject target) {
        return subjects().items.merge(source, count, target);
    }

    @Override
    default Action<List<ClientObject>> salvage(List<ClientObject> items) {
        return subjects().items.salvage(items);
    }

    @Override
    default Action<ClientObject> wield(ClientObject item) {
        return subjects().equipment.wield(item);
    }

    @Override
    default Action<ClientObject> wield(ClientObject item, EquipMask location) {
        return subjects().equipment.wield(item, location);
    }

    @Override
    default Action<ClientObject> wield(ClientObject stack, int count) {
        return subjects().equipment.wield(stack, count);
    }

    @Override
    default Action<ClientObject> unwield(ClientObject item) {
        return subjects().equipment.unwield(item);
    }

    @Override
    default Action<WorldSnapshot> use(ClientObject thing) {
        return subjects().uses.use(thing);
    }

    @Override
    default Action<WorldSnapshot> useOn(ClientObject tool, ClientObject target) {
        return subjects().tools.useOn(tool, target);
    }

    @Override
    default Action<List<ClientObject>> open(ClientObject container) {
        return subjects().containers.open(container);
    }

    @Override
    default Action<List<ClientObject>> loot(ClientObject container) {
        return subjects().items.loot(container);
    }

    @Override
    default Action<Loot> takeAll(ClientObject container) {
        return subjects().items.takeAll(container);
    }

    @Override
    default Action<WorldSnapshot> closeContainer() {
        return subjects().containers.closeContainer();
    }

    @Override
    default Action<WorldSnapshot> addShortcut(int slot, ClientObject item) {
        return subjects().shortcuts.addShortcut(slot, item);
    }

    @Override
    default Action<WorldSnapshot> removeShortcut(int slot) {
        return subjects().shortcuts.removeShortcut(slot);
    }

    @Override
    default Action<WorldSnapshot> useShortcut(int slot) {
        return subjects().shortcuts.useShortcut(slot);
    }

    @Override
    default Action<WorldSnapshot> addToSpellBar(int bar, int position, SpellId spell) {
        return subjects().shortcuts.addToSpellBar(bar, position, spell);
    }

    @Override
    default Action<WorldSnapshot> removeFromSpellBar(int bar, SpellId spell) {
        return subjects().shortcuts.removeFromSpellBar(bar, spell);
    }

    @Override
    default Action<WorldSnapshot> setCombatMode(CombatMode mode) {
        return subjects().combat.setCombatMode(mode);
    }

    @Override
    default CombatMode suitableCombatMode() {
        return subjects().combat.suitableCombatMode();
    }

    @Override
    default Action<WorldSnapshot> attack(ClientObject target) {
        return subjects().combat.attack(target);
    }

    @Override
    default Action<WorldSnapshot> attack(ClientObject target, AttackHeight height, double power) {
        return subjects().combat.attack(target, height, power);
    }

    @Override
    default Action<ClientObject> kill(ClientObject target) {
        return subjects().combat.kill(target);
    }

    @Override
    default Action<ClientObject> kill(ClientObject target, AttackHeight height, double power) {
        return subjects().combat.kill(target, height, power);
    }

    @Override
    default Action<ClientObject> kill(ClientObject target, Spell spell) {
        return subjects().combat.kill(target, spell);
    }

    @Override
    default List<Spell> spells() {
        return subjects().magic.spells();
    }

    @Override
    default Optional<Spell> spell(SpellId id) {
        return subjects().magic.spell(id);
    }

    @Override
    default Optional<Spell> spell(String name) {
        return subjects().magic.spell(name);
    }

    @Override
    default Optional<SpellFamily> spellFamily(String name) {
        return subjects().magic.spellFamily(name);
    }

    @Override
    default Optional<Spell> bestSpell(SpellFamily family) {
        return subjects().magic.bestSpell(family);
    }

    @Override
    default Optional<Spell> bestSpell(SpellFamily family, double leastChance) {
        return subjects().magic.bestSpell(family, leastChance);
    }

    @Override
    default Optional<Spell> bestSpell(String family) {
        return subjects().magic.bestSpell(family);
    }

    @Override
    default boolean hasLineOfSight(ClientObject thing) {
        return subjects().combat.hasLineOfSight(thing);
    }

    @Override
    default Action<WorldSnapshot> goIntoRange(Spell spell, ClientObject target) {
        return subjects().magic.goIntoRange(spell, target);
    }

    @Override
    default Action<WorldSnapshot> forgetSpell(SpellId spell) {
        return subjects().magic.forgetSpell(spell);
    }

    @Override
    default Action<WorldSnapshot> setSpellbookFilter(SpellbookFilter filter) {
        return subjects().magic.setSpellbookFilter(filter);
    }

    @Override
    default Action<WorldSnapshot> cast(SpellId spell) {
        return subjects().magic.cast(spell);
    }

    @Override
    default Action<WorldSnapshot> cast(SpellId spell, ClientObject target) {
        return subjects().magic.cast(spell, target);
    }

    @Override
    default Action<WorldSnapshot> cast(String spell) {
        return subjects().magic.cast(spell);
    }

    @Override
    default Action<WorldSnapshot> cast(String spell, ClientObject target) {
        return subjects().magic.cast(spell, target);
    }

    @Override
    default Action<Shop> openShop(ClientObject vendor) {
        return subjects().vendors.openShop(vendor);
    }

    @Override
    default Action<List<ClientObject>> buy(Shop.Ware ware, int count) {
        return subjects().vendors.buy(ware, count);
    }

    @Override
    default Action<List<ClientObject>> buy(Map<Shop.Ware, Integer> order) {
        return subjects().vendors.buy(order);
    }

    @Override
    default long funds(Shop shop) {
        return subjects().vendors.funds(shop);
    }

    @Override
    default Action<Long> sell(ClientObject item) {
        return subjects().vendors.sell(item);
    }

    @Override
    default Action<Long> sell(List<ClientObject> items) {
        return subjects().vendors.sell(items);
    }

    @Override
    default Action<WorldSnapshot> recall() {
        return subjects().recalls.recall();
    }

    @Override
    default Action<WorldSnapshot> recall(Recall place) {
        return subjects().recalls.recall(place);
    }

    @Override
    default Action<WorldSnapshot> die() {
        return subjects().recalls.die();
    }
}
