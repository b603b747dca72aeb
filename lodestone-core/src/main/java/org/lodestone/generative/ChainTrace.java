package org.lodestone.generative;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.lodestone.stats.ChainMean;

/**
 * The course of some chains: the energy and the magnetisation, per spin, at evenly spaced sweeps.
 *
 * @param sweepsApart how many sweeps lie between two values
 */
public record ChainTrace(List<double[]> energies, List<double[]> magnetizations, int sweepsApart)
        implements Serializable {
    /** Of so many chains and steps, all 0 until they are set. */
    public static ChainTrace blank(int chains, int steps, int sweepsApart) {
        Supplier<List<double[]>> series =
                () -> Stream.generate(() -> new double[steps]).limit(chains).toList();
        return new ChainTrace(series.get(), series.get(), sweepsApart);
    }

    public void set(int chain, int step, double energy, double magnetization) {
        energies.get(chain)[step] = energy;
        magnetizations.get(chain)[step] = magnetization;
    }

    public int chains() {
        return energies.size();
    }

    public int steps() {
        return energies.getFirst().length;
    }

    public ChainMean energy() {
        return ChainMean.of(energies);
    }

    public ChainMean magnetization() {
        return ChainMean.of(magnetizations);
    }

    /** Chains that reverse all their spins at once agree on the magnetisation even where they are stuck apart. */
    public ChainMean absMagnetization() {
        return ChainMean.of(magnetizations.stream()
                .map(chain -> Arrays.stream(chain).map(Math::abs).toArray())
                .toList());
    }

    private List<ChainMean> all() {
        return List.of(energy(), magnetization(), absMagnetization());
    }

    /** The longest autocorrelation time of the three, in steps. */
    public double tau() {
        return all().stream().mapToDouble(ChainMean::tau).max().orElseThrow();
    }

    /** The worst verdict of the three. */
    public ChainMean.Verdict verdict() {
        return Collections.max(all().stream().map(ChainMean::verdict).toList());
    }

    public boolean hasMixed() {
        return verdict().compareTo(ChainMean.Verdict.CONSTANT) <= 0;
    }
}
