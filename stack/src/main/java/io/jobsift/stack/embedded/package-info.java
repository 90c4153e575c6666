/** The stack of {@code jobsift up}: a broker, a search node and every role, in one home. */
@NullMarked
package io.jobsift.stack.embedded;

import org.jspecify.annotations.NullMarked;
