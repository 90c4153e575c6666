/** What a shipper sends, its binary form, and the limits that every receiver holds it to. */
@NullMarked
package io.jobsift.protocol;

import org.jspecify.annotations.NullMarked;
