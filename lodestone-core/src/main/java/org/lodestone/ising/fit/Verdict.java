package org.lodestone.ising.fit;

import java.util.function.Predicate;
import org.lodestone.ising.fit.Descent.Outlook;
import org.lodestone.ising.fit.Fit.Ending;

/**
 * Watches the last descent of a fit, and says when and why it should end. A small gain proves nothing without a ridge,
 * because a runaway also gains ever less. But near an optimum the parameters settle as the gain falls, where a
 * runaway's go on by the same distance for every factor of ten.
 */
final class Verdict implements Predicate<Outlook> {
    /** At the optimum, the next step promises less than this share of the objective. Newton's steps can do better. */
    private static final double GAIN = 2e-7;

    private static final double NEWTON_GAIN = 1e-10;

    /** Nor does it move any parameter by more than this. */
    private static final double MOVE = 5e-3;

    /** Without a ridge, no parameter may have drifted by more than this while the gain fell by this factor. */
    private static final double DRIFT = 0.05;

    private static final double FALL = 100;

    /** A parameter that goes on this far, once there is next to nothing to gain, has nothing to stop it. */
    private static final double ESCAPE = 0.5;

    /** A fit that is known to have no optimum is taken only this far. */
    private static final double HOPELESS_GAIN = 1e-5;

    private final Descent descent;
    private final boolean penalised;
    private final boolean hopeless;
    private final Predicate<double[]> excessive;
    private double gain;
    /** Where the gain first came within {@link #FALL} of its goal, and where it first fell below {@link #GAIN}. */
    private double[] milestone = {};

    private double[] flat = {};
    private Ending ending;

    /**
     * @param hopeless whether the samples prove that there is no optimum at this ridge
     * @param excessive whether some parameters are larger than the samples could show
     */
    Verdict(Descent descent, double ridge, boolean newton, boolean hopeless, Predicate<double[]> excessive) {
        this.descent = descent;
        this.penalised = ridge > 0;
        this.hopeless = hopeless;
        this.excessive = excessive;
        gain = newton ? NEWTON_GAIN : GAIN;
        ending = hopeless ? Ending.RUNAWAY : Ending.UNFINISHED;
    }

    @Override
    public boolean test(Outlook next) {
        double[] theta = descent.theta();
        if (flat.length == 0 && next.gain() < GAIN) {
            flat = theta;
        }
        if (!penalised
                && (excessive.test(theta)
                        || (flat.length > 0 && distance(theta, flat) > ESCAPE)
                        || (hopeless && next.gain() < HOPELESS_GAIN))) {
            ending = Ending.RUNAWAY;
            return true;
        }
        if (milestone.length == 0 && next.gain() < FALL * gain) {
            milestone = theta;
        }
        if (!(next.gain() < gain && next.move() < MOVE)) {
            return false;
        }
        if (penalised || distance(theta, milestone) < DRIFT) {
            ending = Ending.CONVERGED;
            return true;
        }
        milestone = theta;
        gain /= FALL;
        return false;
    }

    private static double distance(double[] a, double[] b) {
        return Vectors.largest(Vectors.plus(a, -1, b), a.length);
    }

    Ending ending() {
        return ending;
    }
}
