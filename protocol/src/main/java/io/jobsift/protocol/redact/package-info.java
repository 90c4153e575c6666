/** Masks secrets before they reach the spool. Lengths and newlines stay, so offsets and line numbers do too. */
@NullMarked
package io.jobsift.protocol.redact;

import org.jspecify.annotations.NullMarked;
