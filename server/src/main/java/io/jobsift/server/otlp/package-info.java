/** OpenTelemetry's logs over HTTP, as protobuf or JSON. */
@NullMarked
package io.jobsift.server.otlp;

import org.jspecify.annotations.NullMarked;
