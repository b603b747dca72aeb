package org.lodestone.lattice;

import java.util.Locale;

/** Evenly spaced values of one parameter of a model, from one end to the other. */
public record Scan(Parameter parameter, double from, double to, int points) {
    /** What a scan can vary. */
    public enum Parameter {
        J1,
        J2,
        J3,
        J4,
        FIELD,
        /** It divides every coupling and the field. */
        TEMPERATURE;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public double value(int point) {
        return (from * (points - 1 - point) + to * point) / (points - 1);
    }

    /** The model with the parameter at any value, whether one of the points or not. */
    public Couplings at(Couplings model, double value) {
        return parameter == Parameter.TEMPERATURE
                ? model.times(1 / value)
                : new Couplings(
                        parameter == Parameter.J1 ? value : model.j1(),
                        parameter == Parameter.J2 ? value : model.j2(),
                        parameter == Parameter.J3 ? value : model.j3(),
                        parameter == Parameter.J4 ? value : model.j4(),
                        parameter == Parameter.FIELD ? value : model.field());
    }

    /** Such as {@code j1=0.3:0.5:11}. */
    @Override
    public String toString() {
        return parameter.key() + "=" + from + ":" + to + ":" + points;
    }
}
