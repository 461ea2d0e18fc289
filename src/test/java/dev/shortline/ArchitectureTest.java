package dev.shortline;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    /** Each package, and those directly below it. It may use them, and whatever they may use. */
    private static final Map<String, List<String>> BELOW = Map.ofEntries(
            entry("platform", List.of()),
            entry("visitor", List.of("platform")),
            entry("account", List.of("visitor")),
            entry("group", List.of("account")),
            entry("link", List.of("group")),
            entry("click", List.of("visitor")),
            entry("redirect", List.of("link", "click")),
            entry("stats", List.of("link")),
            entry("ingest", List.of("click", "stats")),
            entry("preview", List.of("link")),
            entry("qr", List.of("link")),
            entry("transfer", List.of("ingest")),
            entry("webhook", List.of("ingest", "preview")),
            entry("console", List.of("platform")));

    private static final JavaClasses APPLICATION = new ClassFileImporter().importPath("target/classes");

    @ParameterizedTest
    @MethodSource("features")
    void aPackageUsesOnlyThoseBelowIt(String feature) {
        noClasses()
                .that()
                .resideInAPackage(pattern(feature))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(patterns(features().filter(other -> !reaches(feature, other))))
                .allowEmptyShould(true)
                .check(APPLICATION);
    }

    @Test
    void everyClassIsInAKnownPackage() {
        classes().should().resideInAnyPackage(patterns(features())).check(APPLICATION);
    }

    @Test
    void thePlatformHasNoCycles() {
        slices().matching("dev.shortline.platform.(*)..")
                .should()
                .beFreeOfCycles()
                .check(APPLICATION);
    }

    @Test
    void classesAreNamedForTheirJob() {
        noClasses().should().haveNameMatching(".*(Impl|Utils?|Manager|DTO|Dto)").check(APPLICATION);
    }

    /** Without it, {@code Accept} is first read when the work has been done. A parameter chooses a file's format. */
    @Test
    void resourcesSayWhatTheyProduce() {
        classes()
                .that()
                .areAnnotatedWith(Path.class)
                .and()
                .haveNameNotMatching(".*(Qr|Export)Resource")
                .should()
                .beAnnotatedWith(Produces.class)
                .check(APPLICATION);
    }

    @Test
    void nothingBurdensTheNativeImageWithAwt() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.imageio..")
                .check(APPLICATION);
    }

    static Stream<String> features() {
        return BELOW.keySet().stream().sorted();
    }

    private static boolean reaches(String from, String to) {
        return from.equals(to) || BELOW.get(from).stream().anyMatch(next -> reaches(next, to));
    }

    private static String[] patterns(Stream<String> features) {
        return features.map(ArchitectureTest::pattern).toArray(String[]::new);
    }

    private static String pattern(String feature) {
        return "dev.shortline." + feature + "..";
    }
}
