package org.lodestone.report.page;

import java.util.Base64;
import java.util.stream.IntStream;
import org.lodestone.image.Image;
import org.lodestone.io.output.Content;
import org.lodestone.io.output.PngWriter;
import org.lodestone.report.figure.HeatMap;
import org.lodestone.report.figure.Ink;

/** Pictures as {@code data:} addresses. */
public final class InlinePng {
    /** The palette entry for 0; there are as many shades on each side. */
    private static final int WHITE = 127;

    private InlinePng() {}

    public static String of(Image image) {
        return address(PngWriter.of(image));
    }

    /** One pixel a cell. */
    public static String of(HeatMap map) {
        double reach = map.reach();
        Image shades = Image.of(
                map.columns().size(),
                map.rows().size(),
                Byte.SIZE,
                (x, y) -> WHITE
                        + Math.clamp(Math.round(WHITE * map.values().get(y).get(x) / reach), -WHITE, WHITE));
        int[] palette = IntStream.rangeClosed(-WHITE, WHITE)
                .map(shade -> Ink.diverging((double) shade / WHITE).rgb())
                .toArray();
        return address(PngWriter.of(shades, palette));
    }

    private static String address(Content png) {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png.bytes());
    }
}
