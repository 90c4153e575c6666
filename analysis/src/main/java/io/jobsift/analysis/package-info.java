/** Bytes in, report out: prefixes, blocks, folding, rules, cause and verdict. */
@NullMarked
package io.jobsift.analysis;

import org.jspecify.annotations.NullMarked;
