/** The JSON routes under /api/v1 and the records that they exchange. */
@NullMarked
package io.jobsift.server.api;

import org.jspecify.annotations.NullMarked;
