/** The records that cross a process boundary, with their topics and mappings. */
@NullMarked
package io.jobsift.schemas;

import org.jspecify.annotations.NullMarked;
