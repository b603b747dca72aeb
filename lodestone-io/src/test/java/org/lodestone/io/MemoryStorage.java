package org.lodestone.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import org.lodestone.io.source.Bytes;
import org.lodestone.io.source.Source;
import org.lodestone.io.source.Storage;

/** Files in memory, with no folders. */
record MemoryStorage(Map<String, byte[]> files) implements Storage {
    private static final class Content implements Source {
        private final byte[] bytes;

        Content(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public Bytes open() {
            return Bytes.of(ByteBuffer.wrap(bytes));
        }
    }

    @Override
    public Entry find(String path) throws IOException {
        if (!files.containsKey(path)) {
            throw new NoSuchFileException(path);
        }
        return new Entry(path, false, files.get(path).length, 0, new Content(files.get(path)));
    }

    @Override
    public List<Entry> list(Entry folder) {
        return List.of();
    }
}
