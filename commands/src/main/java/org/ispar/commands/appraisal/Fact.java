package org.ispar.commands.appraisal;

import org.ispar.commands.text.Tone;

/**
 * One thing that an appraisal says. Its texts may be a server's, and are not yet escaped.
 *
 * @param label shared by the facts of one list; empty for a line of prose
 * @param tone good for what is buffed, and bad for what is debuffed or not met; the text says so
 *     too
 * @param note more about it, such as what a spell does; often empty
 */
public record Fact(String label, String text, Tone tone, String note) {
    public boolean isProse() {
        return label.isEmpty();
    }
}
