package org.lodestone.io.array;

import static java.nio.ByteOrder.BIG_ENDIAN;

import io.jhdf.HdfFile;
import io.jhdf.api.Attribute;
import io.jhdf.api.Dataset;
import io.jhdf.api.Group;
import io.jhdf.api.Node;
import io.jhdf.api.dataset.ChunkedDataset;
import io.jhdf.api.dataset.ContiguousDataset;
import io.jhdf.dataset.DatasetBase;
import io.jhdf.exceptions.HdfException;
import io.jhdf.exceptions.UnsupportedHdfException;
import io.jhdf.object.datatype.DataType;
import io.jhdf.object.datatype.EnumDataType;
import io.jhdf.object.datatype.FixedPoint;
import io.jhdf.object.datatype.FloatingPoint;
import io.jhdf.object.datatype.OrderedDataType;
import io.jhdf.object.datatype.Reference;
import java.io.EOFException;
import java.io.IOException;
import java.lang.reflect.Array;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.FormatException;
import org.lodestone.io.source.Recent;
import org.lodestone.io.source.Source;

/** HDF5, which is also MATLAB's version 7.3. Links to other files are never followed. */
final class Hdf5 {
    /** About how much of a chunked dataset is inflated at once. */
    private static final int SLAB_BYTES = 1 << 25;

    private final Source source;
    private final HdfFile file;
    private final boolean matlab;
    private final Set<Long> visited = new HashSet<>();
    private final List<StoredArray> arrays = new ArrayList<>();

    private Hdf5(Source source, HdfFile file, boolean matlab) {
        this.source = source;
        this.file = file;
        this.matlab = matlab;
    }

    static List<StoredArray> arrays(Source source, boolean matlab) throws IOException {
        try (Bytes bytes = source.open();
                HdfFile file = open(bytes)) {
            if (file.getHdfBackingStorage().getSuperblock().getEndOfFileAddress() > bytes.size()) {
                throw new EOFException();
            }
            Hdf5 search = new Hdf5(source, file, matlab);
            search.visit("", file);
            return search.arrays;
        } catch (UnsupportedHdfException e) {
            throw new FormatException("it uses a part of HDF5 that cannot be read (" + e.getMessage()
                    + "). Save it again, with h5py's default settings");
        }
    }

    private static HdfFile open(Bytes bytes) {
        return new HdfFile(bytes, URI.create("file:/input"));
    }

    private void visit(String name, Node node) throws IOException {
        if (node.isLink() || !visited.add(node.getAddress())) {
            return;
        }
        if (node instanceof Group group && group.getAttribute("MATLAB_sparse") != null) {
            addSparse(name, group);
        } else if (node instanceof Group group) {
            // MATLAB keeps the content of cells under #refs#.
            if (!name.startsWith("#")) {
                for (Node child : new TreeMap<>(group.getChildren()).values()) {
                    visit(name.isEmpty() ? child.getName() : name + (matlab ? "." : "/") + child.getName(), child);
                }
            }
        } else if (node instanceof Dataset cell && matlab && cell.getDataType() instanceof Reference) {
            long[] addresses = (long[]) cell.getDataFlat();
            for (int i = 0; i < addresses.length; i++) {
                visit(name + "{" + (i + 1) + "}", file.getNodeByAddress(addresses[i]));
            }
        } else if (node instanceof Dataset dataset && dataset.getAttribute("MATLAB_empty") == null) {
            add(name, dataset);
        }
    }

    /** Its columns start at {@code jc} in the lists of rows and values, which a matrix of zeros lacks. */
    private void addSparse(String name, Group group) throws FormatException {
        double[] starts = numbers(group.getChild("jc"));
        double[] rowOf = numbers(group.getChild("ir"));
        Node data = group.getChild("data");
        if (data instanceof Dataset values && values.isCompound()) {
            return;
        }
        int rows = ((Number) group.getAttribute("MATLAB_sparse").getData()).intValue();
        long[] places = new long[Math.min(rowOf.length, (int) starts[starts.length - 1])];
        for (int i = 0, column = 0; i < places.length; i++) {
            while (starts[column + 1] <= i) {
                column++;
            }
            places[i] = (long) column * rows + (long) rowOf[i];
        }
        arrays.add(SparseMatrix.of(name, rows, starts.length - 1, places, numbers(data)));
    }

    private static double[] numbers(@Nullable Node node) {
        Object flat = node instanceof Dataset dataset ? dataset.getDataFlat() : new int[0];
        return IntStream.range(0, Array.getLength(flat))
                .mapToDouble(i -> ((Number) Array.get(flat, i)).doubleValue())
                .toArray();
    }

    private void add(String name, Dataset dataset) throws IOException {
        Attribute kind = dataset.getAttribute("MATLAB_class");
        Object matlabClass = kind == null ? "" : kind.getData();
        DataType type = dataset.getDataType();
        Element element = switch (type) {
            case FixedPoint _ when matlabClass.equals("logical") -> Element.BOOL;
            case FixedPoint whole -> Element.of(whole.isSigned() ? 'i' : 'u', type.getSize());
            case FloatingPoint _ when type.getSize() <= Double.BYTES -> Element.of('f', type.getSize());
            case EnumDataType names
            when type.getSize() == 1 && names.getEnumMapping().size() == 2 -> Element.BOOL;
            default -> null;
        };
        if (element == null || matlabClass.equals("char") || dataset.isEmpty()) {
            return;
        }
        boolean big = type instanceof OrderedDataType ordered
                && ordered.getByteOrder().equals(BIG_ENDIAN);
        List<Integer> shape = IntStream.of(dataset.getDimensions()).boxed().toList();
        List<Integer> shown = matlab ? List.copyOf(shape.reversed()) : shape;
        if (dataset instanceof ContiguousDataset plain) {
            long offset = file.getUserBlockSize() + plain.getDataAddress();
            arrays.add(new StoredArray(name, element, big, shown, matlab, source, offset));
            return;
        }
        int rows = shape.isEmpty() ? 1 : shape.getFirst();
        long rowBytes = Math.max(1, dataset.getSizeInBytes() / Math.max(1, rows));
        long chunkRows = dataset instanceof ChunkedDataset chunked ? chunked.getChunkDimensions()[0] : rows;
        long slabRows = Math.min(rows, chunkRows * Math.max(1, SLAB_BYTES / Math.max(1, chunkRows * rowBytes)));
        Source slabs = new Slabs(source, dataset.getPath(), rows, rowBytes, (int) slabRows);
        arrays.add(new StoredArray(name, element, big, shown, matlab, slabs, 0));
    }

    /** A chunked dataset as plain bytes, inflated a run of its first axis at a time. */
    private record Slabs(Source file, String path, int rows, long rowBytes, int slabRows) implements Source {
        private record Key(Slabs dataset, int first) {}

        @Override
        public Bytes open() {
            return new Bytes() {
                @Override
                public long size() {
                    return rows * rowBytes;
                }

                @Override
                protected int fetch(ByteBuffer into, long position) throws IOException {
                    if (position >= size()) {
                        return -1;
                    }
                    int first = (int) (position / rowBytes / slabRows * slabRows);
                    ByteBuffer slab = Recent.get(new Key(Slabs.this, first), ByteBuffer.class, () -> inflate(first));
                    int at = (int) (position - first * rowBytes);
                    int count = Math.min(into.remaining(), slab.limit() - at);
                    into.put(slab.slice(at, count));
                    return count > 0 ? count : -1;
                }
            };
        }

        /** The library gives zeros for a missing chunk, whatever the fill value. */
        private void requireWritten(ChunkedDataset dataset, int first) throws FormatException {
            int[] ends = dataset.getDimensions().clone();
            ends[0] = Math.min(rows, first + slabRows);
            int[] corner = new int[ends.length];
            for (corner[0] = first; corner[0] < ends[0]; ) {
                try {
                    dataset.getRawChunkBuffer(corner);
                } catch (HdfException missing) {
                    throw new FormatException("parts of its array were never written, and hold only the fill value");
                }
                int axis = ends.length - 1;
                while ((corner[axis] += Math.max(1, dataset.getChunkDimensions()[axis])) >= ends[axis] && axis > 0) {
                    corner[axis--] = 0;
                }
            }
        }

        private ByteBuffer inflate(int first) throws IOException {
            if (slabRows * rowBytes
                    > Math.min(Bytes.MAX_ARRAY, Runtime.getRuntime().maxMemory() / 4)) {
                throw new FormatException(
                        "its chunks span too much to hold in memory. Save it with a chunk for each image");
            }
            try (Bytes bytes = file.open();
                    HdfFile hdf = Hdf5.open(bytes)) {
                DatasetBase dataset = (DatasetBase) hdf.getDatasetByPath(path);
                if (dataset instanceof ChunkedDataset chunked
                        && dataset.getFillValue() instanceof Number fill
                        && fill.doubleValue() != 0) {
                    requireWritten(chunked, first);
                }
                if (slabRows == rows) {
                    return dataset.getDataBuffer().rewind();
                }
                int[] lengths = dataset.getDimensions().clone();
                long[] corner = new long[lengths.length];
                corner[0] = first;
                lengths[0] = Math.min(slabRows, rows - first);
                return dataset.getSliceDataBuffer(corner, lengths).rewind();
            }
        }
    }
}
