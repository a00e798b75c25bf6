class Greeter implements Plugin {
    public void start(PluginContext context) {
        context.command("greet NAME", "Say hello to someone.", words -> {
            context.bot().say("Hello, " + String.join(" ", words) + "!").await();
            return "Greeted.";
        });
    }
}
