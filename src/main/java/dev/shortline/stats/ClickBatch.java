package dev.shortline.stats;

import java.util.List;
import java.util.UUID;

/**
 * Clicks that travel together. A click is known by its link, its time, this id and its place in the list, so a batch
 * that is delivered again must come with the same id and in the same order.
 */
public record ClickBatch(UUID id, List<EnrichedClick> clicks) {}
