package org.ispar.cli.io;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The terminal's line that holds a progress bar. The bar gives way to any other text there. */
final class BarLine {
    private final PrintStream terminal;
    private final List<Neighbour> neighbours = new ArrayList<>();
    private int drawnWidth;

    BarLine(OutputStream terminal) {
        this.terminal = new PrintStream(terminal, true, StandardCharsets.UTF_8);
    }

    /** A stream that may lead to the same terminal. That is asked only once there is a bar. */
    synchronized OutputStream beside(OutputStream out, BooleanSupplier isOnTerminal) {
        neighbours.add(new Neighbour(out, isOnTerminal));
        return neighbours.getLast();
    }

    synchronized void open() {
        neighbours.forEach(each -> each.sharesLine = each.isOnTerminal.getAsBoolean());
    }

    /** Does nothing while the line holds the start of other text. */
    synchronized void draw(String bar) {
        if (neighbours.stream().noneMatch(each -> each.sharesLine && each.isInMidLine)) {
            terminal.print("\r" + bar);
            drawnWidth = Math.max(drawnWidth, bar.length());
        }
    }

    synchronized void close() {
        erase();
        neighbours.forEach(each -> each.sharesLine = false);
    }

    private void erase() {
        if (drawnWidth > 0) {
            terminal.print("\r" + " ".repeat(drawnWidth) + "\r");
            drawnWidth = 0;
        }
    }

    private final class Neighbour extends FilterOutputStream {
        private final BooleanSupplier isOnTerminal;
        private volatile boolean sharesLine;
        private volatile boolean isInMidLine;

        Neighbour(OutputStream out, BooleanSupplier isOnTerminal) {
            super(out);
            this.isOnTerminal = isOnTerminal;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        /** A pipe takes no lock, since it may block for as long as its reader likes. */
        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (!sharesLine) {
                pass(bytes, offset, length);
                return;
            }
            synchronized (BarLine.this) {
                erase();
                pass(bytes, offset, length);
            }
        }

        private void pass(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
            if (length > 0) {
                isInMidLine = bytes[offset + length - 1] != '\n';
            }
        }
    }
}
