package dev.shortline.transfer;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "What an import did, or in a dry run would do. Each row is created, skipped or failed.")
record ImportResult(
        boolean dryRun,
        long created,
        @Schema(description = "Rows that were here already") long skipped,
        @Schema(description = "Rows with a problem") long failed,
        @Schema(description = "The first 1,000") List<ImportProblem> problems,
        List<ImportWarning> warnings) {

    record ImportProblem(
            @Schema(description = "As a spreadsheet numbers it; in JSON, the item's place from 1")
            long row,

            String detail) {}

    @Schema(description = "Something that was imported otherwise than the file has it, or left out.")
    record ImportWarning(
            String detail,

            @Schema(description = "How many rows it concerns; 0 if it is about the whole file")
            long count,

            @Schema(description = "The first 20 of them") List<Long> rows) {}
}
