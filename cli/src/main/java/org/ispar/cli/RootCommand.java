package org.ispar.cli;

import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** {@code ispar} itself, and the options that every subcommand inherits. */
@Command(
        name = "ispar",
        description = "A client for Asheron's Call.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar                               play in the practice world",
            "  ispar console --server HOST --account NAME",
            "  ispar run examples/Hunt.java",
            "  ispar replay samples/town.pcap",
            "  ispar help COMMAND"
        },
        versionProvider = RootCommand.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false)
final class RootCommand {
    @Option(
            names = "--help",
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = "--version",
            versionHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show the version.")
    boolean version;

    @Option(
            names = "--verbose",
            scope = ScopeType.INHERIT,
            description = "Say more, with a stack trace if something fails.")
    boolean verbose;

    boolean isVerbose() {
        return verbose;
    }

    static final class Version implements IVersionProvider {
        static String text() {
            return "ispar "
                    + Objects.requireNonNullElse(
                            Main.class.getPackage().getImplementationVersion(), "(not packaged)");
        }

        @Override
        public String[] getVersion() {
            return new String[] {text()};
        }
    }
}
