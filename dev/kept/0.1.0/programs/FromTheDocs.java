// The fragments of bots.md, object-model.md, actions.md, movement.md, social.md and captures.md, put in one program.

void main(String[] args) throws IOException {
    try (var bot = Ispar.connect()) {
        look(bot);
        hunt(bot);
        walk(bot);
        deal(bot);
    }
    try (var replay = Replay.builder(Path.of(args[0]))
            .onEvent((session, event) -> event.toString())
            .open()) {
        replay.seek(Duration.ofSeconds(20));
        WorldSnapshot world = replay.sessions().getFirst().world();
        replay.playToEnd();
    }
}

void look(Bot bot) {
    var world = bot.world();
    var rats = world.within(20, Filters.monster().and(Filters.named("rat")));
    var armour = world.objects(Filters.property(IntProperty.ARMOR_LEVEL, level -> level >= 200));
    var weapon = world.equipped(EquipMask.ANY_HAND);
    boolean hurt = world.player().health().fraction() < 0.5;
    bot.on(ChatHeard.class, chat -> IO.println(chat.senderName().orElse("The server") + ": " + chat.text()));
}

void hunt(Bot bot) {
    var rat = bot.world().nearest(Filters.monster().and(Filters.named("rat"))).orElseThrow();
    bot.on(rat.guid(), event -> event.toString());
    var fight = bot.kill(rat);
    bot.waitUntil(world -> fight.isDone() || world.player().health().fraction() < 0.4, Duration.ofMinutes(2));
    fight.cancel();
    var corpse = fight.await();
    for (var item : bot.open(corpse).await()) {
        if (bot.appraise(item).await().value() >= 100) {
            bot.pickUp(item).await();
        }
    }
    var loot = bot.world().contents(corpse.guid()).items().stream().filter(item -> item.value() > 500);
}

void walk(Bot bot) {
    bot.goTo(bot.world().nearest(Filters.named("Strongbox")).orElseThrow()).await();
    bot.goTo(MapCoordinates.parse("42.1N 33.6E")).await();
    bot.steer(Set.of(MoveKey.FORWARD, MoveKey.TURN_LEFT));
    bot.jump(1).await();
    bot.stop();
}

void deal(Bot bot) {
    bot.on(ConfirmationAsked.class, asked -> bot.answer(asked.confirmation(), true));
    bot.on(TradeChanged.class, change -> change.after()
            .filter(trade -> trade.isAcceptedByPartner() && !trade.isAccepted())
            .ifPresent(_ -> bot.acceptTrade()));
    bot.tell("Traveller", "Your mule is ready.").await();
}
