package dev.shortline.operations;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.quarkus.runtime.configuration.MemorySizeConverter;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.ConfigMappings;
import io.smallrye.config.ConfigMappings.ConfigClass;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keeps docs/configuration.md true. Its rows start with a variable and its default, both in backticks. */
class ConfigurationPageTest {
    private static final Path PROPERTIES = Path.of("src/main/resources/application.properties");
    private static final Path DEPLOYMENT = Path.of("deploy/k8s/base/deployment/deployment.yaml");
    private static final String DERIVED = "SHORTLINE_MANAGEMENT_PORT";

    private final Map<String, String> documented = matches(
                    Path.of("docs/configuration.md"), "(?m)^\\| `(SHORTLINE_\\w+)` \\|([^|]*)\\|")
            .collect(toMap(row -> row.group(1), row -> row.group(2).strip()));

    @Test
    void listsEverySettingAndNoOther() throws IOException {
        Set<String> real = new HashSet<>(defaults().keySet());
        real.addAll(variablesIn("launcher", "load/bench"));
        matches(Path.of("src/main/java/dev/shortline/platform/TransportSettings.java"), "\"(shortline\\.[a-z-]+)\"")
                .forEach(name -> real.add(variable(name.group(1))));
        real.remove(DERIVED);

        assertThat(documented.keySet()).containsExactlyInAnyOrderElementsOf(real);
    }

    @Test
    void givesTheRealDefaults() {
        Map<String, String> defaults = defaults();
        defaults.keySet().retainAll(documented.keySet());
        defaults.values().removeIf(value -> value.isEmpty() || value.contains("${"));

        assertThat(defaults)
                .isNotEmpty()
                .allSatisfy((name, value) ->
                        assertThat(documented.get(name)).as(name).isEqualTo("`" + value + "`"));
    }

    @Test
    void theOtherPagesAndTheManifestsNameOnlyRealSettings() throws IOException {
        assertThat(documented.keySet())
                .containsAll(variablesIn("README.md", "docs", "deploy", "compose.yaml", "Dockerfile.native"));
    }

    @ParameterizedTest
    @CsvSource({"journal, SHORTLINE_JOURNAL_SIZE", "temporary, SHORTLINE_IMPORT_SPACE"})
    void aPodsVolumeIsLargerThanWhatItsSettingAllows(String volume, String setting) {
        String sizeLimit = matches(DEPLOYMENT, "name: " + volume + "\\s+emptyDir:\\s+sizeLimit: (\\d+[MG])i")
                .findFirst()
                .orElseThrow()
                .group(1);

        assertThat(bytes(sizeLimit)).isGreaterThan(bytes(documented.get(setting).replace("`", "")));
    }

    private static long bytes(String size) {
        return new MemorySizeConverter().convert(size).asLongValue();
    }

    /** Every setting of the application, with its default or the empty text. */
    private static Map<String, String> defaults() {
        Map<String, String> defaults = new TreeMap<>();
        matches(PROPERTIES, "\\$\\{(shortline\\.[a-z.-]+):?([^}]*)}")
                .forEach(use -> defaults.put(variable(use.group(1)), use.group(2)));
        new ClassFileImporter()
                .importPath("target/classes").stream()
                        .filter(type -> type.isAnnotatedWith(ConfigMapping.class))
                        .forEach(type -> addMapping(type, defaults));
        matches(PROPERTIES, "(?m)^(shortline\\.[a-z.-]+)=(.*)")
                .forEach(line -> defaults.put(variable(line.group(1)), line.group(2)));
        return defaults;
    }

    private static void addMapping(JavaClass mapping, Map<String, String> defaults) {
        ConfigMappings.getProperties(ConfigClass.configClass(mapping.reflect()))
                .forEach((name, property) -> defaults.put(
                        variable(name.replace("[*]", "")),
                        property.hasDefaultValue() ? property.getDefaultValue() : ""));
    }

    private static String variable(String property) {
        return property.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
    }

    private static Set<String> variablesIn(String... places) throws IOException {
        Set<String> variables = new HashSet<>();
        for (String place : places) {
            try (Stream<Path> files = Files.walk(Path.of(place))) {
                variables.addAll(files.filter(Files::isRegularFile)
                        .filter(file -> !file.toString().matches(".*\\.(png|webp|jpg)"))
                        .flatMap(file -> matches(file, "SHORTLINE_[A-Z_]*[A-Z]\\b"))
                        .map(MatchResult::group)
                        .collect(toSet()));
            }
        }
        return variables;
    }

    private static Stream<MatchResult> matches(Path file, String pattern) {
        try {
            return Pattern.compile(pattern).matcher(Files.readString(file)).results();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
