package org.lodestone.patches.basins;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Tells two classes of input apart by linear filters. With one filter it is logistic regression. With several, their
 * rectified outputs are added with learned weights. It learns by stochastic gradient descent on the logistic loss, from
 * each class in turn.
 */
final class Perceptron {
    private static final int STEPS = 60_000;
    private static final float RATE = 0.1f;
    private static final float RATE1 = 0.5f;
    private static final float INITIAL_WEIGHT = 0.2f;

    private final float[][] filters;
    private final float[] weights;
    private final float[] outputs;
    private float bias;

    private Perceptron(int size, UniformRandomProvider random) {
        filters = new float[size][FilterKernels.LENGTH];
        weights = new float[size];
        outputs = new float[size];
        for (int k = 0; k < size; k++) {
            weights[k] = k % 2 == 0 ? 1 : -1;
            for (int i = 0; i < FilterKernels.LENGTH; i++) {
                filters[k][i] = random.nextFloat(-INITIAL_WEIGHT, INITIAL_WEIGHT);
            }
        }
    }

    static Perceptron train(int size, List<float[]> members, List<float[]> others, UniformRandomProvider random) {
        Perceptron perceptron = new Perceptron(size, random);
        for (int step = 0; step < STEPS; step += 2) {
            float rate = (size == 1 ? RATE1 : RATE) * (STEPS - step) / STEPS;
            perceptron.learn(members.get(random.nextInt(members.size())), 1, rate);
            perceptron.learn(others.get(random.nextInt(others.size())), 0, rate);
        }
        return perceptron;
    }

    /** The log odds that the input is a member, were both classes equally common. */
    float score(float[] input) {
        if (filters.length == 1) {
            return FilterKernels.dot(filters[0], input);
        }
        float sum = bias;
        for (int k = 0; k < filters.length; k++) {
            outputs[k] = Math.max(0, FilterKernels.dot(filters[k], input));
            sum += weights[k] * outputs[k];
        }
        return sum;
    }

    private void learn(float[] input, int target, float rate) {
        float step = rate * (target - 1 / (1 + (float) Math.exp(-score(input))));
        if (filters.length == 1) {
            FilterKernels.nudge(filters[0], step, input);
            return;
        }
        bias += step;
        for (int k = 0; k < filters.length; k++) {
            if (outputs[k] > 0) {
                FilterKernels.nudge(filters[k], step * weights[k], input);
            }
        }
    }
}
