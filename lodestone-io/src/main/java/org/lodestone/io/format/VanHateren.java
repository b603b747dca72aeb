package org.lodestone.io.format;

import org.lodestone.io.array.Element;
import org.lodestone.io.pixels.Orientation;
import org.lodestone.io.pixels.Page;
import org.lodestone.io.pixels.SampleType;
import org.lodestone.io.source.FormatException;
import org.lodestone.io.source.Source;

/** The {@code .iml} and {@code .imc} files of van Hateren and van der Schaaf (1998): big-endian, with no header. */
public final class VanHateren {
    private static final int STORED_WIDTH = 1536;
    private static final int HEIGHT = 1024;

    /** The length of every file. */
    public static final int BYTES = Short.BYTES * STORED_WIDTH * HEIGHT;

    /** The columns at each side that the camera did not deliver. */
    private static final int FILLER = 2;

    private static final SampleType TYPE = SampleType.unsigned(15, 1, false);

    private VanHateren() {}

    static Page page(Source source) throws FormatException {
        Strided rows = new Strided(source, Short.BYTES * FILLER, Element.UINT16, true, STORED_WIDTH, 1, 1);
        return Page.of(STORED_WIDTH - 2 * FILLER, HEIGHT, TYPE, Orientation.UPRIGHT, rows);
    }
}
