package io.jobsift.analysis;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class PackageOrderTest {
    private static final String ROOT = "io.jobsift.analysis";
    private static final List<String> IN_THE_ORDER_OF_THE_DATA =
            List.of("text", "template", "rules", "detect", "evidence", "diagnose", "progress");

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        JavaClasses classes = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages(ROOT);
        List<String> packages =
                IN_THE_ORDER_OF_THE_DATA.stream().map(name -> ROOT + "." + name).toList();

        for (int i = 0; i < packages.size(); i++) {
            String[] later = Stream.concat(packages.stream().skip(i + 1), Stream.of(ROOT))
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(packages.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(classes);
        }
    }
}
