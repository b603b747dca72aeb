package org.lodestone.study;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A cluster in this process that serializes whatever a real one would. */
public record CopyingCluster(int slots) implements Cluster {
    public Workers workers() {
        return new Workers(2, Progress.SILENT, Checkpoints.NONE, Optional.of(this));
    }

    @Override
    public <T> List<T> map(String name, int count, Task<T> task) {
        Task<T> shipped = copy(task);
        return IntStream.range(0, count).mapToObj(i -> copy(shipped.run(i))).toList();
    }

    @Override
    public <P, R> List<R> shuffle(
            String name, int count, Task<Iterator<Piece<P>>> task, int buckets, Reducer<P, R> reducer) {
        List<List<P>> gathered =
                Stream.<List<P>>generate(ArrayList::new).limit(buckets).toList();
        for (int i = count - 1; i >= 0; i--) {
            copy(task)
                    .run(i)
                    .forEachRemaining(piece -> gathered.get(piece.bucket()).add(copy(piece.content())));
        }
        return gathered.stream()
                .map(pieces -> copy(copy(reducer).reduce(pieces.iterator())))
                .toList();
    }

    @SuppressWarnings("unchecked")
    static <T> T copy(T value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
            out.flush();
            return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }
}
