package org.lodestone.report.section.patches;

import java.util.Comparator;
import java.util.Optional;
import org.lodestone.patches.Patches;
import org.lodestone.patches.count.PatternCounts;
import org.lodestone.patches.count.Shape;
import org.lodestone.report.figure.Caption;
import org.lodestone.report.figure.Thermostat;

/** The temperature slider. */
final class ThermostatFigure {
    private ThermostatFigure() {}

    /** On the largest shape whose patterns are each counted. */
    static Optional<Thermostat> of(Patches patches) {
        return patches.counts().stream()
                .max(Comparator.comparingInt(PatternCounts::states))
                .map(ThermostatFigure::of);
    }

    private static Thermostat of(PatternCounts patterns) {
        float[] counts = new float[patterns.states()];
        for (int code = 0; code < counts.length; code++) {
            counts[code] = (float) patterns.count(code);
        }
        Shape shape = patterns.shape();
        return new Thermostat(
                new Caption(
                        Shapes.name(shape) + " patches at any temperature",
                        "T = 1 is the images' own distribution. Cooling leaves only the most common patterns, and"
                                + " heating makes all that were seen equally likely. The patches are a fair sample at"
                                + " that temperature, from the most probable to the least.",
                        "heat"),
                shape.rows(),
                shape.columns(),
                counts);
    }
}
