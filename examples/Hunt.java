// A first bot: it kills the nearest monster and takes what it drops.
//     ./ispar run examples/Hunt.java

void main() {
    try (var bot = Ispar.connect()) {
        var rat = bot.world().nearest(Filters.monster()).orElseThrow();
        var corpse = bot.kill(rat).await();
        IO.println("Killed " + rat.name());
        for (var item : bot.open(corpse).await()) {
            bot.pickUp(item).await();
            IO.println("Took " + item.name());
        }
        bot.say("Now carrying " + bot.inventory().size() + " things");
    }
}
