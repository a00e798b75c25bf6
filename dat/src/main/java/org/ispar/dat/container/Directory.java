package org.ispar.dat.container;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.ispar.core.identity.DataId;
import org.jspecify.annotations.Nullable;

/** The B-tree of a file's records. It keeps nothing: a look-up reads the few nodes on its way. */
final class Directory {
    /** Retail's 805,000 cells take four levels, and all 2³² ids would take seven. */
    private static final int MAX_DEPTH = 32;

    private final BlockChains chains;
    private final long root;

    Directory(BlockChains chains, long root) {
        this.chains = chains;
        this.root = root;
    }

    /** Fails if no look-up could work. */
    void checkRoot() throws Damage {
        Node.read(chains, root);
    }

    @Nullable DirectoryEntry find(DataId id) throws Damage {
        long offset = root;
        for (int depth = 0; depth < MAX_DEPTH; depth++) {
            var node = Node.read(chains, offset);
            int index = node.ceiling(id);
            if (index < node.count() && node.id(index) == id.value()) {
                return node.entry(index);
            }
            if (node.isLeaf()) {
                return null;
            }
            offset = node.branch(index);
        }
        throw loop();
    }

    /** Visits every entry in order of id. */
    void forEach(Consumer<DirectoryEntry> action) throws Damage {
        walk(root, 0, new HashSet<>(), action);
    }

    private void walk(long offset, int depth, Set<Long> seen, Consumer<DirectoryEntry> action)
            throws Damage {
        if (depth == MAX_DEPTH || !seen.add(offset)) {
            throw loop();
        }
        var node = Node.read(chains, offset);
        for (int i = 0; i <= node.count(); i++) {
            if (!node.isLeaf()) {
                walk(node.branch(i), depth + 1, seen, action);
            }
            if (i < node.count()) {
                action.accept(node.entry(i));
            }
        }
    }

    private static Damage loop() {
        return new Damage("its tree has a loop");
    }
}
