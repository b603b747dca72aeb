package org.lodestone.cli;

import java.util.Optional;
import org.lodestone.io.source.Storage;
import org.lodestone.study.Cluster;

/** Where a command finds its inputs, and where it does its passes over the images. */
public record Platform(Optional<Cluster> cluster, Storage storage) {
    public static final Platform LOCAL = new Platform(Optional.empty(), Storage.local());
}
