package io.jobsift.search;

import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class PackageOrderTest {
    @Test
    void writingAndReadingShareOnlyTheClient() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("client")
                .definedBy("..search.client")
                .layer("indexer")
                .definedBy("..search.indexer")
                .layer("language")
                .definedBy("..search.language")
                .layer("read")
                .definedBy("..search.read")
                .whereLayer("client")
                .mayNotAccessAnyLayer()
                .whereLayer("indexer")
                .mayOnlyAccessLayers("client")
                .whereLayer("language")
                .mayOnlyAccessLayers("client")
                .whereLayer("read")
                .mayOnlyAccessLayers("client", "language")
                .check(new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("io.jobsift.search"));
    }
}
