// Stands where it is, and casts spells on whoever asks by a tell.
//     ./ispar run examples/BuffBot.java [MINUTES]

static final Map<String, List<String>> MENU =
        Map.of(
                "buff",
                List.of("Strength Other I", "Armor Other I"),
                "heal",
                List.of("Heal Other I"));

void main(String[] args) {
    int minutes = args.length > 0 ? Integer.parseInt(args[0]) : 60;
    try (var bot = Ispar.connect(Ispar.options().withReconnection())) {
        // A listener hears one event at a time, so customers are served in order.
        bot.on(
                ChatHeard.class,
                chat -> {
                    if (chat.kind() == ChatHeard.Kind.TELL && !chat.isOwn()) {
                        serve(bot, chat);
                    }
                });
        IO.println(bot.world().player().name() + " is open for " + minutes + " minutes.");
        bot.sleep(Duration.ofMinutes(minutes));
    }
}

void serve(Bot bot, ChatHeard tell) {
    var order = tell.text().strip().toLowerCase(Locale.ROOT);
    // Two bots that answer everything would talk to each other for ever.
    if (MENU.containsKey(order) || order.equals("help")) {
        bot.tell(tell.senderName().orElseThrow(), answer(bot, tell, order));
    }
}

String answer(Bot bot, ChatHeard tell, String order) {
    if (!MENU.containsKey(order)) {
        return "Tell me one of: " + String.join(", ", new TreeSet<>(MENU.keySet()));
    }
    var world = bot.world();
    var customer = tell.sender().flatMap(world::object).filter(Filters.within(world, 10));
    if (customer.isEmpty()) {
        return "Come closer, and ask again.";
    }
    try {
        for (var spell : MENU.get(order)) {
            bot.cast(spell, customer.get()).await();
        }
        return "All done.";
    } catch (ActionException failure) {
        return "Sorry: " + failure.getMessage();
    }
}
