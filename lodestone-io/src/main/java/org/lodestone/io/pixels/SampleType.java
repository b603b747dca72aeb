package org.lodestone.io.pixels;

import java.io.Serializable;
import org.lodestone.io.array.Element;

/**
 * What the samples of an image are.
 *
 * @param name in a user's words, such as "16-bit RGB"
 * @param bands the samples in a pixel, alpha included
 * @param colour whether the first three are red, green and blue
 * @param white the largest value of unsigned data of up to 16 bits; 0 for data that declares no depth
 */
public record SampleType(String name, int bands, boolean colour, int white, Fidelity fidelity) implements Serializable {
    /** What is known to stand between the light and the values. */
    public enum Fidelity {
        UNKNOWN,
        GAMMA_CODED,
        /** Gamma-coded as well. */
        LOSSY
    }

    /** Colour of 8 bits is taken to be gamma-coded, as it nearly always is. */
    public static SampleType unsigned(int depth, int bands, boolean colour) {
        return new SampleType(
                depth + "-bit " + (colour ? "RGB" : "grey"),
                bands,
                colour,
                (1 << depth) - 1,
                colour && depth == Byte.SIZE ? Fidelity.GAMMA_CODED : Fidelity.UNKNOWN);
    }

    public static SampleType undeclared(String name, int bands, boolean colour) {
        return new SampleType(name + (colour ? " RGB" : ""), bands, colour, 0, Fidelity.UNKNOWN);
    }

    public static SampleType of(Element element, int bands, boolean colour) {
        return element.depth() > 0
                ? unsigned(element.depth(), bands, colour)
                : undeclared(element.toString(), bands, colour);
    }

    /** The declared depth, or 0. */
    public int depth() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(white);
    }

    public SampleType with(Fidelity known) {
        return new SampleType(name, bands, colour, white, known);
    }

    public SampleType named(String other) {
        return new SampleType(other, bands, colour, white, fidelity);
    }
}
