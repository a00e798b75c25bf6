// Writes all that a character has to a new CSV file.
//     ./ispar run examples/Mule.java [FILE]

void main(String[] args) throws IOException {
    var file = Path.of(args.length > 0 ? args[0] : "inventory.csv");
    try (var bot = Ispar.connect()) {
        var things =
                Stream.concat(bot.world().equipment().stream(), bot.inventory().stream()).toList();
        things.forEach(thing -> bot.appraise(thing).succeeds());

        var world = bot.world();
        // The byte-order mark tells Excel that this is UTF-8.
        var csv = new StringBuilder("\uFEFFguid,name,where,count,value,armor,inscription\r\n");
        things.forEach(
                thing -> world.object(thing.guid()).ifPresent(now -> csv.append(row(world, now))));
        Files.writeString(file, csv, StandardOpenOption.CREATE_NEW);
        IO.println("Wrote " + things.size() + " things to " + file);
    }
}

String row(WorldSnapshot world, ClientObject thing) {
    var where = thing.container().flatMap(world::object).map(ClientObject::name).orElse("equipped");
    return String.join(
                    ",",
                    text(thing.guid().toString()),
                    text(thing.name()),
                    text(where),
                    Integer.toString(thing.stackSize()),
                    Integer.toString(thing.value()),
                    Integer.toString(thing.get(IntProperty.ARMOR_LEVEL).orElse(0)),
                    text(thing.get(StringProperty.INSCRIPTION).orElse("")))
            + "\r\n";
}

// Other players write inscriptions, and a spreadsheet runs a cell that starts like a formula.
// Where the separator is a semicolon, a cell may also start after one, or after a line break.
String text(String value) {
    var harmless = value.replaceAll("(^|[;\t\r\n])(?=[\\s\"]*[=+\\-@])", "$1'");
    return '"' + harmless.replace("\"", "\"\"") + '"';
}
