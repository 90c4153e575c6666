/** The commands that run the pipeline: the whole stack in one home, or one role against a site's services. */
@NullMarked
package io.jobsift.cli.stack;

import org.jspecify.annotations.NullMarked;
