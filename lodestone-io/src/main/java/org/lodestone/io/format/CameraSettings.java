package org.lodestone.io.format;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lodestone.io.pixels.Page;
import org.lodestone.io.pixels.SampleType;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;
import org.lodestone.io.source.Source;

/**
 * The van Hateren database's {@code camerasettings.txt}: for each image, the factor from pixel values to cd/m², and the
 * offset that was added to its deblurred version to keep it positive.
 */
public final class CameraSettings {
    private static final Pattern NAME = Pattern.compile("(?is).*imk(\\d{5})[^/]*");
    private static final Pattern NUMBERS = Pattern.compile("\\d{1,5}(\\s+(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?)+");

    private final Map<Integer, Double> factors = new HashMap<>();
    private final Map<Integer, Double> offsets = new HashMap<>();

    private CameraSettings() {}

    public static CameraSettings read(Source source) throws IOException {
        CameraSettings settings = new CameraSettings();
        try (Bytes bytes = source.open()) {
            BufferedReader lines = bytes.reader();
            boolean inOffsets = false;
            for (String line; (line = lines.readLine()) != null; ) {
                inOffsets |= line.strip().equals("IMC OFFSET LIST");
                String[] cells = line.strip().split("\\s+", -1);
                if (cells.length == (inOffsets ? 2 : 5)
                        && NUMBERS.matcher(line.strip()).matches()) {
                    (inOffsets ? settings.offsets : settings.factors)
                            .put(Integer.valueOf(cells[0]), Double.valueOf(cells[cells.length - 1]));
                }
            }
        }
        if (settings.factors.isEmpty()) {
            throw new FormatException("it has no rows of image number, ISO, aperture, shutter and factor");
        }
        return settings;
    }

    /** The page in cd/m². The image's number comes from its file's name. */
    public Page luminance(String name, Page page) throws FormatException {
        Matcher number = NAME.matcher(name);
        Double factor = number.matches() ? factors.get(Integer.valueOf(number.group(1))) : null;
        if (factor == null) {
            throw new FormatException(
                    "--luminance has no factor for it. Its name must hold a listed number, as imk00001.iml does");
        }
        double offset =
                Format.extension(name).equals("imc") ? offsets.getOrDefault(Integer.valueOf(number.group(1)), 0.0) : 0;
        return page.scaled(SampleType.undeclared("luminance", 1, false), factor, -factor * offset);
    }
}
