package org.ispar.protocol.message;

/**
 * The queue of each opcode. A retail client hands a message to the part of itself that its queue
 * names.
 */
final class Queues {
    private static final int CONTROL = 2;
    private static final int WEENIE = 3;
    private static final int LOGIN = 4;
    private static final int DATABASE = 5;
    private static final int INTERFACE = 9;
    private static final int PHYSICS = 10;

    private Queues() {}

    static int of(Sender sender, int opcode) {
        return switch (opcode) {
            case 0xF7DE -> LOGIN;
            case 0xF7E2, 0xF7E3, 0xF7E4, 0xF7E5, 0xF7E6, 0xF7E7, 0xF7EA, 0xF7EB -> DATABASE;
            case 0xF619,
                    0xF625,
                    0xF745,
                    0xF746,
                    0xF747,
                    0xF748,
                    0xF749,
                    0xF74A,
                    0xF74B,
                    0xF74C,
                    0xF74E,
                    0xF750,
                    0xF751,
                    0xF754,
                    0xF755,
                    0xF7DB ->
                    PHYSICS;
            case 0xF6EA, 0xF7CC, 0xF7CD, 0xF7D9 -> CONTROL;
            case ActionMessage.OPCODE -> WEENIE;
            default -> sender == Sender.SERVER ? INTERFACE : LOGIN;
        };
    }
}
