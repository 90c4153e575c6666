package io.jobsift.processors;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackagesTest {
    private static final String ROOT = "io.jobsift.processors";
    private static final List<String> ORDER = List.of(
            "runtime",
            "message",
            "source",
            "feed",
            "event",
            "job",
            "host",
            "baseline",
            "rejudge",
            "incidents",
            "array");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(ROOT);

    @Test
    void everyPackageHasAPlaceInTheOrder() {
        assertThat(CLASSES.getPackage(ROOT).getSubpackages())
                .extracting(JavaPackage::getRelativeName)
                .containsExactlyInAnyOrderElementsOf(ORDER);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int place = 0; place < ORDER.size(); place++) {
            Stream<String> later = ORDER.stream().skip(place + 1L).map(name -> ROOT + "." + name);
            noClasses()
                    .that()
                    .resideInAPackage(ROOT + "." + ORDER.get(place))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Stream.concat(Stream.of(ROOT), later).toArray(String[]::new))
                    .check(CLASSES);
        }
    }
}
