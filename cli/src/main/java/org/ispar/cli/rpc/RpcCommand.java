package org.ispar.cli.rpc;

import java.util.concurrent.Callable;
import org.ispar.cli.connect.ConnectionFlags;
import org.ispar.cli.connect.Connector;
import org.ispar.cli.io.OnInterrupt;
import org.ispar.cli.io.Streams;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.builtin.ExpectCommands;
import org.ispar.commands.hunting.HuntCommands;
import org.ispar.commands.line.Interpreter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code ispar rpc}. */
@Command(
        description = {
            "Play from a program in any language: JSON-RPC 2.0 on standard input and output, one message a line.",
            "Each console command is a method, and params is the list of its words. subscribe starts events, and $/cancelRequest cancels."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  echo '{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"where\"}' | ispar rpc",
            "  python3 examples/rpc.py ./ispar rpc",
            "  node examples/rpc.mjs ./ispar rpc --server 127.0.0.1 --account me"
        })
public final class RpcCommand implements Callable<Integer> {
    private final Streams streams;

    @Mixin final ConnectionFlags connection = new ConnectionFlags();

    public RpcCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        var options = connection.toOptions(streams);
        try (var output = new RpcOutput(streams);
                var connector = new Connector(streams);
                var bot = connector.open(options.withoutEntering());
                var _ = new OnInterrupt(bot::close)) {
            var inventories = connector.inventoryKeeper(bot, options);
            var interpreter = new Interpreter(bot, BuiltIns.topics(inventories));
            ExpectCommands.addTo(interpreter);
            var events = new EventFeed(output, streams);
            HuntCommands.addTo(interpreter, options, events::printed);
            var _ = bot.onAny(events::wants, events);
            connector.enterIfAble(bot, options);
            bot.beforeClosing(inventories.start());
            bot.beforeClosing(connector.startPlugins(interpreter, options, events::printed)::close);
            new RpcServer(new RpcMethods(bot, interpreter, events), output, streams).serve();
        }
        return 0;
    }
}
