/** State on a local disk that survives a kill or a power cut, and that one process at a time changes. */
@NullMarked
package io.jobsift.storage;

import org.jspecify.annotations.NullMarked;
