package org.lodestone.ising.fit;

import org.lodestone.ising.Samples;
import org.lodestone.study.Workers;

/** What a fit minimises, as a mean over samples. f_i is the local field of spin i. */
public enum Method {
    /** Minimum probability flow (Sohl-Dickstein, Battaglino and DeWeese): Σ_i exp(−σ_i f_i). */
    MPF,
    /** −Σ_i ln P(σ_i | the rest) = Σ_i ln(1 + exp(−2 σ_i f_i)). */
    PSEUDOLIKELIHOOD,
    /** −ln P(σ), by enumerating every state of up to {@link #MAX_EXACT_SPINS} spins. */
    EXACT;

    public static final int MAX_EXACT_SPINS = 20;

    /** The loss on some samples, without a penalty, for a {@link Descent} of your own or to score other parameters. */
    public Objective objective(Samples samples, Parameters parameters, Workers workers) {
        Limits.check(samples.layout(), samples.size(), this);
        return this == EXACT ? ExactLoss.of(samples, parameters) : LocalLoss.of(samples, 1, parameters, this, workers);
    }
}
