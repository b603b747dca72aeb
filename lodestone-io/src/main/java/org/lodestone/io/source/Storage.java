package org.lodestone.io.source;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** A file system. Implement it to read inputs from somewhere other than {@link #local}. Any thread may call it. */
public interface Storage {
    /** The files of this machine. */
    static Storage local() {
        return new LocalStorage();
    }

    /**
     * A file or a folder.
     *
     * @param path as the user wrote it, continued with slashes
     * @param modified in milliseconds since 1970
     * @param source opens it; it should differ when the file has changed, since caches compare sources
     */
    record Entry(String path, boolean isFolder, long size, long modified, Source source) implements Serializable {
        /** The last part of the path. */
        public String name() {
            return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf(File.separatorChar)) + 1);
        }
    }

    /** What is at a path, or {@link NoSuchFileException}. */
    Entry find(String path) throws IOException;

    /** What a folder holds, in any order. */
    List<Entry> list(Entry folder) throws IOException;

    /** The same for two paths to one folder, so that links are followed once. */
    default Object identity(Entry folder) throws IOException {
        return folder.path();
    }
}
