package org.lodestone.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lodestone.LodestoneException;

class SpinsTest {
    @Test
    void growsInAnyOrderAndPacksAcrossWords() {
        Spins spins = Spins.builder(70).up(2, 69).bits(0, 62, 0b1101, 4).build(4);

        assertThat(spins.samples()).isEqualTo(4);
        assertThat(spins.words()).containsExactly(1L << 62, 0b11, 0, 0, 0, 1L << 5, 0, 0);
        assertThat(spins.isUp(2, 69)).isTrue();
        assertThat(spins.isUp(0, 63)).isFalse();
    }

    @Test
    void spinsAreNamedByIndexUnlessNamesAreGiven() {
        Spins spins = Spins.builder(2).build(1);

        assertThat(spins.names()).containsExactly("0", "1");
        assertThat(spins.named(List.of("a", "b")).names()).containsExactly("a", "b");
    }

    @Test
    void refusesMoreThanAnArrayHolds() {
        assertThatThrownBy(() -> Spins.builder(640, 1L << 30)).isInstanceOf(LodestoneException.class);
    }
}
