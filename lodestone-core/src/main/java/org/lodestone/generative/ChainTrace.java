package org.lodestone.generative;

import java.io.Serializable;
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

    /** The longer autocorrelation time of the two, in steps. */
    public double tau() {
        return Math.max(energy().tau(), magnetization().tau());
    }

    /** The worse verdict of the two. */
    public ChainMean.Verdict verdict() {
        return Collections.max(List.of(energy().verdict(), magnetization().verdict()));
    }

    public boolean hasMixed() {
        return verdict().compareTo(ChainMean.Verdict.CONSTANT) <= 0;
    }
}
