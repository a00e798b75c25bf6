// Walks a round of waypoints and hunts near each. It heals, keeps its buffs up, and loots by rule.
//     ./ispar run examples/Patrol.java [ROUNDS]

static final List<MapCoordinates> WAYPOINTS =
        List.of(
                new MapCoordinates(42.30, 33.65),
                new MapCoordinates(42.30, 33.50),
                new MapCoordinates(42.45, 33.55));
static final List<String> BUFFS = List.of("Strength Self I", "Armor Self I");
static final Predicate<ClientObject> PREY = Filters.monster().and(Filters.named("rat"));

// An item's armour level is known only once it has been appraised.
static final Predicate<ClientObject> WORTH_TAKING =
        Filters.type(ItemType.MONEY)
                .or(item -> item.value() >= 100)
                .or(Filters.property(IntProperty.ARMOR_LEVEL, level -> level >= 5));

void main(String[] args) {
    int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 1;
    try (var bot = Ispar.connect(Ispar.options().withReconnection())) {
        bot.on(CreatureKilled.class, kill -> IO.println(kill.text()));
        for (int round = 0; round < rounds; round++) {
            WAYPOINTS.forEach(waypoint -> visit(bot, waypoint));
        }
    }
}

void visit(Bot bot, MapCoordinates waypoint) {
    try {
        bot.goTo(waypoint).await();
        for (var prey : bot.world().within(15, PREY)) {
            rebuff(bot);
            loot(bot, fight(bot, prey));
        }
    } catch (ActionException failure) {
        IO.println("Leaving " + waypoint + ": " + failure.getMessage());
    } catch (ConnectionException failure) {
        if (!bot.waitUntil(WorldSnapshot::isInWorld, Duration.ofMinutes(10))) {
            throw failure;
        }
    }
}

void rebuff(Bot bot) {
    for (var name : BUFFS) {
        var spell = bot.spell(name).orElseThrow().id();
        if (bot.world().player().enchantments().stream()
                .noneMatch(buff -> buff.spell().equals(spell) && lasts(buff))) {
            bot.cast(spell).succeeds(); // After a fizzle, the next fight tries again.
        }
    }
}

boolean lasts(Enchantment buff) {
    return buff.timeLeft().map(left -> left.toMinutes() >= 2).orElse(true);
}

// Gives the corpse. A fight holds up other actions, so it is broken off to heal.
ClientObject fight(Bot bot, ClientObject prey) {
    while (true) {
        var fight = bot.kill(prey);
        bot.waitUntil(world -> fight.isDone() || isHurt(world), Duration.ofMinutes(2));
        if (fight.isDone() || !isHurt(bot.world())) {
            return fight.await();
        }
        fight.cancel();
        heal(bot);
    }
}

boolean isHurt(WorldSnapshot world) {
    return world.player().health().fraction() < 0.5;
}

void heal(Bot bot) {
    var potion = bot.inventory().stream().filter(Filters.named("health potion")).findFirst();
    potion.map(bot::use).orElseGet(() -> bot.cast("Heal Self I")).await();
}

void loot(Bot bot, ClientObject corpse) {
    for (var item : bot.open(corpse).await()) {
        var appraisal = bot.appraise(item);
        if (WORTH_TAKING.test(appraisal.succeeds() ? appraisal.await() : item)) {
            IO.println("Taking " + item.name());
            stack(bot, bot.pickUp(item).await());
        }
    }
    bot.closeContainer().await();
}

// Without this, little heaps of coins would soon fill the packs.
void stack(Bot bot, ClientObject item) {
    bot.inventory().stream()
            .filter(Filters.weenieClass(item.weenieClass()))
            .filter(other ->
                    !other.guid().equals(item.guid()) && other.stackSize() < other.maxStackSize())
            .findFirst()
            .ifPresent(other -> bot.merge(item, other).await());
}
