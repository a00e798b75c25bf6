package org.ispar.architecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;

/** The product's classes, read once for all the rules. */
final class Product {
    static final JavaClasses CLASSES =
            new ClassFileImporter()
                    .withImportOption(location -> !location.contains("/org/ispar/architecture/"))
                    .importPackages("org.ispar");

    private Product() {}
}
