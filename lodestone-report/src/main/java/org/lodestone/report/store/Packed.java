package org.lodestone.report.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.Deflater;
import java.util.zip.InflaterInputStream;

/** Bulk data as text: little-endian, deflated, in Base64. The page's script unpacks the same. */
public final class Packed {
    private Packed() {}

    public static String of(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream(bytes.length / 2);
        try (Deflater deflater = new Deflater(Deflater.BEST_SPEED)) {
            deflater.setInput(bytes);
            deflater.finish();
            byte[] buffer = new byte[1 << 16];
            while (!deflater.finished()) {
                packed.write(buffer, 0, deflater.deflate(buffer));
            }
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    static String of(short[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(values);
        return of(bytes.array());
    }

    static String of(float[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return of(bytes.array());
    }

    static short[] shorts(String text, int count) {
        ByteBuffer bytes = unpack(text, Math.multiplyExact(count, Short.BYTES));
        short[] values = new short[count];
        bytes.asShortBuffer().get(values);
        return values;
    }

    static float[] floats(String text, int count) {
        ByteBuffer bytes = unpack(text, Math.multiplyExact(count, Float.BYTES));
        float[] values = new float[count];
        bytes.asFloatBuffer().get(values);
        return values;
    }

    private static ByteBuffer unpack(String text, int length) {
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(text)))) {
            byte[] bytes = in.readNBytes(length);
            if (bytes.length < length || in.read() >= 0) {
                throw new IllegalArgumentException("a figure's data is not of the size that it states");
            }
            return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
