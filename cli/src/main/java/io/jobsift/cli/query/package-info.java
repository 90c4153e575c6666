/** The commands that ask a server about shipped jobs, and those that manage its tokens. */
@NullMarked
package io.jobsift.cli.query;

import org.jspecify.annotations.NullMarked;
