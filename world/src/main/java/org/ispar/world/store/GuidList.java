package org.ispar.world.store;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.RandomAccess;
import java.util.function.Consumer;
import org.ispar.core.identity.ObjectGuid;
import org.jspecify.annotations.Nullable;

/** A short immutable list of guids, at four bytes each. A change copies it once. */
public final class GuidList extends AbstractList<ObjectGuid> implements RandomAccess {
    public static final GuidList EMPTY = new GuidList(new int[0]);

    private final int[] guids;

    private GuidList(int[] guids) {
        this.guids = guids;
    }

    public static GuidList copyOf(Collection<ObjectGuid> source) {
        var guids = new int[source.size()];
        int next = 0;
        for (var guid : source) {
            guids[next++] = guid.value();
        }
        return new GuidList(guids);
    }

    @Override
    public ObjectGuid get(int index) {
        return new ObjectGuid(guids[index]);
    }

    @Override
    public int size() {
        return guids.length;
    }

    @Override
    public void forEach(Consumer<? super ObjectGuid> action) {
        for (int guid : guids) {
            action.accept(new ObjectGuid(guid));
        }
    }

    @Override
    public int indexOf(@Nullable Object wanted) {
        if (wanted instanceof ObjectGuid guid) {
            for (int i = 0; i < guids.length; i++) {
                if (guids[i] == guid.value()) {
                    return i;
                }
            }
        }
        return -1;
    }

    @Override
    public boolean contains(@Nullable Object wanted) {
        return indexOf(wanted) >= 0;
    }

    /** This list with a guid inserted at an index, or at the end if the list has no such index. */
    public GuidList with(int index, ObjectGuid guid) {
        int at = index < 0 ? guids.length : Math.min(index, guids.length);
        var longer = Arrays.copyOf(guids, guids.length + 1);
        System.arraycopy(guids, at, longer, at + 1, guids.length - at);
        longer[at] = guid.value();
        return new GuidList(longer);
    }

    public GuidList without(ObjectGuid guid) {
        int at = indexOf(guid);
        if (at < 0) {
            return this;
        }
        var shorter = Arrays.copyOf(guids, guids.length - 1);
        System.arraycopy(guids, at + 1, shorter, at, shorter.length - at);
        return new GuidList(shorter);
    }
}
