// A plugin that counts each character's kills. It adds the command "kills", and a panel.
// Copy this file into the plugin folder: see docs/plugins.md.

class KillCounter implements Plugin {
    private static final String KILLS = "kills";

    @Override
    public void start(PluginContext context) {
        context.bot()
                .on(
                        CreatureKilled.class,
                        _ -> {
                            int kills = kills(context) + 1;
                            context.settings().put(KILLS, Integer.toString(kills));
                            context.print("That makes " + kills + ".");
                        });

        context.command(
                "kills [reset]",
                "Tell this character's kills, or start again.",
                words -> {
                    if (words.equals(List.of("reset"))) {
                        context.settings().remove(KILLS);
                    } else if (!words.isEmpty()) {
                        throw new IllegalArgumentException("Type kills, or kills reset.");
                    }
                    return "Kills: " + kills(context);
                });

        context.panel(
                "Kills",
                panel -> {
                    var world = context.bot().world();
                    if (world.isInWorld()) {
                        panel.text("Kills: " + kills(context));
                        panel.bar("Health", world.player().health().fraction());
                        panel.button("Reset", () -> context.settings().remove(KILLS));
                    }
                });
    }

    private static int kills(PluginContext context) {
        return context.settings().get(KILLS).map(Integer::parseInt).orElse(0);
    }
}
