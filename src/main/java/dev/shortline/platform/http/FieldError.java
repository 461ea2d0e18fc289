package dev.shortline.platform.http;

/** What is wrong with one field, named by its path, such as {@code rules[0].url}. */
public record FieldError(String field, String detail) {}
