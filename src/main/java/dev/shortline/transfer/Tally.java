package dev.shortline.transfer;

import dev.shortline.platform.http.Problem;
import dev.shortline.transfer.ImportResult.ImportProblem;
import dev.shortline.transfer.ImportResult.ImportWarning;
import dev.shortline.transfer.table.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gathers an import's result. It counts everything, and lists only so much. */
final class Tally {
    private static final int MOST_PROBLEMS = 1_000;
    private static final int MOST_WARNINGS = 100;
    private static final int MOST_WARNED_ROWS = 20;

    private record Failure(String sheet, long row, String detail) {}

    private final List<Failure> failures = new ArrayList<>();
    private final Map<String, ImportWarning> warnings = new LinkedHashMap<>();
    private long created;
    private long skipped;
    private long failed;

    void created(long rows) {
        created += rows;
    }

    void skipped(long rows) {
        skipped += rows;
    }

    /** Gives nothing if the step refuses the row. Any other failure is not the row's, and ends the import. */
    <T> Optional<T> attempt(Row<?> row, Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (Problem | CompletionException failure) {
            Throwable cause = failure instanceof Problem ? failure : failure.getCause();
            if (!(cause instanceof Problem problem) || !isAboutInput(problem)) {
                throw failure;
            }
            fail(row, problem.details().detail());
            return Optional.empty();
        }
    }

    private static boolean isAboutInput(Problem problem) {
        return List.of(400, 403, 404, 409).contains(problem.details().status());
    }

    private void fail(Row<?> row, String detail) {
        if (++failed <= MOST_PROBLEMS) {
            failures.add(new Failure(row.sheet(), row.number(), detail));
        }
    }

    /** About the file as a whole. */
    void warn(String detail) {
        if (warnings.size() < MOST_WARNINGS / 2) {
            warnings.put(detail, new ImportWarning(detail, 0, List.of()));
        }
    }

    void warn(Row<?> row, String detail) {
        ImportWarning before = warnings.getOrDefault(detail, new ImportWarning(detail, 0, List.of()));
        if (before.count() > 0 || warnings.size() < MOST_WARNINGS) {
            List<Long> rows = before.count() >= MOST_WARNED_ROWS
                    ? before.rows()
                    : Stream.concat(before.rows().stream(), Stream.of(row.number()))
                            .toList();
            warnings.put(detail, new ImportWarning(detail, before.count() + 1, rows));
        }
    }

    ImportResult result(boolean dryRun) {
        List<ImportProblem> problems = failures.stream()
                .sorted(Comparator.comparing(Failure::sheet).thenComparingLong(Failure::row))
                .map(failure -> new ImportProblem(
                        failure.row(),
                        failure.sheet().isEmpty()
                                ? failure.detail()
                                : "In the sheet " + failure.sheet() + ": " + failure.detail()))
                .toList();
        return new ImportResult(dryRun, created, skipped, failed, problems, List.copyOf(warnings.values()));
    }
}
