/** The command that has kept logs judged again under the processors' present rules. */
@NullMarked
package io.jobsift.cli.rejudge;

import org.jspecify.annotations.NullMarked;
