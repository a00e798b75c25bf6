package org.ispar.dat.verify;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.ispar.core.identity.DataId;
import org.ispar.dat.container.FileKind;

/** Passes on the findings about one record, each once. */
final class RecordReport {
    private final FileKind file;
    private final DataId id;
    private final Consumer<Finding> findings;
    private final Set<Finding> reported = new HashSet<>();

    RecordReport(FileKind file, DataId id, Consumer<Finding> findings) {
        this.file = file;
        this.id = id;
        this.findings = findings;
    }

    void bad(String rule, String cause) {
        tell(new Finding(file, id, true, rule, cause));
    }

    void warn(String rule, String cause) {
        tell(new Finding(file, id, false, rule, cause));
    }

    boolean isBad() {
        return reported.stream().anyMatch(Finding::isBad);
    }

    private void tell(Finding finding) {
        if (reported.add(finding)) {
            findings.accept(finding);
        }
    }
}
