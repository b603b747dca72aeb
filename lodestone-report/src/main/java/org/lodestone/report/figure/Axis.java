package org.lodestone.report.figure;

/** One axis of a plot. An end that is NaN follows the data. Points that a logarithmic axis cannot show are left out. */
public record Axis(String label, boolean logarithmic, double min, double max) {
    public Axis {
        label = Caption.capitalised(label);
    }

    public static Axis linear(String label) {
        return new Axis(label, false, Double.NaN, Double.NaN);
    }

    public static Axis log(String label) {
        return new Axis(label, true, Double.NaN, Double.NaN);
    }

    public boolean canShow(double value) {
        return Double.isFinite(value) && (!logarithmic || value > 0);
    }

    public Axis between(double least, double most) {
        return new Axis(label, logarithmic, least, most);
    }
}
