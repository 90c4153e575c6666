/** Looks at log files, and recognises them by their content and by the names that rotation gives them. */
@NullMarked
package io.jobsift.ingest.file;

import org.jspecify.annotations.NullMarked;
