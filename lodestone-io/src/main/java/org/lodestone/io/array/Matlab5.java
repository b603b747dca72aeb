package org.lodestone.io.array;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;
import org.lodestone.io.source.Recent;
import org.lodestone.io.source.Source;
import us.hebi.matlab.mat.format.BufferAllocator;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Sources;
import us.hebi.matlab.mat.types.Sparse;
import us.hebi.matlab.mat.types.Struct;

/** MATLAB's files of versions 5 to 7. Arrays in structures and cells are named as in MATLAB: {@code run.frames{2}}. */
final class Matlab5 {
    private static final int HEADER = 128;
    private static final int TAG = 8;

    private record Workspace(Map<String, Matrix> matrices) {}

    private record Key(Source file) {}

    private Matlab5() {}

    static List<StoredArray> arrays(Source file) throws IOException {
        List<StoredArray> arrays = new ArrayList<>();
        for (Map.Entry<String, Matrix> variable : workspace(file).matrices().entrySet()) {
            String name = variable.getKey();
            Element element = element(variable.getValue());
            List<Integer> shape =
                    IntStream.of(variable.getValue().getDimensions()).boxed().toList();
            arrays.add(
                    variable.getValue() instanceof Sparse sparse
                            ? sparse(name, sparse)
                            : new StoredArray(name, element, false, shape, true, new Values(file, name, element), 0));
        }
        return arrays;
    }

    private static StoredArray sparse(String name, Sparse matrix) throws FormatException {
        LongStream.Builder places = LongStream.builder();
        DoubleStream.Builder values = DoubleStream.builder();
        matrix.forEach((row, column, value, _) -> {
            places.add((long) column * matrix.getNumRows() + row);
            values.add(value);
        });
        return SparseMatrix.of(
                name,
                matrix.getNumRows(),
                matrix.getNumCols(),
                places.build().toArray(),
                values.build().toArray());
    }

    private static Workspace workspace(Source file) throws IOException {
        return Recent.get(new Key(file), Workspace.class, () -> {
            Map<String, Matrix> matrices = new LinkedHashMap<>();
            try (Bytes bytes = file.open()) {
                MatFile content = Mat5.newReader(Sources.wrap(whole(bytes.all())))
                        .setBufferAllocator(new Heap())
                        .disableSubsystemProcessing()
                        .readMat();
                for (MatFile.Entry entry : content.getEntries()) {
                    collect(entry.getName(), entry.getValue(), matrices);
                }
            }
            return new Workspace(matrices);
        });
    }

    /** The library stops quietly at a variable that is cut short, which would change the choice of array. */
    private static ByteBuffer whole(ByteBuffer file) throws EOFException {
        ByteBuffer tags = file.duplicate().order(file.get(HEADER - 1) == 'M' ? LITTLE_ENDIAN : BIG_ENDIAN);
        long at = HEADER;
        while (at + TAG <= file.limit()) {
            at += TAG + Integer.toUnsignedLong(tags.getInt((int) at + Integer.BYTES));
        }
        if (at != file.limit()) {
            throw new EOFException();
        }
        return file;
    }

    private static void collect(String name, Array array, Map<String, Matrix> matrices) {
        switch (array) {
            case Matrix matrix when !matrix.isComplex() && !name.isEmpty() -> matrices.put(name, matrix);
            case Cell cell -> {
                for (int i = 0; i < cell.getNumElements(); i++) {
                    collect(name + "{" + (i + 1) + "}", cell.get(i), matrices);
                }
            }
            case Struct struct -> {
                for (int i = 0; i < struct.getNumElements(); i++) {
                    String prefix = struct.getNumElements() == 1 ? name : name + "(" + (i + 1) + ")";
                    for (String field : struct.getFieldNames()) {
                        collect(prefix + "." + field, struct.get(field, i), matrices);
                    }
                }
            }
            default -> {}
        }
    }

    private static Element element(Matrix matrix) {
        return matrix.isLogical()
                ? Element.BOOL
                : switch (matrix.getType()) {
                    case UInt8 -> Element.UINT8;
                    case UInt16 -> Element.UINT16;
                    default -> Element.FLOAT64;
                };
    }

    /** MATLAB stores an array in the narrowest type that holds it; these are its values in the declared type. */
    private record Values(Source file, String name, Element element) implements Source {
        @Override
        public Bytes open() throws IOException {
            Matrix matrix = workspace(file).matrices().get(name);
            if (matrix == null) {
                throw new FormatException("it no longer holds " + name);
            }
            long count = IntStream.of(matrix.getDimensions()).asLongStream().reduce(1, Math::multiplyExact);
            if (count > Integer.MAX_VALUE) {
                throw new FormatException(name + " has more than 2^31 elements, which is the limit in this format");
            }
            return new Bytes() {
                @Override
                public long size() {
                    return count * element.bytes();
                }

                @Override
                protected int fetch(ByteBuffer into, long position) {
                    int first = (int) (position / element.bytes());
                    int some = (int) Math.min(into.remaining() / element.bytes(), count - first);
                    ByteBuffer out = into.slice().order(LITTLE_ENDIAN);
                    for (int i = 0; i < some; i++) {
                        double value = matrix.getDouble(first + i);
                        switch (element) {
                            case FLOAT64 -> out.putDouble(i * Double.BYTES, value);
                            case UINT16 -> out.putChar(i * Character.BYTES, (char) value);
                            default -> out.put(i, (byte) (int) value);
                        }
                    }
                    into.position(into.position() + Math.max(0, some) * element.bytes());
                    return some > 0 ? some * element.bytes() : -1;
                }
            };
        }
    }

    /** Leaves buffers to the garbage collector, and refuses sizes that would exhaust it. */
    private static final class Heap implements BufferAllocator {
        private long room = Runtime.getRuntime().maxMemory() / 2;

        @Override
        public ByteBuffer allocate(int bytes) {
            room -= bytes;
            if (room < 0) {
                throw new UncheckedIOException(new FormatException(
                        "its arrays need more than half of the memory. Save it with -v7.3, which is read in parts"));
            }
            return ByteBuffer.allocate(bytes);
        }

        @Override
        public void release(ByteBuffer buffer) {}
    }
}
