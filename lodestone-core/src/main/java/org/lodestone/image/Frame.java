package org.lodestone.image;

import java.io.Serializable;

/**
 * What is known of an image before it is decoded.
 *
 * @param name its file, or a label
 * @param number its page or slice in that file, from 0
 */
public record Frame(String name, int number, int width, int height) implements Serializable {
    public long pixels() {
        return (long) width * height;
    }
}
