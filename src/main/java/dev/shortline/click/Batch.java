package dev.shortline.click;

import java.util.List;
import java.util.UUID;

/** Clicks that travel together. However often they are delivered under the same id, each is counted once. */
public record Batch(UUID id, List<Click> clicks) {}
