package org.ispar.core.value;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.ItemType;
import org.junit.jupiter.api.Test;

class NamedTest {
    @Test
    void aNumberWithANameGivesItsConstant() {
        assertThat(CombatMode.of(2)).isSameAs(CombatMode.MELEE).hasToString("MELEE");
        assertThat(Named.all(AttackHeight.class))
                .containsExactly(AttackHeight.HIGH, AttackHeight.MEDIUM, AttackHeight.LOW);
    }

    @Test
    void aNumberWithNoNameIsKept() {
        assertThat(CombatMode.of(-1)).isEqualTo(CombatMode.of(-1)).hasToString("4294967295");
        assertThat(CombatMode.of(-1).name()).isEmpty();
    }

    @Test
    void equalNumbersOfTwoKindsDiffer() {
        assertThat((Named) CombatMode.of(1)).isNotEqualTo(AttackHeight.of(1));
    }

    @Test
    void flagsCombineAndAreTested() {
        var both = DamageType.FIRE.with(DamageType.SLASH);

        assertThat(both.has(DamageType.FIRE)).isTrue();
        assertThat(both.has(DamageType.PHYSICAL)).isFalse();
        assertThat(both.hasAny(DamageType.PHYSICAL)).isTrue();
        assertThat(both.without(DamageType.PHYSICAL)).isSameAs(DamageType.FIRE);
    }

    @Test
    void flagsListEachBitEvenTheTopOneAndThoseWithNoName() {
        assertThat(ItemType.of(0x81000002)).hasToString("ARMOR|0x1000000|GAMEBOARD");
        assertThat(ItemType.NONE.names()).isEmpty();
    }
}
