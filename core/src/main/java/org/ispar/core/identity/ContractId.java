package org.ispar.core.identity;

/**
 * A row of the game's contract table.
 *
 * @param value the contract's number
 */
public record ContractId(int value) implements Comparable<ContractId> {
    @Override
    public int compareTo(ContractId other) {
        return Integer.compareUnsigned(value, other.value);
    }

    @Override
    public String toString() {
        return Integer.toUnsignedString(value);
    }
}
