package org.lodestone.io.source;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The content of compressed bytes: in memory if it is small, else in a temporary file that vanishes when closed. A
 * truncated stream gives what it has, so that an archive's early members are not lost.
 */
final class Expansion implements Recent.Held {
    private static final int IN_MEMORY = 1 << 25;
    private static final int BLOCK = 1 << 16;

    private final Expanded source;
    private byte[] memory;
    private @Nullable FileChannel file;
    private long size;
    private long room;
    private int users = 1;

    Expansion(Expanded source) throws IOException {
        this.source = source;
        memory = new byte[source.codec() == Codec.STORED ? 0 : Math.clamp(source.length(), BLOCK, IN_MEMORY)];
        try (Bytes packed = source.packed().open();
                InputStream in = source.codec().decode(packed.stream(0))) {
            CRC32 crc = new CRC32();
            byte[] block = new byte[BLOCK];
            // A member that outgrows its stated length is damaged, or a bomb.
            long most = source.length() == Expanded.UNKNOWN ? Long.MAX_VALUE : source.length();
            for (int count; size <= most && (count = read(in, block)) >= 0; size += count) {
                crc.update(block, 0, count);
                if (source.codec() != Codec.STORED) {
                    keep(block, count);
                }
            }
            source.check(size, crc);
        } catch (IOException | RuntimeException e) {
            release();
            throw e;
        }
    }

    private static int read(InputStream in, byte[] block) throws IOException {
        try {
            return in.read(block);
        } catch (EOFException truncated) {
            return -1;
        }
    }

    private void keep(byte[] block, int count) throws IOException {
        if (size + count <= IN_MEMORY) {
            if (size + count > memory.length) {
                memory = Arrays.copyOf(memory, Math.min(IN_MEMORY, 2 * memory.length));
            }
            System.arraycopy(block, 0, memory, (int) size, count);
            return;
        }
        try {
            if (file == null) {
                Path path = Files.createTempFile("lodestone-", null);
                room = Files.getFileStore(path).getUsableSpace() / 2;
                file = FileChannel.open(
                        path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
                Channels.newOutputStream(file).write(memory, 0, (int) size);
                memory = new byte[0];
            }
            if (Math.max(size, source.length()) > room) {
                throw new IOException("it would take more than half of the free space");
            }
            for (ByteBuffer data = ByteBuffer.wrap(block, 0, count); data.hasRemaining(); ) {
                file.write(data);
            }
        } catch (IOException e) {
            throw new FormatException("it cannot be inflated into " + System.getProperty("java.io.tmpdir") + " ("
                    + e.getMessage() + "). Unpack it first, or name another folder with -Djava.io.tmpdir");
        }
    }

    /** The content, or null if its temporary file has gone meanwhile. */
    synchronized @Nullable Bytes open() throws IOException {
        FileChannel channel = file;
        if (channel == null) {
            return source.codec() == Codec.STORED
                    ? source.packed().open()
                    : Bytes.of(ByteBuffer.wrap(memory, 0, (int) size));
        }
        if (!channel.isOpen()) {
            return null;
        }
        users++;
        return new Bytes() {
            @Override
            public long size() {
                return size;
            }

            @Override
            protected int fetch(ByteBuffer into, long position) throws IOException {
                return channel.read(into, position);
            }

            @Override
            public void close() throws IOException {
                release();
            }
        };
    }

    @Override
    public synchronized void release() throws IOException {
        if (--users == 0 && file != null) {
            file.close();
        }
    }
}
