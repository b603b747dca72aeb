package org.lodestone.spark;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.util.SerializableConfiguration;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.Source;
import org.lodestone.io.source.Storage;

/** Inputs on any file system that Hadoop knows, such as {@code hdfs://}, {@code s3a://} or a shared mount. */
record HadoopStorage(Supplier<SerializableConfiguration> configuration) implements Storage {
    @Override
    public Entry find(String path) throws IOException {
        Path place = new Path(path);
        try {
            return entry(path, fileSystem(place).getFileStatus(place));
        } catch (FileNotFoundException missing) {
            throw (IOException) new NoSuchFileException(path).initCause(missing);
        }
    }

    @Override
    public List<Entry> list(Entry folder) throws IOException {
        Path place = new Path(folder.path());
        String prefix = folder.path().endsWith("/") ? folder.path() : folder.path() + "/";
        return Stream.of(fileSystem(place).listStatus(place))
                .map(status -> entry(prefix + status.getPath().getName(), status))
                .toList();
    }

    /** A shared mount may have links. */
    @Override
    public Object identity(Entry folder) throws IOException {
        Path place = new Path(folder.path());
        URI uri = fileSystem(place).makeQualified(place).toUri();
        return "file".equals(uri.getScheme()) ? new File(uri).getCanonicalPath() : uri;
    }

    private FileSystem fileSystem(Path path) throws IOException {
        return path.getFileSystem(configuration.get().value());
    }

    private Entry entry(String path, FileStatus status) {
        long modified = status.getModificationTime();
        Source source = new HadoopFile(status.getPath().toUri(), status.getLen(), modified, configuration.get());
        return new Entry(path, status.isDirectory(), status.getLen(), modified, source);
    }

    private record HadoopFile(URI uri, long length, long modified, SerializableConfiguration configuration)
            implements Source {
        @Override
        public Bytes open() throws IOException {
            FSDataInputStream in = FileSystem.get(uri, configuration.value()).open(new Path(uri));
            return new Bytes() {
                private byte[] block = {};

                @Override
                public long size() {
                    return length;
                }

                @Override
                protected int fetch(ByteBuffer into, long position) throws IOException {
                    if (position >= length) {
                        return -1;
                    }
                    block = block.length >= into.remaining() ? block : new byte[into.remaining()];
                    if (in.getPos() != position) { // reading on is far cheaper than a new request to an object store
                        in.seek(position);
                    }
                    int count = in.read(block, 0, into.remaining());
                    into.put(block, 0, Math.max(0, count));
                    return count;
                }

                @Override
                public void close() throws IOException {
                    in.close();
                }
            };
        }
    }
}
