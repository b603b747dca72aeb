package org.lodestone.report.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** A parsed JSON value. Asking for what is not there is an {@link IllegalArgumentException}. */
record Json(@Nullable Object value) {
    static final JsonFactory FACTORY = new JsonFactory();

    static Json read(Path file) throws IOException {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), Files.readAllBytes(file))) {
            return parse(parser, parser.nextToken());
        }
    }

    private static Json parse(JsonParser parser, @Nullable JsonToken token) {
        return new Json(
                switch (token) {
                    case START_OBJECT -> {
                        Map<String, Json> members = new LinkedHashMap<>();
                        while (parser.nextToken() != JsonToken.END_OBJECT) {
                            members.put(parser.currentName(), parse(parser, parser.nextToken()));
                        }
                        yield members;
                    }
                    case START_ARRAY -> {
                        List<Json> items = new ArrayList<>();
                        while (parser.nextToken() != JsonToken.END_ARRAY) {
                            items.add(parse(parser, parser.currentToken()));
                        }
                        yield items;
                    }
                    case VALUE_STRING -> parser.getString();
                    case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
                    case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
                    case null, default -> null;
                });
    }

    Json get(String name) {
        Json member = members().get(name);
        if (member == null) {
            throw new IllegalArgumentException("'" + name + "' is missing");
        }
        return member;
    }

    @SuppressWarnings("unchecked")
    Map<String, Json> members() {
        return as(Map.class, "an object");
    }

    @SuppressWarnings("unchecked")
    <T> List<T> list(Function<Json, T> reader) {
        List<Json> items = as(List.class, "a list");
        return items.stream().map(reader).toList();
    }

    /** Null is empty. */
    String text() {
        return value == null ? "" : as(String.class, "text");
    }

    /** Null is NaN, and the infinities are text. */
    double number() {
        return switch (value) {
            case null -> Double.NaN;
            case String text -> Double.parseDouble(text);
            default -> as(Number.class, "a number").doubleValue();
        };
    }

    int integer() {
        return as(Integer.class, "a whole number");
    }

    boolean flag() {
        return as(Boolean.class, "true or false");
    }

    /** As a report holds a setting. */
    Object setting() {
        return value instanceof List<?> ? list(Json::setting) : Objects.requireNonNullElse(value, "");
    }

    private <T> T as(Class<T> type, String what) {
        if (value == null || !type.isInstance(value)) {
            throw new IllegalArgumentException(what + " was expected");
        }
        return type.cast(value);
    }
}
